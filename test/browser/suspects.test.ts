import { expect, it } from "vitest";
import { playOn } from "../support/client.ts";
import { started } from "../tournaments/club.ts";
import { auditPage, MARKUP, openTab, press, sees, sharedSite } from "./support.ts";

const site = sharedSite();

async function follow(page, lead) {
  await page.getByRole("radio", { name: lead }).check();
  await press(page, "Follow this lead");
  await page.getByRole("radio", { name: lead }).waitFor({ state: "detached" });
}

it("works a case to its first checkpoint, through the discussion, and on to the reveal", async () => {
  const options = { pack: "practice", drawShares: false };
  const { id, players } = await site.startMatch({ game: "suspects", seats: 2, options });
  const [me, colleague] = players;
  const page = await site.open(`/matches/${id}`, me);
  await sees(page, "Little Sopping flower show");
  await auditPage(page, "suspects-opening");

  for (const lead of ["Miss Miller", "Colonel Blount", "The kitchen"]) await follow(page, lead);
  await sees(page, "3 of 4 cards to the next discussion");
  await openTab(page, "Thread");
  await page.getByLabel("Write to the team").fill(MARKUP);
  await press(page, "Send");
  await colleague.play("say The teapot next");
  await sees(page.getByRole("tabpanel"), MARKUP);
  await sees(page.getByRole("tabpanel"), "The teapot next");
  await auditPage(page, "suspects-thread");
  await follow(page, "The teapot");

  await openTab(page, "Compare");
  await page.getByLabel("Left", { exact: true }).selectOption("22. The teapot (green, right)");
  await page.getByLabel("Right", { exact: true }).selectOption("4. Colonel Blount (green, left)");
  await press(page, "See whether they fit");
  await sees(page, "Nothing fits.");
  await page.getByLabel("Right", { exact: true }).selectOption("3. Miss Miller (green, left)");
  await press(page, "See whether they fit");
  await sees(page.getByRole("tabpanel"), "The fingerprint on the teapot is Miss Miller's.");

  await page.getByLabel("Who destroyed the marrow?").fill("Miller or Blount");
  await press(page, "Confirm the answers");
  await sees(page, "That could mean Miss Miller or Colonel Blount.");
  await page.getByLabel("Or pick for question 1").selectOption("Miss Miller");
  await page.getByLabel("With what?").fill("A tool for nuts");
  await page.reload();
  await press(page, "Confirm the answers");
  await sees(page, "This names nothing met so far");
  expect((await me.see()).view.dossier.sheet.confirmed).toEqual([]);
  await auditPage(page, "suspects-discussion");
  await press(page, "Confirm the answers");
  await sees(page, `Waiting for ${colleague.name}`);
  await colleague.play("confirm");
  await sees(page, "Stage 2");
  expect((await me.see()).view.dossier.sheet.filed).toEqual([["Miss Miller", "", "A tool for nuts"]]);

  await playOn(players, ({ view }) => view.phase === "REVIEW");
  await sees(page, "could not face a tenth second prize");
  await openTab(page, "Documents");
  await expect.poll(() => page.locator(".drawing").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await auditPage(page, "suspects-reveal");
  await sees(page, "Doubtful");
  await press(page, "Count as right");
  await sees(page, "Right, overruled");
  await press(page, "Accept the marks");
  await sees(page, `Waiting for ${colleague.name}`);
  await colleague.play("accept");
  await sees(page, `${me.name}: 10 points.`);
});

it("keeps the introduction, and then the card chosen, in sight beside the cards that they force", async () => {
  const card = (number, more = {}) => ({
    number,
    kind: "place",
    title: `Room ${number}`,
    text: `Text ${number}.`,
    ...more,
  });
  const pack = JSON.stringify({
    title: "The Forced Hand",
    detective: "Nanny",
    checkpoints: [5, 6],
    introduction: { text: "A bun is missing.", draws: [1, 2], leads: [3, 5, 6, 7] },
    questions: [
      { ask: "Who?", answer: "Tom", keywords: [["Tom"]], wrong: ["Rex"], support: [3], reasoning: "Crumbs." },
    ],
    symbols: [{ name: "crumb", needed: 1, unlocks: 4, forced: true }],
    cards: [card(1), card(2), card(3, { symbols: ["crumb"] }), card(4), card(5), card(6), card(7)],
    solution: "Tom.",
  });
  const me = await site.signIn();
  const options = { pack: (await me.call("uploadPack", { text: pack })).id };
  const { id } = await me.call("createMatch", { game: "suspects", opponents: [], options });
  const page = await site.open(`/matches/${id}`, me);
  const movePanel = page.getByRole("region", { name: "Your move" });
  const visibleProse = () => movePanel.locator(".prose").allTextContents();

  await expect.poll(visibleProse, { timeout: 10_000 }).toEqual(["A bun is missing.", "Text 1.", "Text 2."]);
  await follow(page, "Room 3");
  expect(await visibleProse()).toEqual(["Text 3.", "Text 4."]);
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
  await page.getByRole("radio", { name: title }).check();
  await press(page, "Remove this seat");
  await press(page, "Open the case");
  await page.getByRole("region", { name: "Your move" }).getByRole("heading", { name: title }).waitFor();
});

it("asks a rival to agree to a change of mark", async () => {
  const options = { pack: "practice", answerSheets: "INDIVIDUAL" };
  const { id, players } = await site.startMatch({ game: "suspects", seats: 2, options });
  const [me, rival] = players;
  await rival.play("answer 1 the runner-up");
  await playOn(players, ({ view }) => view.phase === "REVIEW");
  await rival.play("overrule 1 right");
  const page = await site.open(`/matches/${id}`, me);
  await sees(page, `${rival.name} asked for it to count as right.`);
  await auditPage(page, "suspects-dispute");
  await press(page, "Agree to the change");
  await sees(page, "Right, overruled");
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
