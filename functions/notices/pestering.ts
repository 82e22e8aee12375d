import { range } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { FORMAT } from "../storage/item.ts";
import { DAY, epochSeconds } from "../time.ts";
import type { Announcement } from "./announcement.ts";
import { NOTICE_LIMITS } from "./limits.ts";
import { type Delivery, TOMBSTONE_LIFE } from "./outbox.ts";

/**
 * Whether an inviter has had all of the day's letters to this reader, as by inviting and cancelling over and over. Each
 * letter takes a numbered place under its own id, so one that is retried is counted once.
 */
export async function isPestering(
  { store, now, rateLimits }: Office,
  { id, postedAt }: Delivery,
  { invitedBy, account }: Announcement,
): Promise<boolean> {
  if (!rateLimits || invitedBy === undefined) return false;
  const day = store.keys.digest("invitation letters", invitedBy, account.id, `${Math.floor(postedAt / DAY)}`);

  for (const place of range(NOTICE_LIMITS.invitationLettersADay)) {
    const taken = await store.outbox.update(
      { id: `letters/${day.toString("base64url")}/${place}` },
      {
        change: "SET #takenBy = :id, #expiresAt = :expiry, #format = :format",
        when: "attribute_not_exists(#takenBy) OR #takenBy = :id",
        values: { id, expiry: epochSeconds(now() + TOMBSTONE_LIFE), format: FORMAT },
      },
    );
    if (taken) return false;
  }
  return true;
}
