import type { Context } from "../../context/context.ts";
import { rateLimited } from "../../context/rate-limit.ts";
import { LIMITS } from "../../lib/limits.ts";
import { distinct } from "../../lib/lists.ts";
import { DAY, MINUTE } from "../../lib/time.ts";
import { announceRevocation } from "../../live/announce.ts";
import type { Item } from "../../storage/item.ts";
import { type DirectoryKey, singleKey } from "../../storage/store.ts";

/**
 * One small item for all of a player's tokens: `usedID`, when each was last used; `appID`, which app holds it; and the
 * counts of requests. That is how one call can check a token and hold the player to a limit that new tokens do not raise.
 */
export type TokenUsage = Item;

export type TokenKind = "SESSION" | "PERSONAL" | "APP";

/** As a time of last use, this is so long ago that the token has lapsed. */
const REVOKED = 0;

/** A counter holds its minute and the requests made in it, as `minute * COUNTER_BASE + requests`. */
const COUNTER_BASE = 1_000_000;

/** Each kind is counted apart, so that a runaway script or app cannot keep the player from revoking it. */
const LABELS: Record<TokenKind, string> = { SESSION: "sessions", PERSONAL: "personal tokens", APP: "apps" };

export function usageKey(player: string): DirectoryKey {
  return singleKey("tokens", player);
}

/** Doing it again changes nothing, and does not bring back a token that was revoked. */
export async function startUsage(
  context: Context,
  player: string,
  id: string,
  since: number,
  app?: string,
): Promise<void> {
  await context.store.directory.update(usageKey(player), {
    change: `SET #used${id} = if_not_exists(#used${id}, :since), #format = :format${app ? `, #app${id} = :app` : ""}`,
    values: { since, app },
  });
}

/** Records the use and counts the request, or returns false for a token that is revoked or has lapsed. */
export async function recordUse(context: Context, player: string, id: string, kind: TokenKind): Promise<boolean> {
  const { directory } = context.store;
  const now = context.now();
  const minute = Math.floor(now / MINUTE);
  // An update cannot ask whether a minute has passed, so odd and even minutes each clear the other's counter.
  const [counter, other] = [`${kind}${minute % 2}`, `${kind}${1 - (minute % 2)}`];
  const values = { start: minute * COUNTER_BASE, one: 1, now, lapsed: idleCutoff(context) };

  const usage = await directory.update(usageKey(player), {
    change: `SET #${counter} = if_not_exists(#${counter}, :start) + :one, #used${id} = :now REMOVE #${other}`,
    when: `#used${id} > :lapsed`,
    values,
  });
  if (!usage) return false;

  const count = Number(usage[counter]);
  if (!context.rateLimits || count % COUNTER_BASE <= LIMITS.requestsAMinute) return true;
  if (count > values.start) {
    throw rateLimited(`${LIMITS.requestsAMinute} requests a minute for all of a player's ${LABELS[kind]}`, now, MINUTE);
  }
  // The count began in an earlier minute and nothing has cleared it since.
  await directory.update(usageKey(player), {
    change: `SET #${counter} = :start`,
    when: `#${counter} < :start`,
    values,
  });
  return true;
}

/** Takes effect at once, since nothing is cached. False if there was no such token, or it was revoked already. */
export async function revoke(context: Context, player: string, id: string): Promise<boolean> {
  const revoked = await context.store.directory.update(usageKey(player), {
    change: `SET #used${id} = :revoked`,
    when: `#used${id} > :revoked`,
    values: { revoked: REVOKED },
  });
  if (revoked) await announceRevocation(context, player);
  return revoked !== undefined;
}

export async function eraseUsage(context: Context, player: string, id: string): Promise<void> {
  await context.store.directory.update(usageKey(player), {
    change: `REMOVE #used${id}, #app${id}`,
    when: "attribute_exists(#id)",
  });
}

/** Undefined for a token that is revoked or has lapsed. */
export function lastUse(context: Context, usage: TokenUsage, id: string): number | undefined {
  const used = Number(usage[`used${id}`]);
  return used > idleCutoff(context) ? used : undefined;
}

/** The apps that hold a live token of the player's. */
export async function appsTrustedBy(context: Context, player: string): Promise<string[]> {
  const usage = (await context.store.directory.get(usageKey(player))) ?? {};
  const live = Object.entries(usage).filter(
    ([name]) => name.startsWith("app") && lastUse(context, usage, name.slice("app".length)) !== undefined,
  );
  return distinct(live.map(([, app]) => String(app)));
}

function idleCutoff(context: Context): number {
  return Math.max(REVOKED, context.now() - LIMITS.tokenIdleDays * DAY);
}
