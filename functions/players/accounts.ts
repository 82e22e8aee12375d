import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { checkLength, Problem } from "../problem.ts";
import { type VersionedRecord, versionedRecord } from "../storage/record.ts";
import { type DirectoryKey, sole } from "../storage/store.ts";
import { addressKey } from "./address.ts";

/** All that other players may know of someone. */
export interface Player {
  id: string;
  name: string;
}

export interface Account {
  id: string;
  address: string;
  /** `null` for someone who has been invited and has never signed in. */
  name: string | null;
}

type Claim = { player: string };

const ID_BYTES = 12;
const ID = /^[\da-f]{24}$/;

/** Begins the id of the journal in which an account's deletion is recorded. */
export const ERASURE_PREFIX = "erasure/";

export async function findAccount(office: Office, id: string): Promise<Account | undefined> {
  return ID.test(id) ? recordOf(office, id).read() : undefined;
}

export async function findPlayer(office: Office, id: string): Promise<Player | undefined> {
  const account = await findAccount(office, id);
  return account?.name ? { id, name: account.name } : undefined;
}

/** The account of a player whom a token or a seat vouches for. */
export async function accountOf(office: Office, id: string): Promise<Account> {
  const account = await findAccount(office, id);
  if (!account) throw accountDeleted();
  return account;
}

export function playerOf({ id, name }: Account): Player {
  // The address is no source for a name: other players will read it.
  return { id, name: name ?? `Detective ${id.slice(0, 4).toUpperCase()}` };
}

export async function isKnown(office: Office, address: string): Promise<boolean> {
  return (await holderOf(office, address)) !== undefined;
}

/** The id of the account that an address signs in to, if any. */
export async function holderOf(office: Office, address: string): Promise<string | undefined> {
  return (await office.store.directory.get<Claim>(claimOn(office, address)))?.player;
}

/** Opens an account if the address has none. The claim is the commit point, and the account follows from it. */
export async function accountAt(office: Office, address: string): Promise<Account> {
  const { directory } = office.store;
  const claim = claimOn(office, address);
  const claimed = await directory.get<Claim>(claim);
  const id = claimed?.player ?? office.random(ID_BYTES).toString("hex");
  if (claimed) {
    const found = await findAccount(office, id);
    if (found) return found;
    // The claim was read just before its account was deleted, or has outlived it. That id is never opened again.
    if (await isDeleted(office, id)) {
      await releaseAddress(office, id, address);
      return accountAt(office, address);
    }
  } else if (!(await directory.insert(claim, { player: id }))) {
    return accountAt(office, address);
  }
  return sure(await recordOf(office, id).amend((account) => account ?? { id, address, name: null }));
}

/** Stores the account's name and nothing else, since the address may have changed since `account` was read. */
export async function saveAccount(office: Office, { id, name }: Account): Promise<void> {
  if (!(await recordOf(office, id).amend((account) => account && { ...account, name }))) throw accountDeleted();
}

/**
 * Gives an account another address. The new one signs in before the old one stops, so wherever this is cut short, one
 * of them works. The address must be free, or held by the account `displaced`.
 */
export async function moveAccount(
  office: Office,
  account: Account,
  address: string,
  displaced?: string,
): Promise<void> {
  const isOurs = await office.store.directory.put(
    claimOn(office, address),
    { player: account.id },
    {
      when: "attribute_not_exists(#id) OR #player = :own OR #player = :displaced",
      values: { own: account.id, displaced: displaced ?? account.id },
    },
  );
  if (!isOurs) throw addressTaken(address);
  if (address !== account.address) await releaseAddress(office, account.id, account.address);

  let former = account.address;
  const moved = await recordOf(office, account.id).amend((current) => {
    former = current?.address ?? former;
    return current && { ...current, address };
  });
  if (!moved) {
    await releaseAddress(office, account.id, address);
    throw accountDeleted();
  }
  // Another change of address came in between.
  if (former !== account.address && former !== address) await releaseAddress(office, account.id, former);
}

export function addressTaken(address: string): Problem {
  return new Problem("FORBIDDEN", `${address} belongs to another account. Delete that one, or use another address.`);
}

/** Closes an account whose address and invitations have passed to another. Replies to those invitations still name it. */
export async function retireAccount(office: Office, id: string, heir: string): Promise<void> {
  await office.store.directory.put(sole("heir", id), { player: heir });
  await recordOf(office, id).erase();
}

export async function findAccountOrHeir(office: Office, id: string): Promise<Account | undefined> {
  return (await findAccount(office, id)) ?? findAccount(office, (await heirOf(office, id)) ?? "");
}

async function heirOf({ store }: Office, id: string): Promise<string | undefined> {
  return (await store.directory.get<Claim>(sole("heir", id)))?.player;
}

/** The claim goes first, so that the address is free for a new account as soon as this one has gone. */
export async function forgetAccount(office: Office, account: Account): Promise<void> {
  await releaseAddress(office, account.id, account.address);
  await recordOf(office, account.id).erase();
}

/** The address no longer signs in to that account, and is free for a new one. */
function releaseAddress(office: Office, id: string, address: string): Promise<void> {
  return office.store.directory.remove(claimOn(office, address), { when: "#player = :id", values: { id } });
}

async function isDeleted(office: Office, id: string): Promise<boolean> {
  const erasure = await office.store.journal.get({ id: ERASURE_PREFIX + id, revision: 0 });
  return erasure !== undefined || (await heirOf(office, id)) !== undefined;
}

function accountDeleted(): Problem {
  return new Problem("UNAUTHENTICATED", "That account has been deleted.");
}

export function parseName(typed: string): string {
  const name = typed.normalize("NFC").replace(/\s+/g, " ").trim();
  checkLength("name", name, "nameCharacters");
  // Direction overrides would let a name rewrite the sentence around it.
  if (/[\p{L}\p{N}\p{S}]/u.test(name) && !/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u.test(name)) return name;
  throw new Problem("INVALID_INPUT", "name must have a letter, digit or symbol in it, and no control characters.");
}

function claimOn(office: Office, address: string): DirectoryKey {
  return sole("address", addressKey(office, address));
}

function recordOf({ store }: Office, id: string): VersionedRecord<Account | undefined> {
  const key = sole("player", id);
  const place = { owner: key.id, field: "account" };
  return versionedRecord<Account | undefined>(
    store,
    { table: "directory", key, place, attribute: "account" },
    undefined,
  );
}
