import { expect, it } from "vitest";
import { YORIKO } from "../games/berwick/support.ts";
import { sharedServer } from "../support/server.ts";
import { addAppWebhook, newApp } from "./support.ts";

const server = sharedServer();

/** A match that has begun, and an app with a webhook that the players in these seats have allowed. */
async function matchWithApp(seats, setting = {}) {
  const [app, { id, players }] = [await newApp(server), await server.startMatch(setting)];
  for (const seat of seats) await app.connect(players[seat].email);
  return { id, players, hook: await addAppWebhook(app) };
}

it.each([[[]], [[0]], [[0, 1]]])("tells an app of the seats %j, which have allowed it, and no other", async (seats) => {
  const { players, hook } = await matchWithApp(seats);
  await players[1].play("resign");
  await server.advance("PT0S");
  const events = hook.received.map(({ type, data }) => `${type} ${data.player}`);
  expect(events.toSorted()).toEqual(seats.map((seat) => `match.result ${players[seat].id}`).toSorted());
});

it.each([
  ["retries for a player who still allows the app", false, 1],
  ["sends not even a retry once the player has revoked the app", true, 0],
])("%s", async (_, revokes, arrivals) => {
  const { players, hook } = await matchWithApp([0]);
  hook.answer(500);
  await players[1].play("resign");
  await server.advance("PT0S");
  expect(hook.requests).toHaveLength(1);

  const [grant] = (await players[0].call("tokens", { kind: "APP" })).items;
  if (revokes) await players[0].call("revokeToken", { id: grant.id });
  await server.advance("PT1H");
  expect(hook.received).toHaveLength(arrivals);
});

it("tells an investigator's app the same of twin matches with different murders", async () => {
  const received = [];
  for (const murder of [YORIKO, "murder random"]) {
    const { id, players, hook } = await matchWithApp([0], { seed: "twins", options: { firstInvestigator: 0 } });
    await players[0].play(YORIKO);
    await players[1].play(murder);
    await server.advance("PT0S");
    const bodies = hook.received.map(({ type, data }) => ({ type, ...data, deadline: data.deadline !== null }));
    received.push(JSON.stringify(bodies).replaceAll(id, "MATCH").replaceAll(players[0].id, "PLAYER"));
  }
  expect(received[0]).toContain("match.turn");
  expect(received[1]).toBe(received[0]);
});
