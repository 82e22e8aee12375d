import { expect, it } from "vitest";
import { auditPage, bar, openTab, press, sees, sharedSite } from "./support.ts";
import { leaveIntroduction } from "./suspects-support.ts";

const site = sharedSite();

it("sends a latecomer to the unread cards, and opens each at its top on a small phone", async () => {
  const { id, players } = await site.startMatch({ game: "suspects", options: { drawShares: false } });
  for (let draws = 0; draws < 8; draws++) await players[1].play();
  const page = await site.open(`/matches/${id}`, players[0]);
  await leaveIntroduction(page);
  await auditPage(page, "suspects-latecomer");
  await page.setViewportSize({ width: 320, height: 640 });
  await press(bar(page), /^Read the \d+ unread cards first/);
  for (let read = 0; read < 4; read++) {
    await press(page, /^Next unread/);
    await expect.poll(async () => (await page.locator(".case-card h2").boundingBox()).y).toBeGreaterThan(40);
  }
});

it("shows the cards when the filter for leads would show nothing", async () => {
  const { id, players } = await site.startMatch({ game: "suspects", seats: 1, options: { pack: "practice" } });
  const page = await site.open(`/matches/${id}`, players[0]);
  await leaveIntroduction(page);
  await press(page, "Leads");
  const hasLeads = async () => (await players[0].see()).view.dossier.leads.some(({ status }) => status === "OPEN");
  while (await hasLeads()) await players[0].play();
  await sees(bar(page), /Answer the questions|final answers/);
  await openTab(page, "Board");
  await page.getByRole("button", { name: "All", pressed: true }).waitFor();
  expect(await page.locator(".tile, .piles").count()).toBeGreaterThan(0);
});
