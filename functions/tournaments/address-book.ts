import { distinct } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { addressKey } from "../players/address.ts";
import { rowLayout, versionedRecord } from "../storage/record.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { all } from "../storage/table.ts";
import { type Listed, personAt, type Tournament } from "./state.ts";

/** What one person or team is called. */
export interface Contact {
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

export function personKey(office: Office, id: string, address: string): string {
  return office.store.keys.digest("entrant", id, addressKey(office, address)).toString("hex", 0, KEY_BYTES);
}

export function teamKey({ store }: Office, id: string, name: string): string {
  return store.keys.digest("team", id, name.toLowerCase()).toString("hex", 0, KEY_BYTES);
}

export function teamCode({ store }: Office, id: string, team: string): string {
  return store.keys.digest("team code", id, team).toString("hex", 0, KEY_BYTES);
}

export function nameIn(book: AddressBook, tournament: Tournament, listed: Listed): string {
  return book[personAt(tournament, listed).key]?.name ?? ERASED;
}

/** The whole book in one call, or the leaf that holds one key. */
export async function readBook(office: Office, id: string, key = ""): Promise<AddressBook> {
  const where = key ? "#id = :id AND #part = :part" : "#id = :id";
  const leaves = await all(office.store.directory.query<Leaf>({ where, values: leafKey(id, key) }));
  return Object.assign({}, ...(await Promise.all(leaves.map((leaf) => contactsOn(office, leaf)))));
}

/** Adds those who are not in it. It is written before the entry that lists them, and is harmless without that. */
export async function writeInBook(office: Office, id: string, contacts: AddressBook): Promise<void> {
  await Promise.all(
    distinct(Object.keys(contacts).map((key) => key.charAt(0))).map((digit) => {
      const own = Object.entries(contacts).filter(([key]) => key.startsWith(digit));
      return revise(office, id, digit, (leaf) => ({ ...Object.fromEntries(own), ...leaf }));
    }),
  );
}

/** A player's own name gives way to the roster's, unless that was only taken from their address. */
export function signBook(office: Office, id: string, key: string, name: string): Promise<void> {
  return revise(office, id, key, (leaf) => {
    const listed = leaf[key];
    return listed && !listed.email?.startsWith(`${listed.name}@`) ? leaf : { ...leaf, [key]: { ...listed, name } };
  });
}

export function eraseFromBook(office: Office, id: string, key: string): Promise<void> {
  return revise(office, id, key, (leaf) => ({ ...leaf, [key]: undefined }));
}

async function revise(
  office: Office,
  id: string,
  key: string,
  change: (leaf: AddressBook) => AddressBook,
): Promise<void> {
  await versionedRecord<AddressBook>(office.store, rowLayout(leafKey(id, key), "contacts"), {}).amend(change);
}

function contactsOn({ store }: Office, { id, part, contacts }: Leaf): Promise<AddressBook> {
  return store.keys.unseal({ owner: id, field: part }, contacts);
}

function leafKey(id: string, key: string): DirectoryKey {
  return { id: `address-book/${id}`, part: key.charAt(0) };
}
