import { describe, expect, it } from "vitest";
import { playOn, seated } from "../support/client.ts";
import { auditPage, bar, expectOneScreen, openTab, press, sees, sharedSite, tabTo } from "./support.ts";
import {
  accuseWrongly,
  asksMe,
  button,
  card,
  clippedAt320,
  confirm,
  crimeByNotebook,
  payForAnOffer,
  pickCrime,
  pickReferences,
  playOthers,
  pretend,
  sitDown,
  spot,
  sureToBeOffered,
} from "./walton-support.ts";

const site = sharedSite();
const news = (page) => page.locator(".news");
const solving = ({ view }) => view.phase === "SOLUTION";

describe("a round", () => {
  it("is played by tapping cards, rooms and suspects, with running totals in the bar", async () => {
    const { page, me, others } = await sitDown(site, { level: "MEDIUM" });
    await card(page, 2).check();
    await sees(bar(page), "Holding back 1 card");
    await auditPage(page, "walton-hand");
    await press(page, "I am ready");
    await sees(page, "Waiting for");
    expect((await me.see()).view.screen.orders).toMatchObject([{ hold: [2] }]);
    await playOthers(others);

    const references = await sureToBeOffered(others[0]);
    await button(page, "Ask").waitFor();
    await pickReferences(page, references);
    await button(page, /^Second (Shed|Garage)/).waitFor();
    await auditPage(page, "walton-ask");
    await press(page, "Ask");

    await sees(page, /^Buy (this|one) offer/);
    const { inquiry, cards } = (await me.see()).view;
    expect(inquiry.references).toEqual(references);
    const offer = inquiry.offers.find(({ seat }) => seat === 1);
    let paid = 0;
    for (const { number, value } of cards) {
      if (paid >= offer.total) break;
      await card(page, number).check();
      paid += value;
      await sees(bar(page), `paid ${paid} of ${offer.total}`);
    }
    await auditPage(page, "walton-trade");
    await button(page, /^Trade for/).click();
    await sees(page, "Waiting for");
    expect((await me.see()).view.cards).toHaveLength(cards.length + offer.cards);

    await playOthers(others);
    await sees(page, "Round 1 is over");
    const kept = Math.max(...(await me.see()).view.screen.hand);
    await card(page, kept).check();
    await auditPage(page, "walton-keep");
    await press(page, "Keep investigating");
    await sees(page, "Round 2 · Medium");
    expect((await me.see()).view.screen.hand).toContain(kept);
  });

  it("puts the player's new cards before the bots' doings, and marks them in the hand and on the sheet", async () => {
    const player = await site.signIn();
    await site.seed("bots");
    const opponents = Array(4).fill({ bot: "WEAK" });
    const { id } = await player.call("createMatch", { game: "walton", opponents, options: { firstStarter: 0 } });
    const me = seated(player, id);
    await me.play("ready");
    await site.settle();
    await me.play("ask A, Study");
    const page = await site.open(`/matches/${id}`, me);
    await payForAnOffer(page);
    await button(page, /^Trade for/).click();
    await sees(page, "Round 1 is over");

    const { cards, screen } = (await me.see()).view;
    const gained = cards.slice(6);
    expect(gained.length).toBeGreaterThan(0);
    expect(await news(page).locator("li").first().locator(".card-news").count()).toBe(1);
    expect(await news(page).locator(".card-news, .card-brief").count()).toBe(gained.length);
    expect(await news(page).locator("li").last().textContent()).toMatch(/^Weak bot 4 asked about/);
    const held = gained.filter(({ number }) => screen.hand.includes(number));
    expect(await page.locator(".clue-card.fresh").count()).toBe(held.length);
    await auditPage(page, "walton-news");
    await news(page).locator(".card-news").first().click();
    const note = await page.locator(".spotlight-note").textContent();
    expect(gained.some(({ number, proves }) => note.startsWith(`No. ${number}.`) && note.includes(proves))).toBe(true);
    await page.locator(".papers [data-spot].fresh").first().waitFor();
  });

  it("offers only the cards that were asked about", async () => {
    const { page, me, others } = await sitDown(site, { offers: "IN_TURN", firstStarter: 2 });
    const references = await sureToBeOffered(me);
    await others[1].play(`ask ${references.join(", ")}`);
    await sees(page, `${others[1].name} asks about`);
    const { cards } = (await me.see()).view;
    for (const { number, references: about } of cards) {
      expect(await card(page, number).isEnabled()).toBe(about.some((each) => references.includes(each)));
    }
    await card(page, 1).check();
    await auditPage(page, "walton-offer");
    await press(page, `Offer 1 card worth ${cards[0].value}`);
    await sees(page, "You offer 1 card.");
  });

  it("draws when the deck is tapped, and tells two players their own rules", async () => {
    const { page, me, others } = await sitDown(site, { seats: 2, until: asksMe("ASK") });
    await others[0].play("orders cap 0");
    await sees(page, "With two players you ask about four things");
    await pickReferences(page, ["A", "B", "Shed", "Study"]);
    await press(page, "Ask");
    await button(page, "Draw 2 cards").waitFor();
    await auditPage(page, "walton-draw");
    await press(page, "Deck");
    await sees(page, "Waiting for");
    expect((await me.see()).view.cards).toHaveLength(8);
  });

  it("offers no draw from an empty deck, and no trade that the hand cannot pay for", async () => {
    const { id, me, others, page } = await sitDown(site, { until: asksMe("ASK") });

    await me.play(`ask ${(await sureToBeOffered(others[0])).join(", ")}`);
    await pretend(page, id, (view) => view.screen.hand.splice(0));
    await sees(page, "too little for any offer");
    expect(await bar(page).locator("[type=submit]").allTextContents()).toEqual(["Take no offer"]);

    await pretend(page, id, (view) => Object.assign(view, { wanted: "DRAW", deckSize: 0, discardSize: 0 }));
    await sees(page, "The deck is empty too.");
    expect(await page.locator(".game-table [type=submit]").allTextContents()).toEqual(["End my turn"]);
  });

  it("is played with the keyboard alone", async () => {
    const { page, me, others } = await sitDown(site);
    const hit = async (control, key = "Enter") => {
      await tabTo(page, control);
      await page.keyboard.press(key);
    };
    await playOthers(others);
    await hit(card(page, 3), "Space");
    await hit(button(page, "I am ready"));
    for (const each of await sureToBeOffered(others[0])) {
      await button(page, "Ask").waitFor();
      await hit(spot(page, `${each.length === 1 ? "suspect" : "room"}:${each}`));
    }
    await hit(button(page, "Ask"));
    await sees(page, /^Buy (this|one) offer/);
    for (let number = 6; (await bar(page).locator(".met").count()) === 0; number--)
      await hit(card(page, number), "Space");
    await hit(button(page, /^Trade for/));
    await sees(page, "Waiting for");
    await playOthers(others);
    await hit(button(page, "Accuse…"));
    await hit(spot(page, "motive:4"));
    await hit(button(page, /^Weapon/));
    await hit(spot(page, "weapon:2"));
    await hit(button(page, "Accuse"));
    await hit(page.getByRole("dialog").getByRole("button", { name: "Accuse" }));
    await page.locator(".action-bar:not(.urgent)").waitFor();
    const { items } = await me.call("matchEvents", { id: (await me.see()).id });
    expect(items.find(({ kind }) => kind === "ACCUSED").data.accusation).toMatchObject({
      killer: "B",
      motive: 4,
      weapon: 2,
    });
  });
});

