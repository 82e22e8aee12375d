// A reply that reached the mailbox in time counts, however late it is fetched. So no alarm goes off until the mailbox
// has been read up to its time. A long wait also stops the heartbeat, and is given back to the clocks as an outage.

import type { Context } from "../context/context.ts";
import { SECOND } from "../lib/time.ts";
import { MAX_GAP } from "./outages.ts";

const RETRY_AFTER = 5 * SECOND;

/** The latest time at which a deadline can be said to have passed. It is now, unless replies wait in a mailbox. */
export function repliesReadTo({ mailbox, now }: Context): number {
  return Math.min(now(), mailbox?.readTo() ?? Infinity);
}

/**
 * When the request that is being handled was made, as far as clocks go: a mail counts from its arrival. A longer wait
 * than this allows is an outage, which stops the clocks by itself.
 */
export function askedAt({ receivedAt = Infinity }: Context, now: number): number {
  return Math.max(now - 2 * MAX_GAP, Math.min(now, receivedAt));
}

/** When to come back for an alarm that has not gone off. */
export function alarmTime({ mailbox, now }: Context, alarm: number): number {
  return mailbox && alarm <= now() ? now() + RETRY_AFTER : alarm;
}
