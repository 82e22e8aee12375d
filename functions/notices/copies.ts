import { listenersTo } from "../access/listeners.ts";
import type { Outcome } from "../channels/outcome.ts";
import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { findAccount } from "../players/accounts.ts";
import { HOUR, SECOND, timestamp } from "../time.ts";
import { announcementOf } from "./announcement.ts";
import { takesCall } from "./calls.ts";
import { type Endpoint, endpointsOf, isLive, liveEndpoints } from "./endpoint.ts";
import { healthOf, obstacleTo, PATIENCE, type Trouble, troubleAfter, withLogged } from "./health.ts";
import type { Message } from "./message.ts";
import { type Copy, type Delivery, post, postCopy } from "./outbox.ts";
import { quietUntil } from "./preferences.ts";
import { messageId, send } from "./requests.ts";
import { noteReached } from "./unannounced.ts";

const SHORTEST_WAIT = 5 * SECOND;
const LONGEST_WAIT = 4 * HOUR;

const NAMES: Record<Endpoint["kind"], string> = {
  WEBHOOK: "webhook",
  DISCORD: "Discord webhook",
  SLACK: "Slack webhook",
  PUSH: "push subscription",
};

export async function postCopies(office: Office, owner: string, of: Copy["of"]): Promise<void> {
  const endpoints = (await liveEndpoints(office, owner)).filter(({ paused }) => !paused);
  await Promise.all(endpoints.map(({ id }) => postCopy(office, { kind: "COPY", owner, endpoint: id, of })));
}

/** Gives the time at which to come back, unless the copy has been delivered or is no longer worth delivering. */
export async function deliverCopy(office: Office, delivery: Delivery<Copy>): Promise<number | undefined> {
  const { owner, endpoint: id, of } = delivery.content;
  const endpoint = (await endpointsOf(office, owner).read()).find((each) => each.id === id);
  if (!endpoint || endpoint.paused || !(await isLive(office, endpoint))) return undefined;
  if (of.kind === "EVENT") return attempt(office, delivery, endpoint, of);

  const announcement = await announcementOf(office, of);
  if (!announcement || !(await listenersTo(office, announcement.account.id)).includes(owner)) return undefined;
  // Manners are for people. A program wants every event, at any hour.
  if (endpoint.kind !== "WEBHOOK") {
    if (announcement.isMuted) return undefined;
    const morning = quietUntil(announcement.preferences, office.now(), announcement.deadline);
    if (morning !== undefined) return morning;
    if (!(await takesCall(office, delivery, announcement, id))) return undefined;
  }
  return attempt(office, delivery, endpoint, announcement.message, announcement.call);
}

async function attempt(
  office: Office,
  { id, postedAt }: Delivery,
  endpoint: Endpoint,
  message: Message,
  call?: string,
): Promise<number | undefined> {
  const obstacle = await obstacleTo(office, endpoint);
  if (obstacle) return obstacle.off ? tellKeeper(office, endpoint, obstacle) : obstacle.notBefore;

  const envelope = { id: messageId(office, id), postedAt };
  const outcome = await send(office, endpoint, message, envelope);
  if (call && outcome.kind === "DELIVERED") await noteReached(office, call);
  const at = office.now();
  const retryAt = await retryTime(office, id, outcome, at);
  const trial = { message: envelope.id, type: message.type, at, outcome };
  const { trouble } = await healthOf(office, endpoint).amend((health) => {
    const trouble = troubleAfter(health, endpoint, trial);
    return { ...withLogged(health, { ...trial, retryAt: trouble?.off ? undefined : retryAt }), trouble };
  });
  return trouble?.off ? tellKeeper(office, endpoint, trouble) : retryAt;
}

/** Each wait is as long as the message has been failing, so they double. An endpoint that names its own is obeyed. */
async function retryTime({ store }: Office, id: string, outcome: Outcome, now: number): Promise<number | undefined> {
  if (outcome.kind === "DELIVERED" || outcome.kind === "GONE") return undefined;
  const noted = await store.outbox.update<{ failedAt: number }>(
    { id },
    { change: "SET #failedAt = if_not_exists(#failedAt, :now)", values: { now } },
  );
  const failingFor = now - sure(noted).failedAt;
  if (failingFor >= PATIENCE) return undefined;
  if (outcome.retryAfter !== undefined) return now + Math.max(outcome.retryAfter, SECOND);
  return now + Math.min(Math.max(failingFor, SHORTEST_WAIT), LONGEST_WAIT);
}

/** Every copy that finds the endpoint off posts this, under one id, so a crash after switching off loses no mail. */
async function tellKeeper(office: Office, endpoint: Endpoint, { run, since, off }: Trouble): Promise<undefined> {
  const { id, kind, url, label, keeper } = endpoint;
  const account = await findAccount(office, keeper);
  if (!account) return;
  await post(office, {
    kind: "NOTE",
    id: `switched-off/${id}/${run}`,
    to: account.address,
    player: keeper,
    subject: `Your Poisonpen ${NAMES[kind]} has been switched off`,
    paragraphs: [
      `Nothing has reached your ${NAMES[kind]} ${label ? `"${label}" ` : ""}at ${new URL(url).host} since ${timestamp(since)}, and nothing more will be sent to it.`,
      `The last attempt ended: ${off}`,
      `Its id is ${id}. Once it is mended, ping it and enable it again, or add another in its place.`,
    ],
  });
}
