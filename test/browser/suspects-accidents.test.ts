import { setTimeout as pause } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { playOn } from "../support/client.ts";
import {
  auditPage,
  bar,
  doubleTap,
  openTab,
  press,
  sees,
  sharedSite,
  slowConnection,
  watchPlaceOf,
} from "./support.ts";
import { agree, answer, begin, follow, PRACTICE, tile, write } from "./suspects-support.ts";

const site = sharedSite();

const inPhase = (phase) => (match) => match.view.phase === phase;
const sheetOf = async (player) => (await player.see()).view.dossier.sheet;
const button = (within, name) => within.getByRole("button", { name, exact: true });

async function discussing(setting = undefined) {
  const table = await begin(site, setting);
  await playOn(table.players, inPhase("DISCUSSION"));
  await sees(table.page, "Answer the questions");
  return table;
}

/** The next move is held until `meanwhile` has happened, so the page cannot know of that when it sends. */
function overtake(page, meanwhile) {
  return page.route("**/moves", (route) => meanwhile().then(() => route.continue()), { times: 1 });
}

describe("the team's questionnaire", () => {
  it("keeps unsaved words apart from a colleague's confirmed answer, and asks before replacing that", async () => {
    const { page, me, colleague } = await discussing();
    await write(page, 1, "Miss Miller");
    await colleague.play("answer 1 Colonel Blount");
    await colleague.play("confirm");
    await sees(page, `Written by ${colleague.name}.`);
    await page.reload();
    await sees(page.locator(".saved"), "Colonel Blount");
    expect(await page.getByRole("textbox").inputValue()).toBe("Miss Miller");
    await sees(bar(page), "Your words for question 1 are not saved.");
    expect(await button(page, "Confirm the answers").count()).toBe(0);
    await auditPage(page, "suspects-unsaved");

    await press(page, "Save the answer");
    await sees(page, `Replace ${colleague.name}'s answer, “Colonel Blount”, with “Miss Miller”?`);
    await press(page, "Go back");
    expect(await sheetOf(me)).toMatchObject({ answers: ["Colonel Blount", "", ""], confirmed: [1] });
    await agree(page, "Save the answer");
    await sees(page, "The team's answers");
    expect(await sheetOf(me)).toMatchObject({ answers: ["Miss Miller", "", ""], confirmed: [] });
  });

  it("neither overwrites nor confirms an answer that arrives while the move is on its way", async () => {
    const { page, me, colleague } = await discussing();
    await write(page, 1, "Miss Miller");
    await overtake(page, () => colleague.play("answer 1 Colonel Blount"));
    await press(page, "Save the answer");
    await sees(page, "has changed since you read it, and now says “Colonel Blount”.");
    expect(await page.getByRole("textbox").inputValue()).toBe("Miss Miller");
    await agree(page, "Discard");

    await press(page, "Answer the next one");
    await bar(page).getByText("A colleague has just").waitFor({ state: "detached" });
    await overtake(page, () => colleague.play("answer 2 the kitchen"));
    await agree(page, "Confirm the answers");
    await sees(bar(page), "A colleague has just changed an answer.");
    expect(await sheetOf(me)).toMatchObject({ answers: ["Colonel Blount", "the kitchen", ""], confirmed: [] });
  });

  it("tells what a colleague replaced, and that it must be confirmed again", async () => {
    const { page, colleague } = await discussing();
    await answer(page, 1, "The Vicar");
    await agree(page, "Confirm the answers");
    await sees(page, "You have confirmed the answers.");
    for (const move of ["1 Zoë", "1 Colonel Blount", "2 the kitchen"]) await colleague.play(`answer ${move}`);
    await sees(page, `${colleague.name} replaced “The Vicar” with “Colonel Blount” in question 1. Confirm again.`);
    await sees(bar(page), "An answer has changed since you confirmed, so confirm again.");
    await auditPage(page, "suspects-replaced");
  });

  it("leads from one blank answer to the next, and never offers the questions that are in view", async () => {
    const { page } = await discussing({ seats: 1 });
    await press(page, "See the questions");
    await press(page, "Answer the first one");
    await press(page, "Colonel Blount");
    await press(page, "Save the answer");
    await press(page, "Answer the next one");
    await page.getByRole("heading", { name: /^2\. / }).waitFor();
    await press(page, "Go to the next one");
    await page.getByRole("heading", { name: /^3\. / }).waitFor();
    await press(page, "Confirm the answers");
    expect(await page.locator("body").innerText()).not.toMatch(/discussion|See the questions/i);
  });

  it("withdraws the question of confirming when an answer changes behind it", async () => {
    const { page, colleague } = await discussing();
    await press(page, "Confirm the answers");
    await sees(page.getByRole("dialog"), "1. (blank)");
    await colleague.play("answer 1 Colonel Blount");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await press(page, "Confirm the answers");
    await sees(page.getByRole("dialog"), "1. Colonel Blount");
    await auditPage(page, "suspects-confirming");
  });

  it("asks calmly which of two was meant, and asks before throwing words away", async () => {
    const { page } = await discussing();
    await write(page, 1, "Miller or Blount");
    await press(page, "Save the answer");
    await sees(page.getByRole("status"), "That could mean Miss Miller or Colonel Blount. Name just one. ");
    expect(await page.getByRole("alert").count()).toBe(0);
    await press(page, "Discard");
    await press(page, "Go back");
    expect(await page.getByRole("textbox").inputValue()).toBe("Miller or Blount");
  });

  it("takes the first tap on Save after a name has been picked", async () => {
    const { page, me } = await discussing();
    await write(page, 1, "Mil");
    // This also brings the name out from behind the bar, so that the page need not scroll between the two taps.
    await button(page, "Miss Miller").click({ trial: true });
    const { x, y } = await button(page, "Save the answer").boundingBox();
    await press(page, "Miss Miller");
    await page.mouse.click(x + 10, y + 10);
    await expect.poll(async () => (await sheetOf(me)).answers[0]).toBe("Miss Miller");
  });
});

