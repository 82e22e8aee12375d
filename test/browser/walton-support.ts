import { playOn } from "../support/client.ts";
import { bar, openTab, press } from "./support.ts";

export const button = (page, name) => bar(page).getByRole("button", { name, exact: typeof name === "string" });
export const card = (page, number) => page.getByRole("checkbox", { name: new RegExp(` No\\. ${number},`) });
export const spot = (page, place) => page.locator(`[data-spot="${place}"]`).filter({ visible: true }).first();
export const confirm = (page, name) => press(page.getByRole("dialog"), name);

/** A table of people, and the page of the one in seat 0. */
export async function sitDown(site, { seats = 3, seed = "walton", until = undefined, ...options } = {}) {
  const { id, players } = await site.startMatch({
    game: "walton",
    seats,
    seed,
    options: { firstStarter: 0, ...options },
  });
  if (until) await playOn(players, until);
  const [me, ...others] = players;
  return { id, players, me, others, page: await site.open(`/matches/${id}`, me) };
}

export const asksMe =
  (kind) =>
  ({ mySeat, prompt }) =>
    mySeat === 0 && prompt?.kind === kind;

/** Plays these players' examples until none of them is wanted. */
export async function playOthers(others) {
  for (let moved = true; moved; ) {
    moved = false;
    for (const other of others) if ((await other.see()).prompt) moved = Boolean(await other.play());
  }
}

/** Two references, of which a rival holds a card about the first. */
export async function sureToBeOffered(rival) {
  const { cards, screen } = (await rival.see()).view;
  const [reference] = cards.find(({ number }) => screen.hand.includes(number)).references;
  return [reference, reference === "Shed" ? "Garage" : "Shed"];
}

export async function pickReferences(page, references) {
  await openTab(page, "House");
  for (const each of references) await spot(page, `${each.length === 1 ? "suspect" : "room"}:${each}`).click();
}

/** Taps cards until the first offer that can be afforded is paid for. */
export async function payForAnOffer(page) {
  await openTab(page, "Cards");
  while ((await bar(page).locator(".met").count()) === 0) {
    await page
      .getByRole("checkbox", { name: /^Pay with/, checked: false })
      .first()
      .click();
  }
}

export async function pickCrime(page, { motive, weapon }) {
  await button(page, "Accuse…").click();
  await spot(page, `motive:${motive}`).click();
  await button(page, /^Weapon/).click();
  await spot(page, `weapon:${weapon}`).click();
}

/** The first of each that the notebook leaves open, or with `possible` false, that it rules out. */
export async function crimeByNotebook(player, id, possible = true) {
  const { entries } = await player.call("matchNotebook", { id });
  const first = (kind) => entries.find((entry) => entry.kind === kind && entry.possible === possible)?.id ?? 1;
  return { motive: first("MOTIVE"), weapon: first("WEAPON") };
}

export async function accuseWrongly(player, id) {
  const { motive, weapon } = await crimeByNotebook(player, id, false);
  const { suspect } = (await player.see()).view.board.motives[motive - 1];
  await player.play(`accuse ${suspect} ${motive} ${weapon}`);
}

/** Reloads the page with an altered view, for a position that no short match reaches. */
export async function pretend(page, id, change) {
  await page.route(new RegExp(`/v1/matches/${id}/(visit|update)`), async (route) => {
    const json = await (await route.fetch()).json();
    change((json.update ?? json).match.view);
    await route.fulfill({ json });
  });
  await page.reload();
}

/** The text of each card, room and name that spills out of its box on the narrowest phone. */
export async function clippedAt320(page, name) {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  const clipped = [];
  for (const tab of ["Cards", "House", "Suspects", "Weapons"]) {
    await openTab(page, tab);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}-${tab}.png`, fullPage: true });
    const spilling = (boxes) =>
      boxes
        .filter((box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
        .map(({ textContent }) => textContent);
    clipped.push(...(await page.locator(".clue-card, .papers .spot").evaluateAll(spilling)));
  }
  await page.setViewportSize(size);
  return clipped;
}
