import type { PushSubscription } from "../channels/push-keys.ts";
import type { Office } from "../office.ts";
import { namedLayout, type VersionedRecord, versionedRecord } from "../storage/record.ts";

export type Channel =
  | { kind: "WEBHOOK"; secret: string; former?: { secret: string; until: number } }
  | { kind: "PUSH"; keys: PushSubscription["keys"] }
  | { kind: "DISCORD" | "SLACK" };

/** Somewhere other than a mailbox to which notices go. */
export type Endpoint = Channel & {
  id: string;
  url: string;
  label: string | null;
  /** The player who is told when it is switched off. */
  keeper: string;
  createdAt: number;
  paused: boolean;
  /** How often it has been switched on. Its failures count against one run only. */
  run: number;
};

/** An owner is a player's id, or a name such as `tournament/ID`. */
export function endpointsOf(office: Office, owner: string): VersionedRecord<Endpoint[]> {
  return versionedRecord<Endpoint[]>(office.store, namedLayout("directory", `endpoints/${owner}`), []);
}
