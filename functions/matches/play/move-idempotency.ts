import type { Context } from "../../context/context.ts";
import { Problem } from "../../lib/problem.ts";
import type { SeatState } from "../model/match.ts";

/** Kept for prompted and for unprompted moves separately, so that one kind cannot evict the other's keys. */
const KEYS_KEPT = 8;

/** Digests of an idempotency key and of the move that it came with. A seat stores them as `KEY:MOVE`. */
export interface KeyedMove {
  key: string;
  move: string;
}

export function keyedMove({ store }: Context, requestKey: string, text: string, prompt: string | undefined): KeyedMove {
  return {
    key: store.keys.digest("request", requestKey).toString("base64url", 0, 9),
    move: store.keys.digest("move", requestKey, JSON.stringify([text, prompt])).toString("base64url", 0, 6),
  };
}

/**
 * Whether the seat has made this move under this key. A key that made another move is refused.
 *
 * Data from 0.1.0 has keys without their moves. Such a key counts as a repeat unless the move `isSurelyNew`.
 */
export function isRepeat(seatState: SeatState, { key, move }: KeyedMove, isSurelyNew: boolean): boolean {
  const stored = [...seatState.requestKeys, ...(seatState.answerKeys ?? [])].find((each) => each.startsWith(key));
  if (stored === undefined) return false;
  if (stored === key ? !isSurelyNew : stored === `${key}:${move}`) return true;
  throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key made a different move. Use a new key.");
}

export function withKey(seatState: SeatState, { key, move }: KeyedMove, isUnprompted: boolean): Partial<SeatState> {
  const list = isUnprompted ? "requestKeys" : "answerKeys";
  return { [list]: [`${key}:${move}`, ...(seatState[list] ?? [])].slice(0, KEYS_KEPT) };
}
