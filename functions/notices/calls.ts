import type { Office } from "../office.ts";
import { FORMAT } from "../storage/item.ts";
import { epochSeconds, MINUTE } from "../time.ts";
import type { Announcement } from "./announcement.ts";
import { type Delivery, TOMBSTONE_LIFE } from "./outbox.ts";

/**
 * A turn's notice and its reminders pile up behind an outage or a night. Of those that wait together only one takes the
 * call, and that one is retried until it is delivered.
 */
export async function takesCall(
  { store, now }: Office,
  { id, postedAt }: Delivery,
  { call }: Announcement,
  channel: string,
): Promise<boolean> {
  if (call === undefined) return true;
  const taken = await store.outbox.update(
    { id: `call/${call}/${channel}` },
    {
      change: "SET #takenBy = :id, #takenAt = :now, #expiresAt = :expiry, #format = :format",
      when: "attribute_not_exists(#takenBy) OR #takenBy = :id OR #takenAt < :earlier",
      values: {
        id,
        now: now(),
        earlier: postedAt - MINUTE,
        expiry: epochSeconds(now() + TOMBSTONE_LIFE),
        format: FORMAT,
      },
    },
  );
  return taken !== undefined;
}
