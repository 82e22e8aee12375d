import { expect, it } from "vitest";
import { started } from "../tournaments/club.ts";
import { auditPage, openTab, sees, sharedSite } from "./support.ts";

const site = sharedSite();
const server = { ...site, settle: () => site.advance("PT0S") };

async function afterRounds(rounds, size, request) {
  const event = await started(server, size, request);
  for (let round = 0; round < rounds; round++) for (const pairing of await event.open()) await event.concede(pairing);
  await server.settle();
  return site.open(`/tournaments/${event.id}`);
}

const outOfSight = (page) => page.locator(".table").evaluate((table) => table.scrollWidth - table.clientWidth);

it("ranks across the groups once the knockout is drawn, and fits every tie-break on a phone", async () => {
  const tiebreaks = ["BUCHHOLZ_CUT_1", "BUCHHOLZ", "SONNEBORN_BERGER", "HEAD_TO_HEAD"];
  const page = await afterRounds(2, 4, { format: "GROUPS_THEN_KNOCKOUT", rules: { tiebreaks } });
  await sees(page, "(group 2)");
  expect(await page.getByRole("rowheader").allTextContents()).toEqual(["1", "1", "3", "3"]);

  await page.getByLabel("Show the groups' tables").check();
  await sees(page, /^Group 2$/);
  await auditPage(page, "groups");
  await sees(page, /^\d( · \d){3}$/);
  expect(await outOfSight(page)).toBe(0);
});

it("draws both sides of a double knockout, and says that its second final may not be played", async () => {
  const page = await afterRounds(1, 4, { format: "DOUBLE_ELIMINATION" });
  await openTab(page, "Bracket");
  await sees(page, "After one defeat");
  await sees(page.getByRole("region", { name: "Final" }), "if needed");
  await auditPage(page, "double-bracket");
});
