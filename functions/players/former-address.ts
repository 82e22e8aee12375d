import type { Office } from "../office.ts";
import { type DirectoryKey, sole } from "../storage/store.ts";
import { DAY, epochSeconds } from "../time.ts";
import type { Account } from "./accounts.ts";
import { addressKey } from "./address.ts";

// A roster's addresses are looked up a little after it is imported. By then an invitee may have moved, or deleted their account.

const KEPT_FOR = 7 * DAY;

/** `player` is taken out when their account is deleted. */
type Departure = { player?: string; until: number };

export async function noteLeavingAddress(office: Office, { id, address }: Account): Promise<void> {
  const { directory } = office.store;
  const [key, until] = [keyOf(office, address), office.now()];
  const expiresAt = epochSeconds(until + KEPT_FOR);
  await directory.put({ id: listOf(id), part: key.id }, { expiresAt });
  await directory.put(key, { player: id, until, expiresAt });
}

/** Who has left the address since that time, if anyone has. */
export async function departureSince(office: Office, address: string, time: number): Promise<Departure | undefined> {
  const departure = await office.store.directory.get<Departure>(keyOf(office, address));
  return departure && departure.until > time ? departure : undefined;
}

/** Leaves nothing that ties an address to the player. */
export async function forgetFormerAddresses({ store: { directory } }: Office, player: string): Promise<void> {
  const rows = directory.query<DirectoryKey>({ where: "#id = :id", values: { id: listOf(player) } });
  for await (const { id, part } of rows) {
    await directory.update(sole(part), { change: "REMOVE #player", when: "#player = :player", values: { player } });
    await directory.remove({ id, part });
  }
}

function listOf(player: string): string {
  return `former-addresses/${player}`;
}

function keyOf(office: Office, address: string): DirectoryKey {
  return sole("former-address", addressKey(office, address));
}
