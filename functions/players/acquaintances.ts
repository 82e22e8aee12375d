import type { Context } from "../context/context.ts";
import { consume, type RateLimit } from "../context/rate-limit.ts";
import { count, distinct } from "../lib/lists.ts";
import { DAY } from "../lib/time.ts";
import { NOTICE_LIMITS } from "../outbox/limits.ts";
import { type DirectoryKey, removeRows } from "../storage/store.ts";
import type { Account } from "./accounts.ts";

const STRANGER_LIMIT: RateLimit = {
  most: NOTICE_LIMITS.strangersADay,
  window: DAY,
  what: "invitations a day to people who have never accepted one of yours",
};

/**
 * Counts invitations to strangers, and refuses past the cap. `invitees` are as the inviter named them: addresses or
 * players' ids. Only the inviter's own past is looked at, so the count shows nothing of who has an account, whose an
 * address is, or who refuses invitations. The courier drops the invitations of those who do.
 */
export async function limitInvitationsToStrangers(
  context: Context,
  inviter: string,
  invitees: readonly string[],
): Promise<void> {
  if (!context.rateLimits) return;
  const known = await Promise.all(
    distinct(invitees).map((invitee) => context.store.directory.get(keyOf(context, inviter, invitee))),
  );
  const strangers = count(known, (row) => row === undefined);
  await consume(context, STRANGER_LIMIT, inviter, strangers);
}

/** Notes that an invitation was accepted. Each now knows the other's id, and the inviter any address that they gave. */
export async function recordAcquaintance(
  context: Context,
  inviter: string,
  invitee: Account,
  byAddress: boolean,
): Promise<void> {
  const keys = [keyOf(context, inviter, invitee.id), keyOf(context, invitee.id, inviter)];
  if (byAddress) keys.push(keyOf(context, inviter, invitee.address));
  await Promise.all(keys.map((key) => context.store.directory.put(key, {})));
}

export function eraseAcquaintances({ store }: Context, player: string): Promise<void> {
  return removeRows(store, listId(player));
}

function keyOf({ store }: Context, player: string, other: string): DirectoryKey {
  return { id: listId(player), part: store.keys.digest("acquaintance", player, other).toString("base64url") };
}

function listId(player: string): string {
  return `acquaintances/${player}`;
}
