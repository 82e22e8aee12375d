import { expect, it } from "vitest";
import { barePack } from "../games/suspects/support.ts";
import { playOn } from "../support/client.ts";
import { started } from "../tournaments/club.ts";
import { auditPage, bar, expectOneScreen, MARKUP, openTab, press, sees, sharedSite, tabTo } from "./support.ts";
import { agree, answer, begin, expectTwoScreens, follow, PRACTICE, readOn, tile } from "./suspects-support.ts";

const site = sharedSite();

async function stripsApart(page) {
  const [one, other] = await Promise.all((await page.locator(".laid .strips").all()).map((each) => each.boundingBox()));
  return Math.abs(one.y - other.y);
}

it("plays a case alone, from its introduction to a result", async () => {
  const { page } = await begin(site, { seats: 1, skipIntroduction: false });
  await sees(page, "Little Sopping flower show");
  await sees(page, "1. Who destroyed the marrow?");
  await auditPage(page, "suspects-opening");
  await press(page, "Go to the board");
  await sees(page.getByRole("note"), "Gold cards are leads");
  await auditPage(page, "suspects-board");

  for (const lead of ["Miss Miller", "Colonel Blount", "The kitchen"]) await follow(page, lead);
  await sees(page, "You have found 2 of the 3 that unlock a hidden card.");
  await sees(bar(page), "1 more card, then you answer the questions.");
  await follow(page, "The teapot");
  await sees(page, "Strips: green at the right.");
  await auditPage(page, "suspects-card");

  await press(page, "Lay beside another card");
  await tile(page, "Colonel Blount").click();
  await press(page, "Test the strips");
  await sees(page, "The strips do not fit.");
  expect(await stripsApart(page)).toBeGreaterThan(40);
  await auditPage(page, "suspects-misfit");
  await press(page, "Try another");
  await tile(page, "Colonel Blount: no fit").waitFor();
  await tile(page, "Miss Miller").click();
  await press(page, "Test the strips");
  await sees(page, "The fingerprint on the teapot is Miss Miller's.");
  expect(await stripsApart(page)).toBe(0);
  await auditPage(page, "suspects-compare");

  await sees(bar(page), "A right answer now is worth 5 points");
  await press(page, "See the questions");
  await sees(page, "The best possible score is 15.");
  await press(page, "Answer question 1");
  await press(page, "Miss Miller");
  await auditPage(page, "suspects-answer");
  await press(page, "Save the answer");
  await answer(page, 3, "A tool for nuts");
  await sees(page, "This names nothing met so far");
  await auditPage(page, "suspects-discussion");
  await agree(page, "Confirm the answers");

  for (const lead of ["The garden", "The garage"]) await follow(page, lead);
  await press(page, "Next unread: Plan of the vicarage");
  await expect.poll(() => page.locator(".drawing").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await sees(bar(page), "A right answer now is worth 4 points");
  await answer(page, 2, "the motor house");
  await sees(page, "The referee reads this as the garage.");
  await agree(page, "Confirm the answers");
  for (const lead of ["Zoë, the maid", "The Vicar"]) await follow(page, lead);
  await sees(bar(page), "Give your final answers");
  await agree(page, "Confirm the answers");

  await sees(page, "could not face a tenth second prize");
  await auditPage(page, "suspects-story");
  await press(page, "See question 3");
  await press(page, "Count as right");
  await sees(page, "Right, overruled");
  await sees(page, "You had all the cards that show it by the end of stage 3.");
  await auditPage(page, "suspects-marks");
  await agree(page, "Accept the marks");
  await sees(page, "You win.");
  await sees(page, "14 of 15 points");
  expect(await page.locator(".stamp:visible", { hasText: /solved/i }).count()).toBe(1);
  await auditPage(page, "suspects-closed");
});

it("can be played with the keyboard alone", async () => {
  const { page, me } = await begin(site, { seats: 1, skipIntroduction: false });
  async function key(name, within = page) {
    await tabTo(page, within.getByRole("button", { name }));
    await page.keyboard.press("Enter");
  }
  async function keyTwice(name) {
    await key(name);
    await key(name, page.getByRole("dialog"));
  }
  await key("Go to the board");
  await key(/^Miss Miller/);
  await key("Follow this lead");
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toContain("second in marrows");

  await playOn([me], ({ view }) => view.stage === 3 && view.phase === "DISCUSSION");
  await sees(page, "Give your final answers");
  await key("Lay beside another card");
  await key(/^The teapot/);
  await key("Test the strips");
  await sees(page, "The strips fit.");
  await key("See the questions");
  await key("Answer question 1");
  await tabTo(page, page.getByRole("textbox"));
  await page.keyboard.type("Miller");
  await page.keyboard.press("Enter");
  await sees(page, "The referee reads this as Miss Miller.");
  await keyTwice("Confirm the answers");
  await keyTwice("Accept the marks");
  await sees(page, "You win.");
});

it("shows a latecomer the introduction first, and what is unread on every device", async () => {
  const { id, players } = await site.startMatch({ game: "suspects", options: { drawShares: false } });
  const [me, colleague] = players;
  for (let drawn = 0; drawn < 15; drawn++) await colleague.play();
  await colleague.play(`say ${MARKUP}`);
  const { title, cards, documents } = (await me.see()).view.dossier;
  const page = await site.open(`/matches/${id}`, me);
  await page.getByRole("heading", { name: title }).waitFor();
  await sees(page, `${colleague.name} drew 15 cards`);
  await page.getByRole("tab", { name: "Thread 1 new" }).waitFor();
  await auditPage(page, "suspects-latecomer");

  await press(page, "Scroll down");
  await sees(bar(page), "This is page 1 of 2.");
  const foot = await page.locator(".paged").boundingBox();
  expect(foot.y + foot.height).toBeLessThanOrEqual((await bar(page).boundingBox()).y);
  await press(page, "Read on");
  for (const line of ["What you must find out", /^1\. /, /^5\. /]) await sees(page, line);
  await page.getByRole("button", { name: /^Next unread/ }).click();
  await openTab(page, "Board");
  await auditPage(page, "suspects-unread");
  await press(page, /^People \(/);
  await page
    .getByRole("button", { name: /^Pencil mark/ })
    .first()
    .click();
  await openTab(page, "Thread");
  await sees(page.getByRole("tabpanel"), MARKUP);
  await auditPage(page, "suspects-thread");
  await expect.poll(async () => (await me.call("matchAnnotations", { id })).opened, { timeout: 5000 }).toHaveLength(3);

  const other = await site.open(`/matches/${id}`, me);
  await other.getByRole("tab", { name: `Board ${cards.length + documents.length - 1} new` }).waitFor();
  await other.getByRole("tab", { name: "Thread", exact: true }).waitFor();
  await press(other, "People");
  await other.getByRole("button", { name: /^Pencil mark.*ruled out/ }).waitFor();
});

it("marks as unread the cards that a stand-in drew", async () => {
  const clock = { perTurn: "P1D", onTimeout: "STAND_IN" };
  const { id, players } = await site.startMatch({ game: "suspects", seats: 1, options: PRACTICE, clock });
  await players[0].play("draw 3");
  await site.advance("PT36H");
  const page = await site.open(`/matches/${id}`, players[0]);
  await press(page, "Go to the board");
  await tile(page, "The garden: unread").waitFor();
  await page.getByRole("button", { name: "Miss Miller", exact: true }).waitFor();
});

it.each(["blue-pencil", "salt-goose", "snow-lying"])("keeps to two screens late in %s", async (pack) => {
  const { page, me, colleague } = await begin(site, { options: { pack } });
  await colleague.play(`say ${"A long thought. ".repeat(120)}`);
  const { view } = await playOn([me, colleague], ({ view }) => view.stage === 3 && view.phase === "DISCUSSION");
  for (const question of view.dossier.questions.keys())
    await colleague.play(`answer ${question + 1} "${"Something else ".repeat(13)}"`);
  await sees(page, "(5 of 5 so far)");
  await expectOneScreen(page);
  await auditPage(page, `suspects-late-${pack}`);

  await page.setViewportSize({ width: 1280, height: 800 });
  await page.getByRole("tab", { name: "Sheet" }).click();
  expect(await page.locator(".board .tile:visible").count()).toBeGreaterThan(view.dossier.cards.length);
  expect(await page.locator(".board .tile:not(:visible)").count()).toBe(0);
  await page.setViewportSize({ width: 360, height: 740 });
  await openTab(page, "Answers");
  await press(page, "Change question 1");
  await expectTwoScreens(page);

  await playOn([me, colleague], ({ view }) => view.phase === "REVIEW");
  await press(page, /^See (the story|question)/);
  await press(page, /^Q1/);
  await expectOneScreen(page);
  await playOn([me, colleague]);
  await sees(page, "Case closed");
  await expectOneScreen(page);
});

it("turns the pages of an uploaded case's longest texts, and loses none of their words", async () => {
  const words = (count) => Array.from({ length: count }, (_, index) => `word${index}`).join(" ");
  const title = `${MARKUP} ${"W".repeat(50)}`;
  const cards = { 1: { title, kind: "person", text: "x".repeat(2000) }, 2: {}, 3: {} };
  const text = barePack([1, 2, 3], cards, { introduction: { text: words(1300), leads: [1, 2, 3] } });
  const me = await site.signIn();
  const options = { pack: (await me.call("uploadPack", { text })).id };
  const { id } = await me.call("createMatch", { game: "suspects", opponents: [], options });
  const page = await site.open(`/matches/${id}`, me);
  await sees(page, "word0");
  expect((await readOn(page)).replace(/\s+/g, " ")).toContain(words(1300));

  await follow(page, title);
  expect((await readOn(page)).replace(/\s/g, "")).toContain("x".repeat(2000));
  await expectOneScreen(page);
  await auditPage(page, "suspects-uploaded");
});

it("shows an onlooker nothing of the case, and replays it card by card for a detective", async () => {
  const { id, players } = await site.startMatch({
    game: "suspects",
    seats: 1,
    options: { ...PRACTICE, spectators: true },
  });
  const onlooker = await site.open(`/matches/${id}`, await site.signIn());
  await sees(onlooker, "Only the detectives see the case");
  await auditPage(onlooker, "suspects-onlooker");

  await playOn(players);
  const page = await site.open(`/matches/${id}/replay`, players[0]);
  await openTab(page, "Card");
  await sees(page, "Little Sopping flower show");
  await press(page, "Forward");
  await sees(page, "The marrow lies on its straw");
  await auditPage(page, "suspects-replay");
  await page.getByRole("slider").press("End");
  await openTab(page, "Solution");
  await sees(page, "could not face a tenth second prize");
});

it("offers the cases with their blurbs, marks the one that has been played, and deals the one picked", async () => {
  const me = await site.signIn();
  await me.call("createMatch", { game: "suspects", options: { pack: "practice" } });
  await site.settle();
  const [, { title, blurb }] = await me.call("cases");
  const page = await site.open("/new", me);
  await page.getByRole("radio", { name: /^Suspects/ }).check();
  await sees(page, blurb);
  await page.getByRole("radio", { name: /Marrow Played About 10 minutes/ }).waitFor();
  await auditPage(page, "suspects-cases");
  expect(await page.locator("details").getByText(blurb).count()).toBe(0);
  await page.getByRole("radio", { name: title }).check();
  await press(page, "Remove this seat");
  await press(page, "Open the case");
  await page.getByRole("heading", { name: title }).waitFor();
});

it("lets an organiser judge a doubtful answer", async () => {
  const event = await started(site, 1, { game: "suspects", format: "SHARED_CASE", options: { pack: "practice" } });
  const seats = event.seatsAt((await event.pairings())[0]);
  await seats[0].play("answer 1 the runner-up");
  await playOn(seats);
  await site.settle();
  const page = await site.open(`/tournaments/${event.id}`, event.organiser);
  await openTab(page, "Rounds");
  await sees(page, "with 1 answer for an organiser to judge");
  await press(page, "Marks");
  await sees(page, "The author's answer: Miss Miller.");
  await auditPage(page, "suspects-organiser-marks");
  await press(page, "Count as right");
  await sees(page, "Right, overruled");
  expect((await event.standings())[0].points).toBe(5);
});
