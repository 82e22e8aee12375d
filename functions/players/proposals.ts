// Readings of a player's mail that wait for their "yes". They hold the player's own words, so they go with the account.

import type { Context } from "../context/context.ts";
import { DAY, epochSeconds } from "../lib/time.ts";
import { bindingOf, type DirectoryKey, removeRows } from "../storage/store.ts";

/** Longer than the longest turn. */
const RETENTION = 120 * DAY;

type Row = DirectoryKey & { proposal: Uint8Array };

/** Saving the same id again asks the question afresh. */
export async function saveProposal(context: Context, player: string, id: string, proposal: object): Promise<void> {
  const { directory, keys } = context.store;
  const key = keyOf(player, id);
  const expiresAt = epochSeconds(context.now() + RETENTION);
  await directory.put(key, { proposal: keys.seal(bindingOf(key), proposal), expiresAt });
}

export async function loadProposal<Proposal>(
  { store }: Context,
  player: string,
  id: string,
): Promise<Proposal | undefined> {
  const key = keyOf(player, id);
  const row = await store.directory.get<Row>(key);
  return row && store.keys.unseal<Proposal>(bindingOf(key), row.proposal);
}

/** A proposal takes one answer. False if another message has given it. */
export async function claimProposal({ store }: Context, player: string, id: string, message: string): Promise<boolean> {
  const claimed = await store.directory.update(keyOf(player, id), {
    change: "SET #answeredBy = :message",
    when: "attribute_exists(#proposal) AND (attribute_not_exists(#answeredBy) OR #answeredBy = :message)",
    values: { message },
  });
  return claimed !== undefined;
}

export function eraseProposals({ store }: Context, player: string): Promise<void> {
  return removeRows(store, keyOf(player, "").id);
}

function keyOf(player: string, id: string): DirectoryKey {
  return { id: `proposals/${player}`, part: id };
}
