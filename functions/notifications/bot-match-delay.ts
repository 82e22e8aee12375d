import type { Context } from "../context/context.ts";
import type { Seat } from "../games/core/game.ts";
import { DAY, epochSeconds, MINUTE } from "../lib/time.ts";
import type { Match } from "../matches/model/match.ts";
import { type DirectoryKey, singleKey } from "../storage/store.ts";

// Bots answer at once, so someone who plays them at a screen would be mailed after every move.

const TIME_TO_MOVE = 10 * MINUTE;

export function isAgainstBots({ seats }: Match, seat: Seat): boolean {
  return seats.every(({ bot }, other) => other === seat || bot !== null);
}

export async function recordMoveByMail({ store, now }: Context, match: Match, seat: Seat): Promise<void> {
  if (!isAgainstBots(match, seat)) return;
  await store.directory.put(keyOf(match.id), { repliedAt: now(), expiresAt: epochSeconds(now() + DAY) });
}

/** When to send a turn's letter in a bot match: late, in case the player moves first, unless they play by mail. */
export async function heldUntil({ store, now }: Context, match: string, postedAt: number): Promise<number | undefined> {
  const until = postedAt + TIME_TO_MOVE;
  if (now() >= until) return undefined;
  const last = await store.directory.get<{ repliedAt: number }>(keyOf(match));
  return last && last.repliedAt > postedAt - TIME_TO_MOVE ? undefined : until;
}

function keyOf(match: string): DirectoryKey {
  return singleKey("by-post", match);
}