describe("a card", () => {
  it("says who may lie and what it proves, and leads to its place on the sheet, whatever its kind", async () => {
    const until = ({ view }) => view.round === 19;
    const { page, me } = await sitDown(site, { seats: 1, level: "HARD", maxRounds: 20, seed: "every kind", until });
    const { cards } = (await me.see()).view;
    const oneOfEach = [...new Map(cards.map((each) => [each.meaning.kind, each])).values()];
    expect(oneOfEach.length).toBeGreaterThanOrEqual(13);
    await openTab(page, "Cards");
    for (const { number, proves, meaning } of oneOfEach.sort((one, other) => other.number - one.number)) {
      const link = page.getByRole("button", { name: `No. ${number} on sheet` });
      while ((await link.count()) === 0) await page.getByRole("button", { name: /more cards? ›/ }).click();
      const face = await page.locator(".clue-card", { has: link }).textContent();
      expect(face).toContain(proves);
      expect(face.includes("Guests may lie")).toBe(/COMPANY|ALONE/.test(meaning.kind));
      await link.click();
      await page.locator(".papers [data-spot].fresh").first().waitFor();
      if (meaning.kind === "NOT_CONSPIRING") await sees(spot(page, `suspect:${meaning.suspect}`), "helped nobody");
      if (meaning.kind === "SIGHTING") await auditPage(page, "walton-spotlight");
      await press(page, "Back to cards");
    }
  });

  it("is shown as read, with no hand, to someone who plays alone", async () => {
    const { page } = await sitDown(site, { seats: 1 });
    await sees(page, "Each question turns up three more");
    expect(await page.getByRole("list", { name: "All you have read" }).getByRole("listitem").count()).toBe(6);
    expect(await page.locator(".game-table").textContent()).not.toMatch(/\bhand\b/);
    await auditPage(page, "walton-solo");
  });
});

