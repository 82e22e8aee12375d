import type { Context } from "../../context/context.ts";
import { sha256 } from "../../context/game-registry.ts";
import { idempotentBytes } from "../../context/idempotency.ts";
import { consume, RATE_LIMITS } from "../../context/rate-limit.ts";
import { describeFileError } from "../../games/core/box-file.ts";
import type { Game } from "../../games/core/game.ts";
import { assertDefined } from "../../lib/lists.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../../lib/paging.ts";
import { invalidInput, Problem } from "../../lib/problem.ts";
import { timestamp } from "../../lib/time.ts";
import { pluralise } from "../../lib/words.ts";
import { yieldToEventLoop } from "../../lib/yield.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { bindingOf, type DirectoryKey } from "../../storage/store.ts";
import { toArray } from "../../storage/table.ts";
import { recordCaseSeen } from "../store/seen-cases.ts";

/** A name for the newest version of a case. The text itself is in the game registry, under its hash. */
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
const MAX_ERRORS_SHOWN = 10;

export async function uploadPack(
  context: Context,
  caller: Caller,
  game: string,
  text: string,
  requestKey?: string,
): Promise<Pack> {
  const owner = await caller;
  const { directory, keys } = context.store;
  const id = idempotentBytes(context, requestKey, "pack", owner).toString("hex", 0, ID_BYTES);
  const key = keyOf(owner, id);
  const request = keys.digest("request", game, sha256(text)).toString("base64url", 0, 12);

  if (!(await directory.get(key))) {
    const pack = await storePack(context, owner, id, context.games.get(game), text);
    if (await directory.insert(key, { pack: keys.seal(bindingOf(key), pack), request })) return pack;
  }
  const row = assertDefined(await directory.get<Row>(key));
  const earlier = await unsealPack(context, row);
  if (row.request ? row.request === request : earlier.game === game && earlier.hash === sha256(text)) return earlier;
  throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key uploaded a different pack. Use a new key.");
}

export async function replacePack(context: Context, caller: Caller, id: string, text: string): Promise<Pack> {
  const owner = await caller;
  const { game } = await getOwnPack(context, owner, id);
  const pack = await storePack(context, owner, id, context.games.get(game), text);
  const key = keyOf(owner, id);
  const values = { pack: context.store.keys.seal(bindingOf(key), pack) };
  const update = { change: "SET #pack = :pack", when: "attribute_exists(#id)", values };
  if (await context.store.directory.update(key, update)) return pack;
  throw noSuchPack(id);
}

export async function getPack(context: Context, caller: Caller, id: string): Promise<{ pack: Pack; text: string }> {
  const pack = await getOwnPack(context, await caller, id);
  return { pack, text: await context.games.boxText(context.games.get(pack.game), pack.hash) };
}

export async function deletePack(context: Context, caller: Caller, id: string): Promise<void> {
  const owner = await caller;
  await getOwnPack(context, owner, id);
  await context.store.directory.remove(keyOf(owner, id));
}

export async function listPacks(context: Context, caller: Caller, paging: Paging): Promise<Page<Pack>> {
  const { id, part } = keyOf(await caller, paging.after ?? "-");
  checkPaging(paging, ID);
  const search = { where: "#id = :id AND #part > :part", values: { id, part }, limit: paging.limit + 1 };
  const { items, next } = pageOf(await toArray(context.store.directory.query<Row>(search)), paging, (row) => row.part);
  return { items: await Promise.all(items.map((row) => unsealPack(context, row))), next };
}

export async function findPack(context: Context, owner: string, id: string): Promise<Pack | undefined> {
  const row = ID.test(id) ? await context.store.directory.get<Row>(keyOf(owner, id)) : undefined;
  return row && unsealPack(context, row);
}

export async function* packIdsOf({ store }: Context, owner: string, after = "-"): AsyncGenerator<string> {
  const search = { where: "#id = :id AND #part > :part", values: keyOf(owner, after) };
  for await (const { part } of store.directory.query<Row>(search)) yield part;
}

/** The texts stay in the game registry, since the matches that were played on them need them. */
export async function erasePacks(context: Context, owner: string): Promise<void> {
  for await (const id of packIdsOf(context, owner)) await context.store.directory.remove(keyOf(owner, id));
}

export function assertValidBox(game: Game, what: string, text: string): void {
  const errors = game.box.check(text);
  if (errors.length === 0) return;
  const details = errors.slice(0, MAX_ERRORS_SHOWN).map(describeFileError).join("\n");
  throw invalidInput(`${what} has ${pluralise(errors.length, "fault")}.\n${details}`);
}

async function storePack(context: Context, owner: string, id: string, game: Game, text: string): Promise<Pack> {
  if (game.box.option !== "pack") throw invalidInput(`${game.title} is not played from packs.`);
  await consume(context, RATE_LIMITS.uploads, owner);
  assertValidBox(game, "The pack", text);

  // Validating and opening each parse the whole text, so other requests get a turn in between.
  await yieldToEventLoop();
  const hash = await context.games.storeBox(text);
  const { title } = assertDefined(game.box.describe?.(await context.games.openBox(game, hash)));
  await recordCaseSeen(context, owner, game, hash);
  return { id, game: game.name, title, hash, uploadedAt: timestamp(context.now()) };
}

async function getOwnPack(context: Context, owner: string, id: string): Promise<Pack> {
  const pack = await findPack(context, owner, id);
  if (!pack) throw noSuchPack(id);
  return pack;
}

function noSuchPack(id: string): Problem {
  return new Problem("NOT_FOUND", `You have no pack with the id ${JSON.stringify(id)}.`);
}

function unsealPack({ store }: Context, row: Row): Promise<Pack> {
  return store.keys.unseal(bindingOf(row), row.pack);
}

function keyOf(owner: string, pack: string): DirectoryKey {
  return { id: `packs/${owner}`, part: pack };
}
