import { expect, it } from "vitest";
import {
  button,
  confirm,
  dice,
  inTurn,
  MURDER,
  nameCrime,
  placeDie,
  planMurder,
  slot,
  spot,
  startInvestigating,
  tracePath,
  unpicked,
} from "./berwick-support.ts";
import { bar, doubleTap, openTab, press, sees, sharedSite, slowConnection, watchPlaceOf } from "./support.ts";

const site = sharedSite();

it.each([
  [120, 20],
  [200, 60],
  [300, 60],
  [300, 350],
])(
  "lets no second tap, %i ms after the first, land on the next question when answers take %i ms",
  async (gap, delay) => {
    const { id, players } = await site.startMatch({ options: { firstInvestigator: 1, maxRounds: 2 }, seed: "berwick" });
    const [me, rival] = players;
    await inTurn([rival, MURDER]);
    const page = await site.open(`/matches/${id}`, me);
    await slowConnection(page, delay);
    let moves = 0;
    page.on("request", (request) => request.url().endsWith("/moves") && moves++);
    await page.evaluate(() => {
      window.tapped = new Set();
      addEventListener(
        "click",
        ({ target }) => window.tapped.add(target.closest("button, a, input, [role=button]")),
        true,
      );
    });

    /** The second tap may land on the first one's button again, or on nothing. */
    async function twice(control, movesMade = 1) {
      const before = moves;
      await page.evaluate(() => window.tapped.clear());
      await control.evaluate(watchPlaceOf, gap);
      await doubleTap(page, control, gap);
      if (movesMade > 0) expect(await page.evaluate(() => window.takesSecondTap)).toBe(false);
      expect(await page.evaluate(() => [...window.tapped].flatMap((each) => each?.textContent ?? []))).toHaveLength(1);
      expect(moves - before).toBe(movesMade);
    }
    async function twiceConfirmed(label) {
      await twice(button(bar(page), label).first(), 0);
      await twice(button(page.getByRole("dialog"), label));
      await button(page, label).waitFor({ state: "detached" });
    }

    await twiceConfirmed("Leave it all to chance");
    await rival.play("ask nothing");
    await twice(button(page, "Re-roll…"), 0);
    await dice(page).first().click();
    await twice(button(page, "Re-roll"));
    await twice(button(page, "Turn a die…"), 0);
    for (const index of [2, 0]) await dice(page).nth(index).click();
    await page.getByRole("radio", { name: "Interrogation" }).check();
    await twice(button(page, "Turn the die"));
    await placeDie(page, 0, "Decide later");
    await placeDie(page, 1);
    await twice(button(page, "Ask"));
    await twice(button(page, "Their alibis"));
    await twice(button(page, "Keep investigating"));
    await rival.play("accuse D 1 1");

    await sees(page, "earns you one query");
    await placeDie(page, 0);
    await twice(button(page, "Ask"));
    await twice(button(page, "Accuse…"), 0);
    await nameCrime(page, 1, 1);
    await twiceConfirmed("Accuse");
    await rival.play("ask nothing");
    await sees(page, "Round 2 of 2");
    await twiceConfirmed("Ask");
    await twice(button(page, "Keep investigating"));
    await rival.play("continue");

    await sees(page, "The rounds are spent. Tap");
    await nameCrime(page, 15, 7);
    await twiceConfirmed("Accuse");
    await rival.play("continue");
    await sees(page, "You win.");
  },
);

it("lets no second tap past the guess at the path", async () => {
  const { id, players } = await startInvestigating(site);
  const [me, rival] = players;
  await inTurn(
    [me, "ask nothing"],
    [rival, "ask nothing"],
    [rival, "accuse Y 15 7"],
    [me, "accuse Y 15 7"],
    [rival, "path 1"],
  );
  const page = await site.open(`/matches/${id}`, me);
  await slowConnection(page, 40);
  await tracePath(page);
  await doubleTap(page, button(page, "Name this path"), 120);
  expect((await me.see()).outcome).toBeNull();
  const sure = button(page.getByRole("dialog"), "Name this path");
  await sure.evaluate(watchPlaceOf, 300);
  await doubleTap(page, sure, 300);
  expect(await page.evaluate(() => window.takesSecondTap)).toBe(false);
  await sees(page, "You win.");
  expect([page.url().endsWith(id), (await me.see()).rematch]).toEqual([true, null]);
});

