import { LIMITS } from "../lib/limits.ts";
import { Problem } from "../lib/problem.ts";
import { DAY, epochSeconds, HOUR, SECOND } from "../lib/time.ts";
import { singleKey } from "../storage/store.ts";
import type { Context } from "./context.ts";

/** At most `most` in each fixed window of time. */
export interface RateLimit {
  most: number;
  window: number;
  /** Completes the message "The limit is 100 …". It is also hashed into the counter's key. */
  what: string;
}

export const RATE_LIMITS = {
  matches: { most: LIMITS.matchesADay, window: DAY, what: "new matches a day" },
  invitations: { most: LIMITS.invitationsADay, window: DAY, what: "invitations a day" },
  uploads: { most: LIMITS.uploadsADay, window: DAY, what: "uploads a day" },
  signInsToAddress: {
    most: LIMITS.signInsAnHourPerAddress,
    window: HOUR,
    what: "sign-in mails an hour to one address",
  },
  signInsToAddressInAll: {
    most: LIMITS.signInsAnHourPerAddressInAll,
    window: HOUR,
    what: "sign-in mails an hour to one address, from all callers together",
  },
  signInsFromSource: {
    most: LIMITS.signInsAnHourPerSource,
    window: HOUR,
    what: "sign-in mails an hour from one network address",
  },
} satisfies Record<string, RateLimit>;

/** Counts against a limit that holds across every instance, or refuses and counts nothing. */
export async function consume(
  context: Context,
  { most, window, what }: RateLimit,
  subject: string,
  amount = 1,
): Promise<void> {
  if (!context.rateLimits || amount === 0) return;
  const ends = windowEnd(context.now(), window);
  const key = singleKey("allowance", context.store.keys.digest(what, subject, `${ends}`).toString("base64url"));

  const counted = await context.store.directory.update(key, {
    change: "ADD #spent :amount SET #expiresAt = :expiry, #format = :format",
    when: "attribute_not_exists(#spent) OR #spent <= :most",
    values: { amount, most: most - amount, expiry: epochSeconds(ends) },
  });
  if (!counted) throw rateLimited(`${most} ${what}`, context.now(), window);
}

export function rateLimited(limit: string, now: number, window: number): Problem {
  const retryAfter = Math.ceil((windowEnd(now, window) - now) / SECOND);
  return new Problem("RATE_LIMITED", `The limit is ${limit}. Try again in ${retryAfter} seconds.`, { retryAfter });
}

function windowEnd(now: number, window: number): number {
  return (Math.floor(now / window) + 1) * window;
}
