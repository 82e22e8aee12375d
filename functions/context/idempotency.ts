import { Problem } from "../lib/problem.ts";
import { DAY, epochSeconds } from "../lib/time.ts";
import { singleKey } from "../storage/store.ts";
import type { Context } from "./context.ts";

const KEY_LIFETIME = 90 * DAY;

/** The same for a request that is repeated under one idempotency key, and otherwise never the same twice. */
export function idempotentBytes(context: Context, requestKey: string | undefined, ...purpose: string[]): Buffer {
  return requestKey === undefined ? context.random(32) : context.store.keys.digest(...purpose, requestKey);
}

/**
 * Runs an operation, unless its idempotency key has come with a different request. `key` names the player, the operation
 * and what it acts on, as well as the key itself. A request that is refused does not use the key up.
 */
export async function withIdempotencyKey<Result>(
  { store: { directory, keys }, now }: Context,
  key: string[],
  request: object,
  operation: () => Promise<Result>,
): Promise<Result> {
  const item = singleKey("request", keys.digest("idempotency key", ...key).toString("base64url"));
  const fingerprint = keys.digest("request", ...key, JSON.stringify(request)).toString("base64url");
  const isFirst = await directory.insert(item, { fingerprint, expiresAt: epochSeconds(now() + KEY_LIFETIME) });
  const earlier = isFirst ? undefined : await directory.get(item);
  if (earlier && earlier.fingerprint !== fingerprint) {
    throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key came with a different request. Use a new key.");
  }
  try {
    return await operation();
  } catch (error) {
    if (isFirst && error instanceof Problem) await directory.remove(item);
    throw error;
  }
}