it("asks before it throws away a plan or an accusation", async () => {
  const { id, players } = await site.startMatch({ options: { firstInvestigator: 0, maxRounds: 1 }, seed: "berwick" });
  const [me, rival] = players;
  const page = await site.open(`/matches/${id}`, me);
  const refuse = async (label, question) => {
    await press(page, label);
    await sees(page.getByRole("dialog"), question);
    await press(page, "Go back");
  };
  await planMurder(page);
  await refuse("Start again", "Throw this plan away?");
  await sees(bar(page), "Marble bust");
  await confirm(page, "Start again");
  await button(page, "Leave it all to chance").waitFor();

  await inTurn([me, MURDER], [rival, MURDER], [me, "ask nothing"], [rival, "ask nothing"], [rival, "continue"]);
  await press(page, "Accuse…");
  await nameCrime(page, 15, 7);
  await press(page, "Back");
  await refuse("Keep investigating", "Go on without accusing? What you had picked is not kept.");
  await confirm(page, "Keep investigating");
  await sees(page, "The rounds are spent");
  await rival.play("continue");
  await refuse("Make no guess", "End the match with no guess?");
  expect((await me.see()).prompt.kind).toBe("FINAL_GUESS");
});

it("keeps a die's place on the sheet when the others are re-rolled or given up", async () => {
  const { id, players } = await startInvestigating(site, {}, { seed: "kept die" });
  const kept = (await players[0].see()).view.roll.dice.findLastIndex((face) => face !== "FORENSICS");
  expect(kept).toBeGreaterThan(0);
  const page = await site.open(`/matches/${id}`, players[0]);
  await placeDie(page, kept);
  const placed = await dice(page).nth(kept).textContent();
  const others = [0, 1, 2].filter((index) => index !== kept);

  await press(page, "Re-roll…");
  for (const index of others) await dice(page).nth(index).click();
  await press(page, "Re-roll");
  await press(page, "Turn a die…");
  for (const index of others) await dice(page).nth(index).click();
  await page.getByRole("radio", { name: "Forensics" }).check();
  await press(page, "Turn the die");
  await button(page, "Ask").waitFor();
  expect(
    await dice(page)
      .nth(kept - 1)
      .textContent(),
  ).toBe(placed);
});

it("spends no query on half a pair of suspects", async () => {
  const { id, players } = await startInvestigating(site, { twoCardHelp: true });
  await players[0].play("discard 3 set 1 help");
  const page = await site.open(`/matches/${id}`, players[0]);
  await dice(page).first().click();
  await spot(page, "room:Study").click();
  await openTab(page, "Suspects");
  await spot(page, "suspect:Y").click();
  await button(page, "Ask").click({ force: true });
  await sees(page, "Pick a second suspect for the help die");
  expect(await page.getByRole("dialog").count()).toBe(0);

  await spot(page, "suspect:Z").click();
  await placeDie(page, 1);
  await press(page, "Ask");
  await sees(page, "Kept out of the Study: Zachariah. Yoriko went through it");
});

