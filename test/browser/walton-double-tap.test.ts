import { expect, it } from "vitest";
import { bar, doubleTap, sees, sharedSite, slowConnection, watchPlaceOf } from "./support.ts";
import {
  button,
  card,
  crimeByNotebook,
  payForAnOffer,
  pickCrime,
  pickReferences,
  playOthers,
  sitDown,
  sureToBeOffered,
} from "./walton-support.ts";

const site = sharedSite();
const GAPS_MS = [120, 200, 300];

/** Gives a function that double-taps a button of the bar, and expects one move of it. */
async function shakyHand({ page, me }, gapMs) {
  let moves = 0;
  page.on("request", (request) => request.url().endsWith("/moves") && moves++);
  await slowConnection(page, gapMs - 100);
  const dialog = page.getByRole("dialog");
  return async (kind, name, { asksFirst = false } = {}) => {
    const [before, { prompt }] = [moves, await me.see()];
    expect(prompt.kind).toBe(kind);
    await button(page, name).evaluate(watchPlaceOf, gapMs);
    await doubleTap(page, button(page, name), gapMs);
    if (asksFirst) {
      expect([await dialog.count(), moves], `${name} asks first`).toEqual([1, before]);
      await doubleTap(page, dialog.getByRole("button", { name }), gapMs);
    }
    await expect.poll(async () => (await me.see()).prompt?.id).not.toBe(prompt.id);
    expect(await page.evaluate(() => window.takesSecondTap), `a tap after ${name}`).toBe(false);
    const strays = page.locator("dialog[open], .spotlight-note, .papers :is(.picked, .clue-card :checked)");
    await expect.poll(() => strays.count()).toBe(0);

    expect(moves - before, `${name} at ${kind}`).toBe(1);
  };
}

it.each(GAPS_MS)("makes one move of a double tap %i ms apart, at each prompt of a match", async (gapMs) => {
  const table = await sitDown(site, { seats: 2, wrongGuess: "SIT_OUT", maxRounds: 4 });
  const { id, page, me, others } = table;
  const tapTwice = await shakyHand(table, gapMs);
  async function ask() {
    await playOthers(others);
    await button(page, "Ask").waitFor();
    const { cards, screen } = (await others[0].see()).view;
    const held = cards.find(({ number }) => screen.hand.includes(number)).references[0];
    await pickReferences(page, [...new Set([held, "Shed", "Garage", "Library", "Kitchen"])].slice(0, 4));
    await tapTwice("ASK", "Ask");
  }
  async function endRound(text) {
    await playOthers(others);
    await sees(bar(page), text);
  }

  await playOthers(others);
  await tapTwice("ORDERS", "I am ready");
  await ask();
  await tapTwice("TRADE", "Take no offer", { asksFirst: true });
  await endRound("Round 1 is over");
  await pickCrime(page, await crimeByNotebook(me, id, false));
  await tapTwice("SOLVE", "Accuse", { asksFirst: true });

  await others[0].play("orders cap 0");
  await others[0].play("ask A, B, C, G");
  await others[0].play("pass");
  await ask();
  await tapTwice("DRAW", "Draw 2 cards");
  await endRound("you may not accuse this time");
  await tapTwice("DISCARD", "Keep investigating");

  await ask();
  await tapTwice("DRAW", "Draw none", { asksFirst: true });
  await endRound("Round 3 is over");
  await tapTwice("SOLVE", "Keep investigating");

  await others[0].play("orders cap 3");
  await others[0].play("ask A, B, C, G");
  await others[0].play("pass");
  await ask();
  await payForAnOffer(page);
  await tapTwice("TRADE", /^Trade for/);
  await endRound("one final guess");
  await tapTwice("FINAL_GUESS", "Make no guess", { asksFirst: true });
});

it.each(GAPS_MS)("makes one move of a double tap %i ms apart, on an offer and when playing alone", async (gapMs) => {
  const table = await sitDown(site, { offers: "PARALLEL", firstStarter: 1 });
  const { page, me, others } = table;
  const tapTwice = await shakyHand(table, gapMs);
  const references = await sureToBeOffered(me);
  await others[0].play(`ask ${references.join(", ")}`);
  await others[1].play("pass");
  await card(page, 1).check();
  await tapTwice("OFFER", /^Offer 1 card/);
  await others[0].play("pass");
  await others[1].play(`ask ${references.join(", ")}`);
  await tapTwice("OFFER", "Offer nothing");

  const solo = await sitDown(site, { seats: 1 });
  const tapTwiceAlone = await shakyHand(solo, gapMs);
  await pickReferences(solo.page, ["A", "Study"]);
  await tapTwiceAlone("ASK", "Ask");
  await tapTwiceAlone("SOLVE", "Keep investigating");
});
