import { LIMITS } from "../limits.ts";
import type { Office } from "../office.ts";
import { Problem } from "../problem.ts";
import { rowLayout, type VersionedRecord, versionedRecord } from "../storage/record.ts";
import { type DirectoryKey, placeOf } from "../storage/store.ts";
import { all } from "../storage/table.ts";
import { findPlayer, type Player } from "./accounts.ts";

type Block = DirectoryKey & { player: Uint8Array };

export async function block(office: Office, blocker: string, id: string): Promise<void> {
  const player = await findPlayer(office, id);
  if (!player) throw new Problem("NOT_FOUND", `There is no player with the id ${JSON.stringify(id)}.`);
  if (id === blocker) throw new Problem("INVALID_INPUT", "You cannot block yourself.");
  if (await hasBlocked(office, blocker, id)) return;
  // Written before it is counted, or requests that were sent together would all see room for one more.
  await recordOf(office, blocker, id).amend(() => id);
  if ((await blockedBy(office, blocker)).length <= LIMITS.blockedPlayers) return;
  await unblock(office, blocker, id);
  throw new Problem("INVALID_INPUT", `The limit is ${LIMITS.blockedPlayers} blocked players. Unblock one first.`);
}

export function unblock(office: Office, blocker: string, id: string): Promise<void> {
  return recordOf(office, blocker, id).erase();
}

export async function hasBlocked(office: Office, blocker: string, id: string): Promise<boolean> {
  return (await recordOf(office, blocker, id).read()) !== undefined;
}

export async function hasBlockedAny(office: Office, blocker: string, ids: readonly string[]): Promise<boolean> {
  return (await Promise.all(ids.map((id) => hasBlocked(office, blocker, id)))).includes(true);
}

export async function isBlockedByAny(office: Office, id: string, blockers: readonly string[]): Promise<boolean> {
  return (await Promise.all(blockers.map((blocker) => hasBlocked(office, blocker, id)))).includes(true);
}

export async function blockedBy({ store }: Office, blocker: string): Promise<string[]> {
  const rows = await all(store.directory.query<Block>({ where: "#id = :id", values: { id: listOf(blocker) } }));
  return Promise.all(rows.map((row) => store.keys.unseal<string>(placeOf(row), row.player)));
}

/** Those who still have an account, by their present names. */
export async function blockedPlayers(office: Office, blocker: string): Promise<Player[]> {
  const found = await Promise.all((await blockedBy(office, blocker)).map((id) => findPlayer(office, id)));
  return found.flatMap((player) => player ?? []);
}

export async function forgetBlocks(office: Office, blocker: string): Promise<void> {
  for (const id of await blockedBy(office, blocker)) await unblock(office, blocker, id);
}

function listOf(blocker: string): string {
  return `blocks/${blocker}`;
}

function recordOf({ store }: Office, blocker: string, id: string): VersionedRecord<string | undefined> {
  const key = { id: listOf(blocker), part: store.keys.digest("block", blocker, id).toString("base64url") };
  return versionedRecord<string | undefined>(store, rowLayout(key, "player"), undefined);
}