it("lights no empty deck, no room that the help has had twice, and no suspect that another die has", async () => {
  const { id, players } = await startInvestigating(site, { maxRounds: 100 });
  const [me, rival] = players;
  const round = (face, query) =>
    inTurn(
      [me, `discard 3 set 1 ${face}`],
      [me, `ask ${query}`],
      [rival, "ask nothing"],
      [rival, "continue"],
      [me, "continue"],
    );
  const sheet = async () => (await me.see()).view.investigator;
  while ((await sheet()).forensicCardsLeft > 0) await round("forensics", "forensics");
  while ((await sheet()).connectionCardsLeft > 0) await round("help", "help connections");
  for (const _ of [1, 2]) await round("help", "help Study");

  const page = await site.open(`/matches/${id}`, me);
  const lit = () => unpicked(page).evaluateAll((all) => all.map(({ dataset }) => dataset.spot));
  await me.play("discard 3 set 1 help");
  await expect.poll(() => dice(page).count()).toBe(2);
  await dice(page).first().click();
  expect(await lit()).toEqual(["room:Greenhouse", "room:Gallery", "room:Dining room", "room:Bathroom"]);

  await inTurn(
    [me, "ask nothing"],
    [rival, "ask nothing"],
    [rival, "continue"],
    [me, "continue"],
    [me, "discard 3 set 1 forensics"],
  );
  await slot(page, "Forensics").first().click();
  await sees(page, "This die has nothing left to learn.");
  expect(await page.locator(".lit").count()).toBe(0);

  const other = async () => (await me.see()).view.roll.dice[1];
  do await inTurn([me, "ask nothing"], [rival, "ask nothing"], [rival, "continue"], [me, "continue"]);
  while ((await other()) !== "TESTIMONIES");
  await me.play("discard 3 set 1 interrogation");
  await page.reload();
  await placeDie(page, 1);
  await dice(page).first().click();
  expect(await lit()).toEqual(["suspect:Q", "suspect:R", "suspect:Y", "suspect:Z"]);
});

it.each([1, 2, 3])("lights only what makes a murder that the referee takes, tapped at random (%i)", async (seed) => {
  const { id, players } = await site.startMatch();
  const page = await site.open(`/matches/${id}`, players[0]);
  let state = seed;
  const below = (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
  const steps = { Killer: 1, Decoys: 14, Weapon: 1, Path: 4 };
  for (const [step, taps] of [...Object.entries(steps), ["Killer", 1], ["Decoys", 4], ["Weapon", 1]]) {
    await slot(page, step).click();
    const kind = { Killer: "motive" }[step];
    for (let tap = 0; tap < taps && (await unpicked(page, kind).count()) > 0; tap++) {
      // Clues go on the first few boxes, where they soon come to complete a motive.
      const among = Math.min(await unpicked(page, kind).count(), step === "Decoys" || step === "Killer" ? 4 : 20);
      await unpicked(page, kind).nth(below(among)).click();
    }
  }
  await slot(page, "Alibis").click();
  for (const alibi of await page.getByLabel("Alibi", { exact: true }).all()) await alibi.selectOption({ index: 1 });
  expect(await page.locator(".slot.filled").count()).toBe(5);
  await confirm(page, "Commit the murder");
  await sees(page, "Waiting for");
});

it("says why a thing is struck out, and warns of a die or an accusation that is spent on it", async () => {
  const { id, players } = await site.startMatch({ options: { firstInvestigator: 0 }, seed: "berwick" });
  const [me, rival] = players;
  for (const player of players) await player.play(`${MURDER}; evidence 1, 4, 9; testimonies 1E, 1Y, 2Q, 2R, 3E`);
  const round = (query) =>
    inTurn(
      [me, "discard 3 set 1 testimonies"],
      [me, `ask ${query}`],
      [rival, "ask nothing"],
      [rival, "continue"],
      [me, "continue"],
    );
  // This rules out both motives whose evidence would be in the Study.
  await round("testimonies E Q");
  await me.play("discard 3 set 1 evidence");

  const page = await site.open(`/matches/${id}`, me);
  await openTab(page, "Suspects");
  await spot(page, "motive:7").click();
  await sees(page, "Ruled out: Emily Eckhart did not testify to motive 7, round 1.");
  await page.keyboard.press("Escape");
  await placeDie(page, 1);
  await dice(page).first().click();
  await sees(spot(page, "room:Study"), "no use");
  await spot(page, "room:Study").click();
  await press(page, "Ask");
  await sees(page.getByRole("dialog"), "asks only about motives that are ruled out");
  await press(page.getByRole("dialog"), "Ask");
  await sees(page, "Waiting for");

  await inTurn([rival, "ask nothing"], [rival, "continue"]);
  await press(page, "Accuse…");
  await nameCrime(page, 7, 7);
  await press(page, "Accuse");
  await sees(page.getByRole("dialog"), "Your clues rule this out.");
});
