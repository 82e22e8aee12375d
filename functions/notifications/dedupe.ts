import type { Context } from "../context/context.ts";
import { epochSeconds, MINUTE } from "../lib/time.ts";
import { type OutboxItem, TOMBSTONE_LIFE } from "../outbox/outbox.ts";
import type { ResolvedNotice } from "./resolve-notice.ts";

/**
 * A turn's notice, its reminders and the answer to a reply can fall due together, as after an outage or quiet hours.
 * Only one of them claims the prompt for a channel, and that one is retried until it is delivered. False for the others.
 */
export async function claimPromptNotice(
  { store, now }: Context,
  { id, postedAt }: OutboxItem,
  { promptKey }: Pick<ResolvedNotice, "promptKey">,
  channel: string,
): Promise<boolean> {
  if (promptKey === undefined) return true;
  const taken = await store.outbox.update(
    { id: `call/${promptKey}/${channel}` },
    {
      change: "SET #takenBy = :id, #takenAt = :now, #expiresAt = :expiry, #format = :format",
      when: "attribute_not_exists(#takenBy) OR #takenBy = :id OR #takenAt < :earlier",
      values: { id, now: now(), earlier: postedAt - MINUTE, expiry: epochSeconds(now() + TOMBSTONE_LIFE) },
    },
  );
  return taken !== undefined;
}
