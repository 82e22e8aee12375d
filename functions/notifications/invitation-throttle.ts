import type { Context } from "../context/context.ts";
import { range } from "../lib/lists.ts";
import { DAY, epochSeconds } from "../lib/time.ts";
import { NOTICE_LIMITS } from "../outbox/limits.ts";
import { type OutboxItem, TOMBSTONE_LIFE } from "../outbox/outbox.ts";
import type { ResolvedNotice } from "./resolve-notice.ts";

/**
 * Whether an inviter has used up the day's letters to this reader, as by inviting and cancelling over and over. Each
 * letter takes a numbered slot under its own id, so one that is retried is counted once.
 */
export async function isInvitationThrottled(
  { store, now, rateLimits }: Context,
  { id, postedAt }: OutboxItem,
  { invitedBy, account }: ResolvedNotice,
): Promise<boolean> {
  if (!rateLimits || invitedBy === undefined) return false;
  const day = store.keys.digest("invitation letters", invitedBy, account.id, `${Math.floor(postedAt / DAY)}`);

  for (const slot of range(NOTICE_LIMITS.invitationLettersADay)) {
    const taken = await store.outbox.update(
      { id: `letters/${day.toString("base64url")}/${slot}` },
      {
        change: "SET #takenBy = :id, #expiresAt = :expiry, #format = :format",
        when: "attribute_not_exists(#takenBy) OR #takenBy = :id",
        values: { id, expiry: epochSeconds(now() + TOMBSTONE_LIFE) },
      },
    );
    if (taken) return false;
  }
  return true;
}
