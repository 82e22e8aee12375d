import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { HOUR, MINUTE, SECOND, timestamp } from "../lib/time.ts";
import type { Message, WebhookBody } from "../outbox/message.ts";
import { type EndpointDelivery, enqueue, enqueueDelivery, type OutboxItem } from "../outbox/outbox.ts";
import { recordPlayerReached } from "../outbox/unannounced.ts";
import { findAccount } from "../players/accounts.ts";
import { activityMessage } from "./activity.ts";
import type { DeliveryResult } from "./channels/delivery-result.ts";
import { claimPromptNotice } from "./dedupe.ts";
import {
  blockingStreak,
  type FailureStreak,
  healthRecord,
  RETRY_WINDOW,
  streakAfter,
  withAttempt,
} from "./endpoint-health.ts";
import { postOncePerChat } from "./endpoint-sharing.ts";
import { type Endpoint, endpointsOf, isLive, liveEndpoints } from "./endpoint-store.ts";
import { quietUntil } from "./preferences.ts";
import { resolveNotice } from "./resolve-notice.ts";
import { messageId, sendToEndpoint } from "./send.ts";

const MIN_WAIT = 5 * SECOND;
const MAX_WAIT = 4 * HOUR;
const MAX_JITTER = 0.2;

const KIND_NAMES: Record<Endpoint["kind"], string> = {
  WEBHOOK: "webhook",
  DISCORD: "Discord webhook",
  SLACK: "Slack webhook",
  PUSH: "push subscription",
};

export async function fanOutToEndpoints(context: Context, owner: string, of: EndpointDelivery["of"]): Promise<void> {
  const endpoints = (await liveEndpoints(context, owner)).filter(({ paused }) => !paused);
  await Promise.all(endpoints.map(({ id }) => enqueueDelivery(context, { kind: "COPY", owner, endpoint: id, of })));
}

/** Returns when to retry, unless the notice has been delivered or is no longer worth delivering. */
export async function deliverToEndpoint(
  context: Context,
  delivery: OutboxItem<EndpointDelivery>,
): Promise<number | undefined> {
  const { owner, endpoint: id, of } = delivery.content;
  const endpoint = (await endpointsOf(context, owner).read()).find((each) => each.id === id);
  if (!endpoint || endpoint.paused || !(await isLive(context, endpoint))) return undefined;
  if (of.kind === "EVENT") return attemptDelivery(context, delivery, endpoint, of);
  if (of.kind === "ACTIVITY") {
    const message = await activityMessage(context, of, owner, endpoint);
    return message && attemptDelivery(context, delivery, endpoint, message);
  }

  const resolved = await resolveNotice(context, of);
  if (!resolved?.endpointOwners.includes(owner)) return undefined;
  // Muting, quiet hours and deduplication are for people. A webhook gets every event, at any hour.
  if (endpoint.kind !== "WEBHOOK") {
    if (resolved.isMuted) return undefined;
    const quietEnd = quietUntil(resolved.preferences, context.now(), resolved.deadline);
    if (quietEnd !== undefined) return quietEnd;
    if (!(await claimPromptNotice(context, delivery, resolved, id))) return undefined;
  }
  return attemptDelivery(context, delivery, endpoint, resolved.message, resolved.promptKey);
}

async function attemptDelivery(
  context: Context,
  delivery: OutboxItem<EndpointDelivery>,
  endpoint: Endpoint,
  message: Message | WebhookBody,
  promptKey?: string,
): Promise<number | undefined> {
  const blocking = await blockingStreak(context, endpoint);
  if (blocking) return blocking.off ? notifySwitchedOff(context, endpoint, blocking) : blocking.notBefore;

  const { id, postedAt } = delivery;
  const meta = { id: messageId(context, id), postedAt };
  const send = (): Promise<DeliveryResult> => sendToEndpoint(context, endpoint, message, meta);
  const outcome = await ("bulletin" in message
    ? postOncePerChat(context, delivery, endpoint, message.bulletin, send)
    : send());
  if (!outcome) return context.now() + MIN_WAIT;
  if (promptKey && outcome.kind === "DELIVERED") await recordPlayerReached(context, promptKey);
  const at = context.now();
  const retryAt = await retryTime(context, id, outcome, at);
  const result = { message: meta.id, type: message.type, at, outcome };
  const { trouble: streak } = await healthRecord(context, endpoint).update((health) => {
    const next = streakAfter(health, endpoint, result);
    return { ...withAttempt(health, { ...result, retryAt: next?.off ? undefined : retryAt }), trouble: next };
  });
  return streak?.off ? notifySwitchedOff(context, endpoint, streak) : retryAt;
}

/** Each wait is as long as the message has been failing, so they double. A Retry-After overrides that. */
async function retryTime(
  { store }: Context,
  id: string,
  outcome: DeliveryResult,
  now: number,
): Promise<number | undefined> {
  if (outcome.kind === "DELIVERED" || outcome.kind === "GONE") return undefined;
  const updated = await store.outbox.update<{ failedAt: number }>(
    { id },
    { change: "SET #failedAt = if_not_exists(#failedAt, :now)", values: { now } },
  );
  const failingFor = now - assertDefined(updated).failedAt;
  if (failingFor >= RETRY_WINDOW) return undefined;
  if (outcome.retryAfter !== undefined) return now + Math.max(outcome.retryAfter, SECOND);
  // Spreads out messages that failed together, as Standard Webhooks recommends. A sweep cannot keep shorter waits apart.
  const jitter = failingFor > MINUTE ? (store.keys.digest("jitter", id).readUInt8(0) / 0xff) * MAX_JITTER : 0;
  return now + Math.min(Math.max(Math.round(failingFor * (1 + jitter)), MIN_WAIT), MAX_WAIT);
}

/** Every delivery that finds the endpoint off enqueues this under one id, so a crash cannot lose the mail. */
async function notifySwitchedOff(
  context: Context,
  endpoint: Endpoint,
  { run, since, off }: FailureStreak,
): Promise<undefined> {
  const { id, kind, url, label, keeper } = endpoint;
  const account = await findAccount(context, keeper);
  if (!account) return;
  await enqueue(context, {
    kind: "NOTE",
    id: `switched-off/${id}/${run}`,
    to: account.address,
    player: keeper,
    subject: `Your Poisonpen ${KIND_NAMES[kind]} has been switched off`,
    paragraphs: [
      `Nothing has reached your ${KIND_NAMES[kind]} ${label ? `"${label}" ` : ""}at ${new URL(url).host} since ${timestamp(since)}, and nothing more will be sent to it.`,
      `The last attempt ended: ${off}`,
      `Its id is ${id}. Once it is mended, ping it and enable it again, or add another in its place.`,
    ],
  });
}
