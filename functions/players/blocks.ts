import type { Context } from "../context/context.ts";
import { LIMITS } from "../lib/limits.ts";
import { invalidInput, Problem } from "../lib/problem.ts";
import { bindingOf, type DirectoryKey, readRows, removeRows } from "../storage/store.ts";
import { rowLayout, type VersionedRecord, versionedRecord } from "../storage/versioned-record.ts";
import { findPlayer, type Player } from "./accounts.ts";

type BlockRow = DirectoryKey & { player: Uint8Array };

export async function block(context: Context, blocker: string, id: string): Promise<void> {
  const player = await findPlayer(context, id);
  if (!player) throw new Problem("NOT_FOUND", `There is no player with the id ${JSON.stringify(id)}.`);
  if (id === blocker) throw invalidInput("You cannot block yourself.");
  if (await hasBlocked(context, blocker, id)) return;
  // Written before it is counted, or requests that were sent together would all see room for one more.
  await blockRecord(context, blocker, id).update(() => id);
  if ((await blockedIds(context, blocker)).length <= LIMITS.blockedPlayers) return;
  await unblock(context, blocker, id);
  throw invalidInput(`The limit is ${LIMITS.blockedPlayers} blocked players. Unblock one first.`);
}

export function unblock(context: Context, blocker: string, id: string): Promise<void> {
  return blockRecord(context, blocker, id).erase();
}

export async function hasBlocked(context: Context, blocker: string, id: string): Promise<boolean> {
  return (await blockRecord(context, blocker, id).read()) !== undefined;
}

export async function hasBlockedAny(context: Context, blocker: string, ids: readonly string[]): Promise<boolean> {
  return (await Promise.all(ids.map((id) => hasBlocked(context, blocker, id)))).includes(true);
}

export async function isBlockedByAny(context: Context, id: string, blockers: readonly string[]): Promise<boolean> {
  return (await Promise.all(blockers.map((blocker) => hasBlocked(context, blocker, id)))).includes(true);
}

export async function blockedIds({ store }: Context, blocker: string): Promise<string[]> {
  const rows = await readRows<BlockRow>(store, listId(blocker));
  return Promise.all(rows.map((row) => store.keys.unseal<string>(bindingOf(row), row.player)));
}

/** Those who still have an account, by their present names. */
export async function blockedPlayers(context: Context, blocker: string): Promise<Player[]> {
  const found = await Promise.all((await blockedIds(context, blocker)).map((id) => findPlayer(context, id)));
  return found.flatMap((player) => player ?? []);
}

export function eraseBlocks({ store }: Context, blocker: string): Promise<void> {
  return removeRows(store, listId(blocker));
}

function listId(blocker: string): string {
  return `blocks/${blocker}`;
}

function blockRecord({ store }: Context, blocker: string, id: string): VersionedRecord<string | undefined> {
  const key = { id: listId(blocker), part: store.keys.digest("block", blocker, id).toString("base64url") };
  return versionedRecord<string | undefined>(store, rowLayout(key, "player"), undefined);
}
