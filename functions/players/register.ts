import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { Problem } from "../problem.ts";
import { rowLayout, versionedRecord } from "../storage/record.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { all } from "../storage/table.ts";
import { DAY } from "../time.ts";
import { type Allowance, spend } from "./allowance.ts";
import { eraseLine, lastUse, ledgerKey, openLine, revoke, type TokenKind } from "./ledger.ts";
import { PLAYER_LIMITS } from "./limits.ts";
import { TOKEN_ID_BYTES } from "./pass.ts";
import type { Scope } from "./scopes.ts";

export interface Terms {
  kind: TokenKind;
  scopes: readonly Scope[];
  /** A personal token's label, or the app's name as it was shown for consent. */
  name?: string;
  app?: string;
  lifetime?: number;
}

/** All that is kept of a token. Its text is not: that is worked out from this, with the key ring. */
export interface Entry extends Terms {
  id: string;
  createdAt: number;
}

export interface LiveEntry extends Entry {
  /** Before `createdAt` for a token that has never been used. */
  usedAt: number;
}

type Row = DirectoryKey & { entry?: Uint8Array };
type Found = { key: DirectoryKey; entry: Entry; usedAt: number | undefined };

/** For this long a dead token keeps its entry, so that repeating the request that made it makes no other. */
const REMEMBERED = DAY;

const PERSONAL_TOKENS: Allowance = {
  most: PLAYER_LIMITS.personalTokensADay,
  window: DAY,
  what: "new personal tokens a day",
};

/** Enters a token, or gives the entry that the same `request` has made already, whether or not it still lives. */
export async function enter(office: Office, player: string, request: string, terms: Terms): Promise<Entry> {
  const { directory, keys } = office.store;
  const key = { ...ledgerKey(player), part: keys.digest("token", player, request).toString("hex", 0, 16) };
  const register = await readRegister(office, player);
  const repeated = register.find((found) => found.key.part === key.part)?.entry;
  let entry = repeated;

  if (!entry) {
    await makeRoom(office, player, register, terms.kind);
    const createdAt = office.now();
    const id = keys.digest("token id", key.part, `${createdAt}`).toString("hex", 0, TOKEN_ID_BYTES);
    const record = versionedRecord<Entry | undefined>(office.store, rowLayout(key, "entry"), undefined);
    entry = sure(await record.amend((earlier) => earlier ?? { ...terms, id, createdAt }));
  }
  if (entry.app) await directory.insert(grantKey(entry.app, player, entry.id), { generation: 0 });
  await openLine(office, player, entry.id, entry.createdAt - 1, entry.app);
  // Counted again, because requests that were sent together all saw room for one more.
  if (!repeated && entry.kind === "PERSONAL" && (await countPersonal(office, player)) > PLAYER_LIMITS.tokensOfAKind) {
    await erase(office, player, { key, entry, usedAt: undefined });
    throw tooManyPersonal();
  }
  return entry;
}

/** Newest first. */
export async function liveEntries(office: Office, player: string): Promise<LiveEntry[]> {
  return living(await readRegister(office, player)).toSorted(
    (a, b) => b.createdAt - a.createdAt || b.id.localeCompare(a.id),
  );
}

export function expiryOf({ createdAt, lifetime }: Entry): number | null {
  return lifetime === undefined ? null : createdAt + lifetime;
}

/** Where an app's own list has the token. */
export function grantKey(app: string, player: string, id: string): DirectoryKey {
  return { id: grantsTo(app), part: `${player}/${id}` };
}

export function grantsTo(app: string): string {
  return `grants/${app}`;
}

/** Every token stops at the first write. It may be run again after a failure. */
export async function forgetTokens(office: Office, player: string): Promise<void> {
  await office.store.directory.remove(ledgerKey(player));
  await Promise.all((await readRegister(office, player)).map((found) => erase(office, player, found)));
}

async function makeRoom(office: Office, player: string, register: Found[], kind: TokenKind): Promise<void> {
  const most = PLAYER_LIMITS.tokensOfAKind;
  const rivals = living(register).filter((entry) => entry.kind === kind);
  if (kind === "PERSONAL") {
    if (rivals.length >= most) throw tooManyPersonal();
    await spend(office, PERSONAL_TOKENS, player);
  }
  // Signing in must always work, so there the longest unused gives way.
  const crowdedOut = rivals.toSorted((a, b) => b.usedAt - a.usedAt).slice(most - 1);
  const dead = register.filter(({ entry, usedAt }) => !usedAt && entry.createdAt < office.now() - REMEMBERED);
  await Promise.all([
    ...crowdedOut.map(({ id }) => revoke(office, player, id)),
    ...dead.map((found) => erase(office, player, found)),
  ]);
}

async function countPersonal(office: Office, player: string): Promise<number> {
  return living(await readRegister(office, player)).filter(({ kind }) => kind === "PERSONAL").length;
}

function tooManyPersonal(): Problem {
  return new Problem("FORBIDDEN", `The limit is ${PLAYER_LIMITS.tokensOfAKind} personal tokens. Revoke one first.`);
}

async function erase(office: Office, player: string, { key, entry }: Found): Promise<void> {
  const { directory } = office.store;
  if (entry.app) await directory.remove(grantKey(entry.app, player, entry.id));
  // The entry goes before its line: an entry that had no line would be given a fresh one by a repeated request.
  await directory.remove(key);
  await eraseLine(office, player, entry.id);
}

async function readRegister(office: Office, player: string): Promise<Found[]> {
  const { directory, keys } = office.store;
  const rows = await all(directory.query<Row>({ where: "#id = :id", values: ledgerKey(player) }));
  const ledger = rows.find((row) => !row.entry) ?? {};
  return Promise.all(
    rows
      .filter((row) => row.entry)
      .map(async ({ id, part, entry: sealed }) => {
        const entry = await keys.unseal<Entry>({ owner: id, field: part }, sure(sealed));
        const hasExpired = (expiryOf(entry) ?? Infinity) <= office.now();
        return { key: { id, part }, entry, usedAt: hasExpired ? undefined : lastUse(office, ledger, entry.id) };
      }),
  );
}

function living(register: Found[]): LiveEntry[] {
  return register.flatMap(({ entry, usedAt }) => (usedAt ? [{ ...entry, usedAt }] : []));
}