describe("standing orders", () => {
  it("have none of the newer limits in a match under the first rules", async () => {
    const { id, page } = await sitDown(site);
    await pretend(page, id, (view) => Object.assign(view.rules, { version: 1 }));
    await openTab(page, "Orders");
    await sees(page, "Never offer");
    expect(await page.getByLabel(/Hold back new cards|All but some/).count()).toBe(0);
  });

  it("are saved at the first tap after a pick, and can be changed on the cards between turns", async () => {
    const { page, me } = await sitDown(site, { firstStarter: 1, until: ({ view }) => view.round === 1 });
    await openTab(page, "Orders");
    await page.getByLabel("Hold back new cards").check();
    await page.getByLabel("By worth").check();
    await page.getByLabel("Most in all").selectOption({ label: "4" });
    await page.getByLabel("By subject").check();
    await page.getByRole("group", { name: "Offer nothing about" }).getByLabel("Study").check();
    await auditPage(page, "walton-orders");
    await press(page, "Save the orders");
    await sees(page, "1 order in force.");

    await openTab(page, "Cards");
    await card(page, 5).check();
    await press(page, "Save the change");
    await button(page, "Save the change").waitFor({ state: "detached" });
    expect((await me.see()).view.screen.orders).toMatchObject([
      { hold: [5], holdNew: true, hide: ["Study"], maxTotal: 4 },
    ]);
  });
});

describe("an accusation", () => {
  it("takes as accomplice neither the killer nor a witness, and is not dropped without asking", async () => {
    const { page, me } = await sitDown(site, { level: "MEDIUM", until: solving });
    await pickCrime(page, { motive: 1, weapon: 7 });
    await button(page, /^Accomplice/).click();
    await spot(page, "motive:10").click();
    const lit = await page.locator(".motive.lit").evaluateAll((all) => all.map(({ dataset }) => dataset.spot));
    expect(lit).toEqual([10, 11, 12, 13, 14, 15, 16, 17, 18].map((motive) => `motive:${motive}`));
    await auditPage(page, "walton-accuse");

    await press(page, "Not yet");
    await press(page, "Keep investigating");
    await sees(page.getByRole("dialog"), "Go on without accusing?");
    await confirm(page, "Go back");
    await press(page, "Accuse…");
    await press(page, "Accuse");
    await confirm(page, "Accuse");
    await sees(page, "Your sealed accusation");
    expect((await me.see()).view.screen.sealed.accusation).toEqual({
      killer: "A",
      motive: 1,
      weapon: 7,
      accomplice: "G",
      accompliceMotive: 10,
    });
  });

  it("warns of what the sheet has ruled out", async () => {
    const { id, page, me } = await sitDown(site, { until: solving });
    await pickCrime(page, await crimeByNotebook(me, id, false));
    await press(page, "Accuse");
    await sees(page.getByRole("dialog"), "Your sheet rules that out. If any of it is wrong, you are out of the match.");
  });

  it("that fails tells its maker that they are out, and the rivals why they must decide again", async () => {
    const { id, page, me, others } = await sitDown(site, { until: solving });
    const kept = Math.max(...(await me.see()).view.screen.hand);
    await card(page, kept).check();
    await press(page, "Keep investigating");
    await sees(page, "Waiting for");
    await others[1].play("continue");
    await accuseWrongly(others[0], id);
    await sees(bar(page), `${others[0].name} accused wrongly and went out.`);
    expect(await card(page, kept).isChecked()).toBe(true);

    const theirs = await site.open(`/matches/${id}`, others[0]);
    await sees(bar(theirs), "Your accusation was wrong, so you are out.");
    expect(await bar(theirs).textContent()).not.toContain("We will write");
    await auditPage(theirs, "walton-out");
  });

  it("plays a solo case to a result, and reveals the path, the lies and the decoys", async () => {
    const { id, page, me } = await sitDown(site, { seats: 1, seed: "solo" });
    for (let round = 1; ; round++) {
      await sees(page, `Round ${round} ·`);
      await pickReferences(page, (await me.see()).prompt.example.replace("ask ", "").split(", "));
      await press(page, "Ask");
      await sees(page, `Round ${round} is over`);
      if ((await me.call("matchNotebook", { id })).solutions === 1) break;
      await press(page, "Keep investigating");
    }
    await sees(page, "just one solution");
    expect(await bar(page).locator(".primary").allTextContents()).toEqual(["Accuse…"]);
    const [, points] = /· (\d+) points/.exec(await page.locator(".game-table").textContent());
    const told = await news(page).locator(".card-news").allTextContents();
    expect(told.map((line) => line.includes("Other cards tell you that"))).toEqual([false, false, true]);
    await auditPage(page, "walton-solved");
    await pickCrime(page, await crimeByNotebook(me, id));
    await press(page, "Accuse");
    await confirm(page, "Accuse");
    await sees(page, "You win.");
    const { outcome, view } = await me.see();
    const { reconstruction } = view;
    expect(outcome.scores).toEqual([Number(points)]);
    for (const text of [reconstruction.path.join(" → "), "Who lied.", "moved nobody to murder"]) await sees(page, text);
    expect(await page.locator(".walton-reveal .step").count()).toBe(reconstruction.path.length);
    await auditPage(page, "walton-result");
  });
});

