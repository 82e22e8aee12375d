import { cp, readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { playOn, seated } from "../support/client.ts";
import { temporaryFolder } from "../support/folders.ts";
import { withServer } from "../support/server.ts";
import { auditPage, bar, expectOneScreen, openTab, press, sees, sharedSite } from "./support.ts";
import { agree, answer, begin, follow, leaveIntroduction, tile } from "./suspects-support.ts";

const site = sharedSite();

it("keeps every open lead in sight on a full board, with the other cards in counted piles", async () => {
  const { page, me } = await begin(site, { seats: 1, options: { pack: "blue-pencil" } });
  const { dossier } = (await playOn([me], ({ view }) => view.dossier.counted >= 24)).view;
  const open = dossier.leads.filter(({ status }) => status === "OPEN");
  await sees(page, `Open leads (${open.length})`);
  await sees(bar(page), `${dossier.checkpoints[0] - dossier.counted} more cards`);
  expect(await page.locator(".tile.is-lead:visible").count()).toBe(open.length);
  expect(await page.locator(".pager").count()).toBe(0);
  await expectOneScreen(page);
  await auditPage(page, "suspects-piles");
  await press(page, /^Objects \(\d+\)/);
  await sees(page, dossier.cards.find(({ kind }) => kind === "OBJECT").title);

  await press(page, "Leads");
  await follow(page, open[0].title);
  await openTab(page, "Board");
  await page.getByRole("button", { name: "Leads", pressed: true }).waitFor();
});

it("offers no more draws than are left, and shows what a full set of symbols unlocks", async () => {
  const { page, me, colleague } = await begin(site, { options: { pack: "blue-pencil" } });
  const drawing = ({ view }) => view.phase === "INVESTIGATION";
  while ((await colleague.see()).prompt) await colleague.play();
  const { checkpoints, counted, shares } = (await me.see()).view.dossier;
  expect(shares.own[0]).toBeGreaterThan(checkpoints[0] - counted);
  await sees(bar(page), `${checkpoints[0] - counted} more cards`);
  expect(await bar(page).innerText()).not.toContain("You may draw");

  await playOn([me], (match) => !drawing(match));
  await openTab(page, "Findings");
  await sees(page, "You have found all 30. The card that they unlock turns up once the answers are confirmed.");
  const { dossier } = (await playOn([me, colleague], drawing)).view;
  const { unlocks } = dossier.symbols.find(({ needed }) => needed === 30);
  await tile(page, dossier.cards.find(({ number }) => number === unlocks).title).waitFor();
  expect(await page.locator(".symbols").allTextContents()).toContainEqual(expect.stringMatching(/^(.)\1{29}$/));
  await auditPage(page, "suspects-symbols");
});

it("says why a lead cannot be followed, and names the card that a hint is about", async () => {
  const { page, me } = await begin(site, { seats: 1 });
  await tile(page, "How to proceed").waitFor();
  for (const lead of ["Miss Miller", "Colonel Blount", "The kitchen", "The teapot"]) await follow(page, lead);
  await openTab(page, "Board");
  await tile(page, "The garden: lead").click();
  await sees(page, "No lead can be followed until the answers are confirmed.");
  await page.keyboard.press("Escape");
  await me.play("confirm");
  await sees(page.getByRole("note"), "A strip on “The teapot”");

  for (const lead of ["The garden", "The garage"]) await follow(page, lead);
  await agree(page, "Confirm the answers");
  await follow(page, "Zoë, the maid");
  await openTab(page, "Board");
  await tile(page, "The Colonel's gardener: lost").click();
  await sees(page, "This lead closed for good when “Zoë, the maid” was drawn");
  await auditPage(page, "suspects-lost");
});

it("names the case in an invitation and in the list of matches", async () => {
  const [host, guest] = [await site.signIn(), await site.signIn()];
  const { id } = await host.call("createMatch", { game: "suspects", opponents: [{ player: guest.id }] });
  await site.settle();
  const page = await site.open("/", guest);
  await sees(page, "Suspects: The Blue Pencil");
  await auditPage(page, "suspects-listed");
  await sees(await site.open(`/matches/${id}`, guest), "The case is The Blue Pencil.");
});

it("plays a match that was stored under the first rules to its end", async () => {
  const [fixture, data] = ["test/fixtures/0.1.0", await temporaryFolder()];
  const stored = JSON.parse(await readFile(`${fixture}/contents.json`, "utf8"));
  await cp(`${fixture}/data`, data, { recursive: true });
  await withServer({ data }, { now: () => Date.parse(stored.writtenAt) }, async (old) => {
    const id = stored.matches.suspects;
    const { seats, rulesVersion } = await old.caller(stored.players[0].token).call("match", { id });
    expect(rulesVersion).toBe(1);
    const accounts = seats.map(({ player }) => ({
      ...stored.players.find((each) => each.id === player.id),
      ...player,
    }));
    const players = accounts.map(({ token }) => seated(old.caller(token), id));
    const [me, ...others] = players;
    await playOn(players, ({ view }) => view.phase === "INVESTIGATION");
    // The page comes from the built site, and its data from the server that holds the old match.
    const prepare = (page) =>
      page.route("**/v1/**", async (route) => {
        const url = route
          .request()
          .url()
          .replace(/^.*?(?=\/v1\/)/, old.url());
        await route.fulfill({ response: await route.fetch({ url }) });
      });
    const page = await site.open(`/matches/${id}`, accounts[0], { prepare });
    await leaveIntroduction(page);
    await auditPage(page, "suspects-first-rules");
    await follow(page, (await me.see()).view.dossier.leads.find(({ status }) => status === "OPEN").title);

    await playOn(players, ({ view }) => view.stage === 3 && view.phase === "DISCUSSION");
    await page.reload();
    await answer(page, 1, "A stranger");
    await agree(page, "Confirm the answers");
    await sees(page, "You have confirmed the answers.");
    for (const other of others) await other.play("confirm");
    for (const other of others) await other.play("accept");
    await page.reload();
    await press(page, /^See (the story|question)/);
    await press(page, /^Q1/);
    await press(page.locator(".filed-answer", { hasText: "A stranger" }), "Count as right");
    await sees(page, "Right, overruled");
    for (const other of others) if ((await other.see()).prompt) await other.play("accept");
    await agree(page, "Accept the marks");
    await sees(page, "Case closed");
    await page.unrouteAll({ behavior: "wait" });
  });
});
