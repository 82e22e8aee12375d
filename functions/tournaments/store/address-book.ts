import type { Context } from "../../context/context.ts";
import { distinct } from "../../lib/lists.ts";
import { addressKey } from "../../players/address.ts";
import type { DirectoryKey } from "../../storage/store.ts";
import { toArray } from "../../storage/table.ts";
import { rowLayout, versionedRecord } from "../../storage/versioned-record.ts";
import { type PersonIndex, personAt, type Tournament } from "../model/tournament.ts";

/** What one person or team is called. */
interface Contact {
  name: string;
  /** Only if a roster gave it. */
  email?: string;
}

/** By key. It is stored in sixteen leaves, one for each first digit. */
export type AddressBook = Record<string, Contact | undefined>;

type Leaf = DirectoryKey & { contacts: Uint8Array };

export const ERASED = "Former player";
/** The key of someone who has deleted their account. */
export const ERASED_KEY = "erased";
const KEY_BYTES = 6;

export function personKey(context: Context, id: string, address: string): string {
  return context.store.keys.digest("entrant", id, addressKey(context, address)).toString("hex", 0, KEY_BYTES);
}

export function teamKey({ store }: Context, id: string, name: string): string {
  return store.keys.digest("team", id, name.toLowerCase()).toString("hex", 0, KEY_BYTES);
}

export function teamCode({ store }: Context, id: string, team: string): string {
  return store.keys.digest("team code", id, team).toString("hex", 0, KEY_BYTES);
}

export function nameIn(book: AddressBook, tournament: Tournament, personIndex: PersonIndex): string {
  return book[personAt(tournament, personIndex).key]?.name ?? ERASED;
}

/** The whole book in one call, or the leaf that holds one key. */
export async function readAddressBook(context: Context, id: string, key = ""): Promise<AddressBook> {
  const where = key ? "#id = :id AND #part = :part" : "#id = :id";
  const leaves = await toArray(context.store.directory.query<Leaf>({ where, values: leafKey(id, key) }));
  return Object.assign({}, ...(await Promise.all(leaves.map((leaf) => contactsOn(context, leaf)))));
}

/** Adds those who are not in it. It is written before the entry that lists them, and is harmless without that. */
export async function addContacts(context: Context, id: string, contacts: AddressBook): Promise<void> {
  await Promise.all(
    distinct(Object.keys(contacts).map((key) => key.charAt(0))).map((digit) => {
      const own = Object.entries(contacts).filter(([key]) => key.startsWith(digit));
      return revise(context, id, digit, (leaf) => ({ ...Object.fromEntries(own), ...leaf }));
    }),
  );
}

/** A player's own name gives way to the roster's, unless that was only taken from their address. */
export function setContactName(context: Context, id: string, key: string, name: string): Promise<void> {
  return revise(context, id, key, (leaf) => {
    const personIndex = leaf[key];
    return personIndex && !personIndex.email?.startsWith(`${personIndex.name}@`)
      ? leaf
      : { ...leaf, [key]: { ...personIndex, name } };
  });
}

export function eraseContact(context: Context, id: string, key: string): Promise<void> {
  return revise(context, id, key, (leaf) => ({ ...leaf, [key]: undefined }));
}

async function revise(
  context: Context,
  id: string,
  key: string,
  change: (leaf: AddressBook) => AddressBook,
): Promise<void> {
  await versionedRecord<AddressBook>(context.store, rowLayout(leafKey(id, key), "contacts"), {}).update(change);
}

function contactsOn({ store }: Context, { id, part, contacts }: Leaf): Promise<AddressBook> {
  return store.keys.unseal({ owner: id, field: part }, contacts);
}

function leafKey(id: string, key: string): DirectoryKey {
  return { id: `address-book/${id}`, part: key.charAt(0) };
}
