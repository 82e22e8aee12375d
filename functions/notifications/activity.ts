// Talk and other seats' moves, which go only to the webhooks that have asked for them.

import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { seatAt } from "../matches/model/match.ts";
import { remarksAfter } from "../matches/play/talk.ts";
import { eventsAfter } from "../matches/queries/events.ts";
import { asViewer, loadMatch } from "../matches/store/repository.ts";
import type { WebhookBody } from "../outbox/message.ts";
import { type Activity, enqueueDelivery } from "../outbox/outbox.ts";
import { findAccount } from "../players/accounts.ts";
import { endpointOwnersFor } from "./endpoint-owners.ts";
import { type Endpoint, endpointsOf } from "./endpoint-store.ts";

export async function fanOutActivity(context: Context, activity: Activity): Promise<void> {
  async function fanOut(owner: string): Promise<void> {
    const wanting = (await endpointsOf(context, owner).read()).filter((each) => !each.paused && wants(each, activity));
    await Promise.all(
      wanting.map(({ id }) => enqueueDelivery(context, { kind: "COPY", owner, endpoint: id, of: activity })),
    );
  }
  // The player's own are read with the list of their apps, so that a move which nobody wants costs no call of its own.
  const { player } = activity;
  const [owners] = await Promise.all([endpointOwnersFor(context, player), fanOut(player)]);
  await Promise.all(owners.filter((owner) => owner !== player).map(fanOut));
}

/** Undefined if the endpoint may not have it any more, or its player has blocked whoever spoke. */
export async function activityMessage(
  context: Context,
  activity: Activity,
  owner: string,
  endpoint: Endpoint,
): Promise<WebhookBody | undefined> {
  const { player, match: id, topic, after, last } = activity;
  const [loaded, owners, account] = await Promise.all([
    loadMatch(context, id),
    endpointOwnersFor(context, player),
    findAccount(context, player),
  ]);
  const isSeated = loaded && seatAt(loaded.match, activity.seat).holder === player;
  if (!isSeated || !account || !owners.includes(owner) || !wants(endpoint, activity)) return undefined;

  const seen = asViewer(assertDefined(loaded), player, id);
  const events = topic === "MOVES" ? (await eventsAfter(context, seen, seen.viewer, after, last - after)).items : [];
  const talk = topic === "TALK" ? (await remarksAfter(context, seen, after, last - after)).items : [];
  if (events.length + talk.length === 0) return undefined;
  const url = `${context.publicUrl}/v1/matches/${id}`;
  return {
    type: topic === "MOVES" ? "match.move" : "match.talk",
    data: { player, match: id, game: seen.match.game, seat: activity.seat, events, talk, url },
  };
}

function wants({ include = [] }: Endpoint, { topic }: Activity): boolean {
  return include.includes(topic);
}
