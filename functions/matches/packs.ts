import { describeFault } from "../games/box-file.ts";
import type { Game } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import { counted } from "../games/words.ts";
import { giveWay } from "../give-way.ts";
import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../page.ts";
import { ALLOWANCES, spend } from "../players/allowance.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { all } from "../storage/table.ts";
import { timestamp } from "../time.ts";
import { noteSeen } from "./seen-cases.ts";
import { hashOf } from "./shelf.ts";

/** A name for the newest version of a case. The text itself is on the shelf, under its hash. */
export interface Pack {
  id: string;
  game: string;
  title: string;
  hash: string;
  uploadedAt: string;
}

/** `request` is a digest of the upload that made it, which outlasts any replacement of its text. */
type Row = DirectoryKey & { pack: Uint8Array; request?: string };

const ID_BYTES = 10;
const ID = /^[\da-f]{20}$/;
const FAULTS_TOLD = 10;

export async function uploadPack(
  office: Office,
  caller: Caller,
  game: string,
  text: string,
  requestKey?: string,
): Promise<Pack> {
  const owner = await caller;
  const bytes =
    requestKey === undefined ? office.random(ID_BYTES) : office.store.keys.digest("pack", owner, requestKey);
  const id = bytes.toString("hex", 0, ID_BYTES);
  const key = keyOf(owner, id);
  const request = office.store.keys.digest("request", game, hashOf(text)).toString("base64url", 0, 12);

  if (!(await office.store.directory.get(key))) {
    const pack = await shelve(office, owner, id, office.shelf.game(game), text);
    if (await office.store.directory.insert(key, { pack: sealed(office, key, pack), request })) return pack;
  }
  const row = sure(await office.store.directory.get<Row>(key));
  const earlier = await opened(office, row);
  if (row.request ? row.request === request : earlier.game === game && earlier.hash === hashOf(text)) return earlier;
  throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key uploaded a different pack. Use a new key.");
}

export async function replacePack(office: Office, caller: Caller, id: string, text: string): Promise<Pack> {
  const owner = await caller;
  const { game } = await ownPack(office, owner, id);
  const pack = await shelve(office, owner, id, office.shelf.game(game), text);
  const key = keyOf(owner, id);
  const update = {
    change: "SET #pack = :pack",
    when: "attribute_exists(#id)",
    values: { pack: sealed(office, key, pack) },
  };
  if (await office.store.directory.update(key, update)) return pack;
  throw noSuchPack(id);
}

export async function getPack(office: Office, caller: Caller, id: string): Promise<{ pack: Pack; text: string }> {
  const pack = await ownPack(office, await caller, id);
  return { pack, text: await office.shelf.text(office.shelf.game(pack.game), pack.hash) };
}

export async function deletePack(office: Office, caller: Caller, id: string): Promise<void> {
  const owner = await caller;
  await ownPack(office, owner, id);
  await office.store.directory.remove(keyOf(owner, id));
}

export async function listPacks(office: Office, caller: Caller, paging: Paging): Promise<Page<Pack>> {
  const { id, part } = keyOf(await caller, paging.after ?? "-");
  checkPaging(paging, ID);
  const search = { where: "#id = :id AND #part > :part", values: { id, part }, limit: paging.limit + 1 };
  const { items, next } = pageOf(await all(office.store.directory.query<Row>(search)), paging, (row) => row.part);
  return { items: await Promise.all(items.map((row) => opened(office, row))), next };
}

export async function findPack(office: Office, owner: string, id: string): Promise<Pack | undefined> {
  const row = ID.test(id) ? await office.store.directory.get<Row>(keyOf(owner, id)) : undefined;
  return row && opened(office, row);
}

export async function* packIdsOf({ store }: Office, owner: string, after = "-"): AsyncGenerator<string> {
  const search = { where: "#id = :id AND #part > :part", values: keyOf(owner, after) };
  for await (const { part } of store.directory.query<Row>(search)) yield part;
}

/** The texts stay on the shelf, where the matches that were played on them need them. */
export async function forgetPacks(office: Office, owner: string): Promise<void> {
  for await (const id of packIdsOf(office, owner)) await office.store.directory.remove(keyOf(owner, id));
}

export function mustBeSound(game: Game, what: string, text: string): void {
  const faults = game.box.check(text);
  if (faults.length === 0) return;
  const told = faults.slice(0, FAULTS_TOLD).map(describeFault).join("\n");
  throw new Problem("INVALID_INPUT", `${what} has ${counted(faults.length, "fault")}.\n${told}`);
}

async function shelve(office: Office, owner: string, id: string, game: Game, text: string): Promise<Pack> {
  if (game.box.option !== "pack") throw new Problem("INVALID_INPUT", `${game.title} is not played from packs.`);
  await spend(office, ALLOWANCES.uploads, owner);
  mustBeSound(game, "The pack", text);

  // Opening it reads it a second time.
  await giveWay();
  const hash = await office.shelf.keep(text);
  const title = sure(game.box.titleOf?.(await office.shelf.open(game, hash)));
  await noteSeen(office, owner, game, hash);
  return { id, game: game.name, title, hash, uploadedAt: timestamp(office.now()) };
}

async function ownPack(office: Office, owner: string, id: string): Promise<Pack> {
  const pack = await findPack(office, owner, id);
  if (!pack) throw noSuchPack(id);
  return pack;
}

function noSuchPack(id: string): Problem {
  return new Problem("NOT_FOUND", `You have no pack with the id ${JSON.stringify(id)}.`);
}

function sealed({ store }: Office, { id, part }: DirectoryKey, pack: Pack): Uint8Array {
  return store.keys.seal({ owner: id, field: part }, pack);
}

function opened({ store }: Office, { id, part, pack }: Row): Promise<Pack> {
  return store.keys.unseal({ owner: id, field: part }, pack);
}

function keyOf(owner: string, pack: string): DirectoryKey {
  return { id: `packs/${owner}`, part: pack };
}
