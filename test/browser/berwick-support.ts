import { bar, openTab, press } from "./support.ts";

export const PATH = ["Tea room", "Porch", "Greenhouse", "Study", "Bedroom"];
export const MURDER = `murder Y 15 7; path ${PATH.join(", ")}`;

export const spot = (page, name) => page.locator(`[data-spot="${name}"]`);
export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const slot = (page, title) => bar(page).getByRole("button", { name: new RegExp(`^${title}`) });
export const dice = (page) => page.locator(".slot:has(.die)");
export const unpicked = (page, kind = ":") => page.locator(`.lit:not(.picked)[data-spot*="${kind}"]`);

export async function confirm(page, label) {
  await press(bar(page), label);
  await press(page.getByRole("dialog"), label);
}

export async function tracePath(page, rooms = PATH) {
  for (const room of rooms) await spot(page, `room:${room}`).click();
}

/** Yoriko, for motive 15, with the marble bust. */
export async function planMurder(page) {
  await spot(page, "motive:15").click();
  await slot(page, "Path").click();
  await tracePath(page);
  await slot(page, "Weapon").click();
  await spot(page, "weapon:1").click();
}

/** Puts a die on the first that lights up for it. False if nothing does. */
export async function placeDie(page, index, topic = "Alibis") {
  const die = dice(page).nth(index);
  await die.click();
  const text = await die.textContent();
  if (text.startsWith("Forensics")) return text.includes("Draw");
  if ((await unpicked(page).count()) === 0) return false;
  await unpicked(page, text.startsWith("Testimonies") ? "testimony" : ":")
    .first()
    .click();
  if (text.startsWith("Interrogation")) {
    await unpicked(page).first().click();
    await page.getByRole("radio", { name: topic }).check();
  }
  return true;
}

export async function placeDiceAndAsk(page) {
  await button(page, "Ask").waitFor();
  for (let index = 0; index < (await dice(page).count()); index++) await placeDie(page, index);
  await press(page, "Ask");
  // It asks first about a die that is unplaced or wasted.
  if (await page.getByRole("dialog").isVisible()) await press(page.getByRole("dialog"), "Ask");
}

export async function nameCrime(page, motive, weapon) {
  await openTab(page, "Suspects");
  await spot(page, `motive:${motive}`).click();
  await slot(page, "Weapon").click();
  await spot(page, `weapon:${weapon}`).click();
}

/** A match in which both have planned `MURDER`, and the first player is to roll. */
export async function startInvestigating(site, options = {}, more = {}) {
  const match = await site.startMatch({ options: { firstInvestigator: 0, ...options }, seed: "berwick", ...more });
  for (const player of match.players) await player.play(MURDER);
  return match;
}

export async function inTurn(...moves) {
  for (const [player, move] of moves) await player.play(move);
}
