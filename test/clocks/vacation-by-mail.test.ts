import { expect, it } from "vitest";
import { endVacation, startVacation, vacationsOf } from "../../functions/clocks/vacations.ts";
import { DAY, MINUTE } from "../../functions/lib/time.ts";
import { sharedServer } from "../support/server.ts";

const NOW = Date.UTC(2030, 5, 1);
const server = sharedServer({}, { now: () => NOW });
const at = (now, receivedAt = undefined) => ({ ...server.running().context, now: () => now, receivedAt });

it.each([
  ["from the mail's arrival", NOW - 3 * MINUTE, NOW - 3 * MINUTE],
  ["no earlier than an outage would have begun to count", NOW - 2 * DAY, NOW - 10 * MINUTE],
  ["now, if the mail server's clock is ahead", NOW + MINUTE, NOW],
])("starts a vacation %s", async (_, receivedAt, from) => {
  const { id } = await server.signIn();
  await startVacation(at(NOW, receivedAt), id, "P2D");
  expect(await vacationsOf(at(NOW), id)).toEqual([{ from, to: from + 2 * DAY }]);
});

it("does not reach back into the last vacation", async () => {
  const { id } = await server.signIn();
  await startVacation(at(NOW - DAY), id, "P2D");
  await endVacation(at(NOW - MINUTE), id);
  await startVacation(at(NOW, NOW - 3 * MINUTE), id, "P2D");
  expect((await vacationsOf(at(NOW), id))[1].from).toBe(NOW - MINUTE);
});