describe("the screen", () => {
  it("offers no lead to someone whose share is spent, and no pass to the last who can draw", async () => {
    const { id, page, colleague } = await begin(site, { options: { pack: "practice" } });
    await sees(bar(page), "You may draw 2 of them.");
    await follow(page, "Miss Miller");
    await sees(page.locator(".news .mine"), "You drew Miss Miller.");
    await agree(page, "Let others draw");
    await sees(page, "You have left your draws to the others.");
    await openTab(page, "Board");
    await tile(page, "The garden: lead").click();
    await sees(page, "A colleague can follow this lead.");
    expect(await button(page, "Follow this lead").count()).toBe(0);

    const other = await site.open(`/matches/${id}`, colleague);
    await press(other, "Go to the board");
    await sees(other, "Tap a gold lead.");
    expect(await button(other, "Let others draw").count()).toBe(0);
  });

  it("offers no change to a sealed sheet", async () => {
    const { page } = await discussing({ options: { ...PRACTICE, answerSheets: "INDIVIDUAL" } });
    await answer(page, 1, "Miss Miller");
    await agree(page, "Confirm the answers");
    await sees(page, "You have confirmed the answers.");
    expect(await page.getByRole("button", { name: /question \d/ }).count()).toBe(0);
  });

  it("says so when a colleague takes the lead that was picked", async () => {
    const { page, colleague } = await begin(site);
    await tile(page, "The garden").click();
    await colleague.play("draw 2");
    await sees(bar(page), "A colleague has just followed that lead.");
    expect(await button(page, "Follow this lead").count()).toBe(0);
  });

  it("stays where it is when a mark is overruled", async () => {
    const { page, me } = await begin(site, { seats: 1 });
    await me.play("answer 1 the runner-up");
    await playOn([me], inPhase("REVIEW"));
    await press(page, "See question 1");
    await button(page, "Count as right").click({ trial: true });
    await page.locator(".papers").evaluate((papers) => papers.scrollIntoView());
    const top = async () => Math.round((await page.locator(".filed-answer").boundingBox()).y);
    const before = await top();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await press(page, "Count as right");
    await sees(bar(page), "You have 5 of 15 points.");
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toContain("Right, overruled");
    expect(await top()).toBe(before);
  });

  it("asks a rival to agree to a change of mark, and offers no second dispute", async () => {
    const { page, players, colleague } = await begin(site, { options: { ...PRACTICE, answerSheets: "INDIVIDUAL" } });
    await colleague.play("answer 1 the runner-up");
    await playOn(players, inPhase("REVIEW"));
    await colleague.play("overrule 1 right");
    await sees(bar(page), `${colleague.name} asks to change a mark.`);
    await press(page, "See question 1");
    await sees(page, `${colleague.name} asked for it to count as right.`);
    await auditPage(page, "suspects-dispute");
    await agree(page, "Agree to the change");
    await sees(page, "Right, overruled");
    expect(await page.getByRole("button", { name: /^Count as/ }).count()).toBe(0);
  });
});

