import type { Context } from "../context/context.ts";
import { DAY, epochSeconds } from "../lib/time.ts";
import { type DirectoryKey, readRows, singleKey } from "../storage/store.ts";
import type { Account } from "./accounts.ts";
import { addressKey } from "./address.ts";

// A roster's addresses are looked up a little after it is imported. By then an invitee may have moved, or deleted their account.

const RETENTION = 7 * DAY;

/** `player` is taken out when their account is deleted. */
type FormerAddress = { player?: string; until: number };

export async function recordFormerAddress(context: Context, { id, address }: Account): Promise<void> {
  const { directory } = context.store;
  const [key, until] = [keyOf(context, address), context.now()];
  const expiresAt = epochSeconds(until + RETENTION);
  await directory.put({ id: listId(id), part: key.id }, { expiresAt });
  await directory.put(key, { player: id, until, expiresAt });
}

/** Who has left the address since that time, if anyone has. */
export async function formerAddressSince(
  context: Context,
  address: string,
  time: number,
): Promise<FormerAddress | undefined> {
  const former = await context.store.directory.get<FormerAddress>(keyOf(context, address));
  return former && former.until > time ? former : undefined;
}

/** Leaves nothing that ties an address to the player. */
export async function eraseFormerAddresses({ store }: Context, player: string): Promise<void> {
  const release = { change: "REMOVE #player", when: "#player = :player", values: { player } };
  for (const { id, part } of await readRows(store, listId(player))) {
    await store.directory.update(singleKey(part), release);
    await store.directory.remove({ id, part });
  }
}

function listId(player: string): string {
  return `former-addresses/${player}`;
}

function keyOf(context: Context, address: string): DirectoryKey {
  return singleKey("former-address", addressKey(context, address));
}
