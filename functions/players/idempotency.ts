import type { Office } from "../office.ts";
import { Problem } from "../problem.ts";
import { sole } from "../storage/store.ts";
import { DAY, epochSeconds } from "../time.ts";

const KEY_LIFE = 90 * DAY;

/** The same for a request that is repeated under one idempotency key, and otherwise never the same twice. */
export function bytesFor(office: Office, requestKey: string | undefined, ...purpose: string[]): Buffer {
  return requestKey === undefined ? office.random(32) : office.store.keys.digest(...purpose, requestKey);
}

/**
 * Runs an operation, unless its idempotency key has come with a different request. `key` names the player, the operation
 * and what it acts on, as well as the key itself. A request that is refused does not use the key up.
 */
export async function unlessKeyReused<Result>(
  { store: { directory, keys }, now }: Office,
  key: string[],
  request: object,
  operation: () => Promise<Result>,
): Promise<Result> {
  const item = sole("request", keys.digest("idempotency key", ...key).toString("base64url"));
  const fingerprint = keys.digest("request", ...key, JSON.stringify(request)).toString("base64url");
  const isFirst = await directory.insert(item, { fingerprint, expiresAt: epochSeconds(now() + KEY_LIFE) });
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