it.each([120, 200, 300])("makes one move of a double tap %i ms apart, at every prompt", async (gap) => {
  const { page, me, colleague } = await begin(site, { skipIntroduction: false });
  await slowConnection(page, gap / 2);
  const moves = [];
  page.on("request", (request) => request.url().endsWith("/moves") && moves.push(request.postDataJSON().move.suspects));

  /** Expects just the move of this kind, or none, and that no question has been opened unless `asks`. */
  async function twice(control, kind = undefined, asks = false) {
    const target = typeof control === "string" ? button(page, control) : control;
    const element = await target.elementHandle();
    await target.evaluate(watchPlaceOf, gap);
    await doubleTap(page, target, gap);
    await pause(gap + 300);
    if (!(await element.evaluate(({ isConnected }) => isConnected)))
      expect(await page.evaluate(() => window.takesSecondTap), `a tap after ${control}`).toBe(false);
    expect(moves.splice(0).flatMap(Object.keys), `${control}`).toEqual(kind ? [kind] : []);
    expect(await page.getByRole("dialog").count(), `${control}`).toBe(asks ? 1 : 0);
  }
  async function twiceAsked(name, kind) {
    await twice(name, undefined, true);
    await twice(button(page.getByRole("dialog"), name), kind);
  }
  async function twiceFollow(lead) {
    await openTab(page, "Board");
    await twice(tile(page, lead));
    await twice("Follow this lead", "draw");
  }

  await twice("Go to the board");
  await twiceFollow("Miss Miller");
  for (const card of [4, 5]) await colleague.play(`draw ${card}`);
  await sees(page, "1 more card");
  await twiceFollow("The teapot");
  await twice("Lay beside another card");
  await twice(tile(page, "Miss Miller"));
  await twice("Test the strips", "connect");
  await write(page, 1, "the runner-up");
  await twice("Save the answer", "answer");
  await write(page, 2, "the kitchen");
  await twice("Save answer 2", "answer");
  await colleague.play("confirm");
  await twiceAsked("Confirm the answers", "confirm");
  await twiceAsked("Let others draw", "pass");
  await playOn([me, colleague], ({ view }) => view.stage === 3 && view.phase === "DISCUSSION");
  await colleague.play("confirm");
  await sees(page, "Give your final answers");
  await twiceAsked("Confirm the answers", "confirm");
  await twice("See question 1");
  await twice("Count as right", "overrule");
  await colleague.play("accept");
  await twiceAsked("Accept the marks", "accept");
  await sees(page, "Case closed");

  const split = await discussing();
  await slowConnection(split.page, gap / 2);
  await openTab(split.page, "Answers");
  await doubleTap(split.page, button(split.page, "Answer alone from now on"), gap);
  expect((await sheetOf(split.me)).seats).toEqual([0, 1]);
  await doubleTap(split.page, button(split.page.getByRole("dialog"), "Answer alone from now on"), gap);
  await sees(split.page, "Your answers");
  expect(await sheetOf(split.me)).toMatchObject({ seats: [0], confirmed: [] });
});
