// Whatever changes something that can be subscribed to says so here. If anyone is listening it leaves a hint in the
// directory, whose stream wakes the broadcaster. A hint may be lost, so clients read again when they reconnect.

import { randomUUID } from "node:crypto";
import type { Context } from "../context/context.ts";
import { DAY, epochSeconds } from "../lib/time.ts";
import { type DirectoryKey, singleKey } from "../storage/store.ts";

/** Every row of the live updates has an id that begins so. */
export const LIVE_PREFIX = "live/";
export const HINT_PREFIX = `${LIVE_PREFIX}hint/`;

/** What can be listened to. A player's topic is all of their matches. */
export type Topic = `${"match" | "player" | "standings"}/${string}`;

/** What has changed. Hints of one subject share a partition, so the stream gives them in order and one at a time. */
export type Subject = `${"match" | "standings" | "tokens"}/${string}`;

/** Who is to hear of it. Nobody else may be sent anything, or the moment of a message would betray a private act. */
export interface Audience {
  /** Those with a seat whose copy of a match has changed. */
  players?: string[];
  /** For a change that is public. */
  everyone?: boolean;
  /** One new subscription that has asked to catch up, and no other. */
  only?: DirectoryKey;
}

export interface Hint {
  subject: Subject;
  audience: Audience;
}

/** It must follow the write that it tells of: a subscriber registers first and reads second, so one sees the other. */
export async function announce(context: Context, hint: Hint): Promise<void> {
  const flags = await Promise.all(topicsOf(hint).map((topic) => context.store.directory.get(topicKey(topic))));
  if (flags.some(Boolean)) await leaveHint(context, hint);
}

/** The stream carries keys alone, so the key is the whole hint. */
export async function leaveHint({ store, now }: Context, { subject, audience }: Hint): Promise<void> {
  const key = { id: HINT_PREFIX + subject, part: JSON.stringify({ ...audience, nonce: randomUUID() }) };
  await store.directory.insert(key, { expiresAt: epochSeconds(now() + DAY) });
}

export function readHint({ id, part }: DirectoryKey): Hint {
  return { subject: id.slice(HINT_PREFIX.length) as Subject, audience: JSON.parse(part) };
}

/** Where a hint's audience may be listening. A player's tokens are watched by their sockets, not by subscriptions. */
export function topicsOf({ subject, audience: { players = [], everyone } }: Hint): Topic[] {
  if (players.length === 0 && !everyone) return [];
  return [subject as Topic, ...players.map((player): Topic => `player/${player}`)];
}

/** Heads the list of a topic's listeners, so that one get says whether there may be any. */
export function topicKey(topic: Topic): DirectoryKey {
  return singleKey(`${LIVE_PREFIX}topic`, topic);
}

/** The list of the sockets and subscriptions of a player, or of a network address that has no token. */
export function ownerListId(owner: string): string {
  return `${LIVE_PREFIX}owner/${owner}`;
}

/** Has the player's sockets closed at once, if their token is no longer good. */
export async function announceRevocation(context: Context, player: string): Promise<void> {
  const sockets = context.store.directory.query({ where: "#id = :id", values: { id: ownerListId(player) }, limit: 1 });
  for await (const _ of sockets) await leaveHint(context, { subject: `tokens/${player}`, audience: {} });
}
