import { onTestFinished } from "vitest";
import { nextDaily } from "../../functions/clocks/running-time.ts";
import { enqueue } from "../../functions/outbox/outbox.ts";
import { seated } from "../support/client.ts";
import { pushReceiver, receiver, webhookReceiver } from "../support/receivers.ts";

/** A clock that moves only when the sandbox is told to move it. */
export const FROZEN_CLOCK = { now: () => Date.UTC(2030, 0, 7, 12) };

/** Seat 0 is mailed its first turn when seat 1 joins. */
export const OPTIONS = { firstInvestigator: 0, maxRounds: 2 };

const RECEIVERS = {
  WEBHOOK: () => webhookReceiver(),
  DISCORD: () => receiver(),
  SLACK: () => receiver(),
  PUSH: async (player) => pushReceiver((await player.call("notifications")).pushKey),
};

/** A mock receiver on loopback, added as one of the player's endpoints. The caller must close it. */
export async function openEndpointReceiver(player, kind, more = {}) {
  const peer = await RECEIVERS[kind](player);
  const endpoint = await player.call("createEndpoint", { url: peer.url, kind, keys: peer.subscription?.keys, ...more });
  peer.trust?.(endpoint.secret);
  const { id } = endpoint;
  return {
    ...peer,
    ...endpoint,
    state: async () => (await player.call("endpoint", { id })).status,
    log: async () => (await player.call("endpointDeliveries", { id })).items,
  };
}

export async function endpointReceiver(player, kind = "WEBHOOK", more = {}) {
  const peer = await openEndpointReceiver(player, kind, more);
  onTestFinished(peer.close);
  return peer;
}

let newsCount = 0;

export async function sendNews(server, player, subject, more = {}) {
  const news = { kind: "NEWS", id: `${++newsCount}`, player: player.id, subject, paragraphs: [`About ${subject}.`] };
  await enqueue(server.running().context, { ...news, ...more });
  await server.running().workers.quiet();
}

export function advanceTo(server, time, timeZone = "UTC") {
  const now = server.running().context.now();
  return server.advance(`PT${(nextDaily(now, time, timeZone) - now) / 1000}S`);
}

export async function subjects(player) {
  return (await player.letters()).map(({ subject }) => subject);
}

/** A match that has just come to wait on `host`. `before` runs between the invitation and its acceptance. */
export async function matchWaitingOn(server, host, { before = async (_id) => {}, ...more } = {}) {
  const guest = await server.signIn();
  const request = { game: "berwick", opponents: [{ player: guest.id }], options: OPTIONS, ...more };
  const { id } = await host.call("createMatch", request);
  await before(id);
  await guest.call("joinMatch", { id });
  await server.running().workers.quiet();
  return { ...seated(host, id), matchId: id };
}
