import type { Office } from "../office.ts";

/** The same for a request that is repeated under one idempotency key, and otherwise never the same twice. */
export function bytesFor(office: Office, requestKey: string | undefined, ...purpose: string[]): Buffer {
  return requestKey === undefined ? office.random(32) : office.store.keys.digest(...purpose, requestKey);
}
