import { expect } from "vitest";
import { bar, openTab, press } from "./support.ts";

export const PRACTICE = { pack: "practice", drawShares: false };

/** A new case on the first detective's screen, at the board unless the introduction is wanted. */
export async function begin(site, { seats = 2, options = PRACTICE, skipIntroduction = true } = {}) {
  const { id, players } = await site.startMatch({ game: "suspects", seats, options });
  const page = await site.open(`/matches/${id}`, players[0]);
  if (skipIntroduction) await leaveIntroduction(page);
  return { id, page, players, me: players[0], colleague: players[1] };
}

export async function leaveIntroduction(page) {
  await page.locator(".case-card").waitFor();
  const button = bar(page).getByRole("button");
  await button.click({ trial: true });
  const isLast = (await button.textContent()) === "Go to the board";
  await button.click();
  if (!isLast) await leaveIntroduction(page);
}

export const tile = (page, name) => page.locator(`.tile > button[aria-label^="${name}"]`);

export async function follow(page, lead) {
  await openTab(page, "Board");
  await tile(page, `${lead}: lead`).click();
  await press(page, "Follow this lead");
  await page.getByRole("heading", { name: lead, exact: true }).waitFor();
}

/** Presses a button, and says yes to the question that it asks. */
export async function agree(page, name) {
  await press(page, name);
  await press(page.getByRole("dialog"), name);
}

export async function write(page, question, words) {
  await openTab(page, "Answers");
  await press(page, new RegExp(`^(Answer|Change) question ${question}`));
  await page.getByRole("textbox").fill(words);
}

export async function answer(page, question, words) {
  await write(page, question, words);
  await press(page, "Save the answer");
  await page.getByRole("textbox").waitFor({ state: "detached" });
}

export async function expectTwoScreens(page) {
  expect(await page.evaluate(() => document.documentElement.scrollHeight / innerHeight)).toBeLessThanOrEqual(2);
}

/** The words on each page of the open card, none of which may be too high. */
export async function readOn(page) {
  await expectTwoScreens(page);
  const words = await page.locator(".paged").innerText();
  const next = page.getByRole("button", { name: "Next page", disabled: false });
  if ((await next.count()) === 0) return words;
  await next.click();
  return `${words} ${await readOn(page)}`;
}
