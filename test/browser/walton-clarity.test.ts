import { describe, expect, it } from "vitest";
import { playOn } from "../support/client.ts";
import { auditPage, bar, expectOneScreen, openTab, press, sees, sharedSite } from "./support.ts";
import { asksMe, button, card, clippedAt320, pretend, sitDown, spot, sureToBeOffered } from "./walton-support.ts";

const site = sharedSite();
const style = (target, name) => target.evaluate((element, each) => getComputedStyle(element)[each], name);
const BLANK = {
  suspect: null,
  companion: null,
  witness: null,
  room: null,
  motive: null,
  weapon: null,
  type: null,
  sign: null,
};

/** Gives the viewer these cards, after a first hand of six copies of `known`. */
function deal(view, known, fresh) {
  view.cards = [...Array(6).fill(known), ...fresh].map((clue, index) => ({
    ...view.cards[0],
    number: index + 1,
    meaning: { ...BLANK, ...clue },
  }));
}

describe("the news", () => {
  it("tells every new card, the useful ones first, and claims nothing for the others", async () => {
    const { id, page } = await sitDown(site, { notebook: false, until: asksMe("ASK") });
    const weapon = (number) => ({ kind: "WEAPON_DISMISSED", weapon: number });
    const evidence = { kind: "EVIDENCE", motive: 1 };
    const lines = page.locator(".news .mine li");
    const testimony = { kind: "TESTIMONY", motive: 1, witness: "B" };
    await pretend(page, id, (view) => {
      view.sheet.motives[0].dismissed = true;
      deal(view, weapon(1), [
        weapon(1),
        evidence,
        testimony,
        weapon(1),
        weapon(1),
        weapon(1),
        weapon(1),
        weapon(1),
        weapon(2),
      ]);
    });
    await sees(page, "Other cards tell you that.");
    const told = await lines.allTextContents();
    expect(told).toHaveLength(9);
    expect(told[0]).toMatch(/^Not the [a-z ]+\. $/);
    expect(told[2]).toContain("That motive is ruled out.");
    expect(told[3]).toMatch(/^The Sisters tell of .* \(no help\)/);
    await auditPage(page, "walton-much-news");
  });

  it("says how many cards the standing orders sold, and shows which", async () => {
    const until = ({ view }) => view.round === 1;
    const { page, me, others } = await sitDown(site, { firstStarter: 1, until });
    const before = (await me.see()).view.screen.hand;
    await others[0].play(`ask ${(await sureToBeOffered(me)).join(", ")}`);
    const { inquiry, screen } = (await others[0].see()).view;
    const { cards: count } = inquiry.offers.find(({ seat }) => seat === 0);
    await others[0].play({ walton: { trade: { payments: [{ seat: 0, cards: screen.hand }] } } });
    await sees(page.locator(".news"), new RegExp(`got ${count} cards? from you`));
    await page
      .locator(".news")
      .getByRole("button", { name: new RegExp(`^${count} card`) })
      .click();
    const { hand } = (await me.see()).view.screen;
    const shown = await page.getByRole("list", { name: "Just sold" }).locator(".card-band span").allTextContents();
    expect(shown).toEqual(before.filter((number) => !hand.includes(number)).map((number) => `No. ${number}`));
    await auditPage(page, "walton-sold");
  });
});

describe("the bar", () => {
  it("tells someone who has the answer why they must still ask, and fills the question in", async () => {
    const until = (match) => match.view.round === 25 && asksMe("ASK")(match);
    const { page } = await sitDown(site, { seats: 1, until });
    await sees(bar(page), "accusing comes at the round's end");
    await auditPage(page, "walton-solved-early");
    await press(page, "Ask");
    await sees(bar(page), "Accuse now!");
  });

  it("leads from the motive to the weapon, without turning the tab unasked", async () => {
    const { page } = await sitDown(site, { until: asksMe("SOLVE") });
    await sees(bar(page), "Tap anything struck out");
    await press(page, "Accuse…");
    await spot(page, "motive:4").click();
    await sees(bar(page), "Now name the weapon.");
    await sees(page, "By each motive: witnesses");
    expect(await style(page.locator(".tick.unknown").first(), "borderTopColor")).toBe("rgba(0, 0, 0, 0)");
    await auditPage(page, "walton-next-step");
    await button(page, /^Next: the weapon/).click();
    await spot(page, "weapon:2").click();
    await press(page, "Accuse");
    await page.getByRole("dialog").waitFor();
  });
});

it("shows a long hand whole to someone who pays, and names the payee in full", async () => {
  const { id, page, me, others } = await sitDown(site, { until: asksMe("ASK") });
  await me.play(`ask ${(await sureToBeOffered(others[0])).join(", ")}`);
  await pretend(page, id, (view) => {
    view.cards = [...view.cards, ...view.cards.slice(0, 3)].map((each, index) => ({ ...each, number: index + 1 }));
    view.screen.hand = view.cards.map(({ number }) => number);
  });
  await card(page, 9).waitFor();
  await card(page, 1).check();
  const payee = page.locator(".card-band b");
  expect(await payee.textContent()).toBe(`✓ To ${others[0].name}`);
  expect(await payee.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  await auditPage(page, "walton-long-hand");
  await expectOneScreen(page);
});

it("keeps the map's colours while its rooms are lit, and a crowd within its room", async () => {
  const { id, page } = await sitDown(site, { until: asksMe("ASK") });
  await pretend(page, id, ({ sheet }) => {
    for (const alibi of sheet.alibis.slice(0, 4)) alibi.room = "Library";
    sheet.headCounts.find(({ room }) => room === "Library").guests = 4;
    sheet.sightings = ["Library", "Bedroom", "Shed"].map((room) => ({ room, suspects: ["A", "G"] }));
  });
  await openTab(page, "House");
  for (const kind of ["start", "scene"]) {
    const [room, key] = [`.room.lit.${kind}`, `.swatch.${kind}`].map((each) => page.locator(each).first());
    expect(await style(room, "backgroundColor")).toBe(await style(key, "backgroundColor"));
  }
  await sees(spot(page, "room:Library"), "4 guests at 12");
  await auditPage(page, "walton-crowd");
  expect(await clippedAt320(page, "walton-crowd")).toEqual([]);
});

it("counts no true room among the lies at the end", async () => {
  const { id, page, players } = await sitDown(site, { maxRounds: 4 });
  await playOn(players);
  await pretend(page, id, ({ reconstruction, solution: { killer: suspect } }) => {
    const room = reconstruction.path[0];
    reconstruction.lies = [
      { ...BLANK, kind: "WHEREABOUTS", suspect, room },
      { ...BLANK, kind: "ALONE", suspect },
    ];
  });
  const lies = await page.locator("p", { hasText: "Who lied." }).textContent();
  expect(lies).toMatch(/“alone”\. False: .* Every room named was true/);
  expect(lies).not.toContain("“in the");
});

describe("playing alone", () => {
  it("starts from the front page, and shows the score", async () => {
    const page = await site.open("/", await site.signIn());
    await auditPage(page, "walton-front-page");
    await press(page, "Play Walton solo");
    await sees(page, "Round 1 · Beginner · 64 points");
  });

  it("is offered no options about rivals", async () => {
    const page = await site.open("/new", await site.signIn());
    await page.getByRole("radio", { name: /Walton/ }).check();
    await page.getByLabel("Offers").waitFor();
    await page.getByRole("button", { name: /^Remove/ }).click();
    await sees(page, "You will play on your own.");
    expect(await page.getByLabel(/Offers|The last player left/).count()).toBe(0);
  });
});
