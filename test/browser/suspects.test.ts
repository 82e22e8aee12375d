import { expect, it } from "vitest";
import { playOn } from "../support/client.ts";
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

  await page.getByLabel("Who destroyed the marrow?").fill("Miss Miller");
  await page.getByLabel("With what?").fill("A tool for nuts");
  await page.reload();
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