describe("the screen", () => {
  it.each([
    ["a trade among eight", { seats: 8, level: "HARD" }, "TRADE", 3],
    ["a round's end among three", { seats: 3, level: "PERFECT_CRIME" }, "SOLVE", 6],
    ["an inquiry between two", { seats: 2, level: "MEDIUM" }, "ASK", 8],
    ["a solo inquiry", { seats: 1, level: "HARD", maxRounds: 20 }, "ASK", 19],
  ])("is at most two screens high late in a match, at %s", async (_, table, kind, round) => {
    const until = (match) => match.view.round >= round && asksMe(kind)(match);
    const { page } = await sitDown(site, { ...table, until });
    await page.locator(".action-bar.urgent").waitFor();
    await auditPage(page, `walton-late-${table.seats}`);
    await expectOneScreen(page);
    expect(await clippedAt320(page, `walton-narrow-${table.seats}`)).toEqual([]);
    if (kind !== "SOLVE") return;
    await pickCrime(page, { motive: 1, weapon: 1 });
    await expectOneScreen(page);
  });

  it("leaves the deductions to a rated player's pencil, and keeps the marks", async () => {
    const { id, players } = await site.startMatch({
      game: "walton",
      seats: 3,
      options: { rated: true },
      seed: "rated",
    });
    await playOn(players, (match) => match.view.round === 3 && asksMe("SOLVE")(match));
    const page = await site.open(`/matches/${id}`, players[0]);
    await sees(page, "A pencil marks a thing");
    await openTab(page, "Suspects");
    const { sheet } = (await players[0].see()).view;
    expect(await page.locator(".ruled-out").count()).toBe(sheet.motives.filter(({ dismissed }) => dismissed).length);
    await press(page, "Pencil mark on Greg Gaffney: none");
    await auditPage(page, "walton-rated");
    await expect
      .poll(async () => (await players[0].call("matchAnnotations", { id })).pencil)
      .toEqual([{ subject: "suspect:G", mark: "RULED_OUT" }]);
  });

  it("shows an onlooker the house and no hand", async () => {
    const { id, players } = await site.startMatch({ game: "walton", seats: 3, options: { spectators: true } });
    await playOn(players, solving);
    const page = await site.open(`/matches/${id}`, await site.signIn());
    await spot(page, "room:Study").waitFor();
    await auditPage(page, "walton-onlooker");
    await openTab(page, "Cards");
    await sees(page, "No card has been turned face up yet.");
  });

  it("shows the reveal and the replay within two screens, with nothing to pick", async () => {
    const { id, page, players } = await sitDown(site, { level: "HARD", maxRounds: 4 });
    await playOn(players);
    await sees(page, "Who lied.");
    await auditPage(page, "walton-unsolved");
    await expectOneScreen(page);
    await page.goto(page.url().replace(id, `${id}/replay`));
    for (let step = 0; step < 5; step++) await press(page, "Forward");
    await openTab(page, "Cards");
    await page.locator(".clue-card").first().waitFor();
    expect(await page.locator(".papers").getByRole("checkbox").count()).toBe(0);
    await auditPage(page, "walton-replay");
  });
});
