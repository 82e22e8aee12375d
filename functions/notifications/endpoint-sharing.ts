import type { Context } from "../context/context.ts";
import { epochSeconds, HOUR } from "../lib/time.ts";
import { matchNoticeKey } from "../outbox/match-notice.ts";
import type { PlainMessage } from "../outbox/message.ts";
import { type EndpointDelivery, type OutboxItem, TOMBSTONE_LIFE } from "../outbox/outbox.ts";
import { WORKER_TIMEOUT } from "../storage/work-queue.ts";
import type { DeliveryResult } from "./channels/delivery-result.ts";
import { discordDestination } from "./channels/discord.ts";
import { slackDestination } from "./channels/slack.ts";
import type { Endpoint } from "./endpoint-store.ts";

type PostRow = { postedAt: number; status?: number; detail?: string };

/** Copies that were queued further apart than this tell of different events, such as two forfeits in one match. */
const SAME_EVENT_WITHIN = HOUR;

/**
 * Runs `post`, unless the endpoint is a chat that already has this message through another endpoint. Then the result is
 * that post's, so that no owner can tell from their log that the URL is shared. Only a success counts for the others, so
 * nobody silences them by failing, pausing or deleting. Undefined while another delivery is posting it.
 */
export async function postOncePerChat(
  { store, now }: Context,
  { id, postedAt, content }: OutboxItem<EndpointDelivery>,
  endpoint: Endpoint,
  bulletin: PlainMessage,
  post: () => Promise<DeliveryResult>,
): Promise<DeliveryResult | undefined> {
  if (endpoint.kind !== "DISCORD" && endpoint.kind !== "SLACK") return post();
  const chat = endpoint.kind === "DISCORD" ? discordDestination(endpoint.url) : slackDestination(endpoint.url);
  const { title, text, url } = bulletin;
  const digest = store.keys.digest("chat post", endpoint.kind, chat, eventOf(content.of), title, text, url);
  const key = { id: `chat-post/${digest.toString("hex", 0, 16)}` };

  const [earliest, latest] = [postedAt - SAME_EVENT_WITHIN, postedAt + SAME_EVENT_WITHIN];
  const row = { takenBy: id, postedAt, expiresAt: epochSeconds(now() + TOMBSTONE_LIFE) };
  const isFree = "attribute_not_exists(#status) AND (#takenBy = :id OR #heldUntil <= :now)";
  const when = `attribute_not_exists(#id) OR #postedAt < :earliest OR #postedAt > :latest OR (${isFree})`;
  const values = { id, now: now(), earliest, latest };
  if (!(await store.outbox.put(key, { ...row, heldUntil: now() + WORKER_TIMEOUT }, { when, values }))) {
    const { status, detail = "" } = (await store.outbox.get<PostRow>(key)) ?? {};
    return status === undefined ? undefined : { kind: "DELIVERED", status, detail };
  }

  const result = await post();
  const ending = result.kind === "DELIVERED" ? { status: result.status, detail: result.detail } : { heldUntil: 0 };
  await store.outbox.put(key, { ...row, ...ending }, { when: "#takenBy = :id", values });
  return result;
}

/** What happened, without who is told of it. It keeps a later message with the same words apart from an earlier one. */
function eventOf(notice: EndpointDelivery["of"]): string {
  switch (notice.kind) {
    case "EVENT":
      return notice.id;
    case "NEWS":
      // A tournament tells its entrants in batches, whose ids differ only in their last number.
      return notice.id.replace(/^(errand\/.+)\/\d+$/, "$1");
    case "ACTIVITY":
      throw new Error("No chat can ask for moves or talk.");
    case "RESULT":
    case "CALLED_OFF":
      return [notice.match, ...matchNoticeKey({ ...notice, seat: 0 })].join("/");
    default:
      return [notice.match, ...matchNoticeKey(notice)].join("/");
  }
}
