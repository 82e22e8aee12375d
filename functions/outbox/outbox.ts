import type { Context } from "../context/context.ts";
import { DAY, epochSeconds } from "../lib/time.ts";
import { createWorker, dueMark, type Worker } from "../storage/work-queue.ts";
import { NOTICE_LIMITS } from "./limits.ts";
import { type MatchNotice, matchNoticeKey } from "./match-notice.ts";
import type { Message } from "./message.ts";

/** A pointer to something worth telling. The words are found at sending time, when it may no longer be worth it. */
export type Notice =
  | PlayerNotice
  | { kind: "SIGN_IN"; holder: string; nonce: string }
  | ({ kind: "NOTE" } & AccountMail)
  | ({ kind: "EVENT" } & OwnerEvent);

/** What a player hears of by the channels, and at the times, that they have chosen. */
export type PlayerNotice = (MatchNotice & { match: string }) | ({ kind: "NEWS" } & News);

/** Something worded already, for one player, that holds no secret of any match. */
export interface News {
  /** News with the same id is told once. */
  id: string;
  player: string;
  subject: string;
  paragraphs: string[];
  /** Where to read more, from the public URL on. */
  path?: string;
  /** Letters with the same thread are shown together. */
  thread?: string;
  /** The player who asks them to join something, if that is what this is. */
  invitedBy?: string;
  /** It is dropped if the reader has blocked any of these players, or the one who invites them. */
  senders?: string[];
  /** Those of the paragraphs that a player wrote. They are left out if the reader has blocked that player. */
  quoted?: { by: string; paragraphs: string[] };
  /** The tournament that they may enter by replying. */
  invitesTo?: string;
  /** When they must have acted on it. Quiet hours and the digest then give way. */
  deadline?: number;
}

/** A mail about the account itself, which goes at once whatever the preferences. */
export interface AccountMail {
  id: string;
  to: string;
  /** It is dropped if this account has been deleted by the time that it would go. */
  player?: string;
  subject: string;
  paragraphs: string[];
  link?: { label: string; link: string };
  /** For a mail that was asked for: until then it goes even to a suppressed address, and afterwards not at all. */
  awaitedUntil?: number;
}

/** Something for all of an owner's endpoints, and for no mailbox. An id is told once to each owner. */
export interface OwnerEvent extends Message {
  id: string;
  owner: string;
}

/** One endpoint's copy of a notice. It is an item of its own, so that it fails and is retried alone. */
export interface EndpointDelivery {
  kind: "COPY";
  owner: string;
  endpoint: string;
  of: PlayerNotice | ({ kind: "EVENT" } & OwnerEvent);
}

export interface Digest {
  kind: "DIGEST";
  player: string;
  gathered: PlayerNotice[];
}

/** An item of the outbox, opened. */
export interface OutboxItem<Content = Notice | EndpointDelivery | Digest> {
  id: string;
  postedAt: number;
  content: Content;
  /** Whether the courier has had it in hand before. */
  isRetry?: boolean;
}

type Stored = {
  id: string;
  postedAt: number;
  notice: Uint8Array;
  dueAt?: number;
  attempts?: number;
  returning?: number;
};

/** Long enough to outlast any retry of the work that posted it. */
export const TOMBSTONE_LIFE = 90 * DAY;

/** Posting the same notice again does nothing, even after it has been delivered. */
export function enqueue(context: Context, notice: Notice): Promise<void> {
  return insert(context, `${nameOf(notice)}/mail`, notice);
}

/** Sends `data` to each of the owner's webhooks, and the bulletin to their chats and devices. */
export function enqueueEvent(context: Context, event: OwnerEvent): Promise<void> {
  return enqueue(context, { ...event, kind: "EVENT" });
}

export function enqueueDelivery(context: Context, copy: EndpointDelivery): Promise<void> {
  return insert(context, `copy/${copy.endpoint}/${nameOf(copy.of)}`, copy);
}

export function isEndpointDelivery(id: string): boolean {
  return id.startsWith("copy/");
}

/** Adds to the player's digest for that time. False if it is full, or has been claimed for sending. */
export async function addToDigest(
  context: Context,
  player: string,
  at: number,
  notice: PlayerNotice,
): Promise<boolean> {
  const { outbox, keys } = context.store;
  const id = digestId(player, at);
  for (;;) {
    const item = await outbox.get<Stored>({ id });
    if (item && item.dueAt !== at) return false;
    const before = item ? (await keys.unseal<Digest>(placeOf(id), item.notice)).gathered : [];
    if (before.some((each) => nameOf(each) === nameOf(notice))) return true;
    if (before.length >= NOTICE_LIMITS.digestNotices) return false;

    const digest: Digest = { kind: "DIGEST", player, gathered: [...before, notice] };
    const stored = { notice: keys.seal(placeOf(id), digest), postedAt: at, size: before.length + 1 };
    const when = item ? "#dueAt = :at AND #size = :size" : "attribute_not_exists(#id)";
    const unchanged = { when, values: { at, size: before.length } };
    if (await outbox.put({ id }, { ...stored, ...dueMark(id), dueAt: at }, unchanged)) return true;
  }
}

export function dropDigest({ store }: Context, player: string, at: number): Promise<void> {
  return store.outbox.remove({ id: digestId(player, at) });
}

function digestId(player: string, at: number): string {
  return `DIGEST/${player}/${at}`;
}

/** The worker that hands each item to `deliver`, until that succeeds and names no time at which to come back. */
export function outboxWorker(
  { store, log, now }: Context,
  deliver: (delivery: OutboxItem) => Promise<number | undefined>,
): Worker {
  return createWorker<Stored>({
    table: store.outbox,
    log,
    now,
    perform: async ({ id, postedAt, notice, attempts, returning }) => {
      const content = await store.keys.unseal<OutboxItem["content"]>(placeOf(id), notice);
      return deliver({ id, postedAt, content, isRetry: attempts !== 1 || returning !== undefined });
    },
    onDone: () => ({ remove: ["notice"], set: { expiresAt: epochSeconds(now() + TOMBSTONE_LIFE) } }),
  });
}

async function insert({ store, now }: Context, id: string, content: Notice | EndpointDelivery): Promise<void> {
  await store.outbox.insert({ id }, { notice: store.keys.seal(placeOf(id), content), postedAt: now(), ...dueMark(id) });
}

function nameOf(notice: Notice): string {
  switch (notice.kind) {
    case "SIGN_IN":
      return `SIGN_IN/${notice.nonce}`;
    case "NOTE":
      return `NOTE/${notice.id}`;
    case "NEWS":
      return `NEWS/${notice.id}/${notice.player}`;
    case "EVENT":
      return `EVENT/${notice.id}/${notice.owner}`;
    default:
      return [notice.match, ...matchNoticeKey(notice)].join("/");
  }
}

function placeOf(id: string): { owner: string; field: string } {
  return { owner: `outbox/${id}`, field: "notice" };
}
