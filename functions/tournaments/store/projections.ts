import type { Context } from "../../context/context.ts";
import { LIMITS } from "../../lib/limits.ts";
import { range } from "../../lib/lists.ts";

type Chunk = { total: number; rows: Uint8Array };

/** So a page is on two sheets at most, however long its list. */
const ROWS_A_CHUNK = LIMITS.pageSize;

/** Puts up one of a tournament's public lists, ready to be read, except where a later revision has been put up. */
export async function writeProjection<Row>(
  { store }: Context,
  id: string,
  list: string,
  revision: number,
  rows: readonly Row[],
): Promise<void> {
  const sheets = range(Math.max(1, Math.ceil(rows.length / ROWS_A_CHUNK)));
  await Promise.all(
    sheets.map((sheet) => {
      const key = keyOf(id, list, sheet);
      const slice = rows.slice(sheet * ROWS_A_CHUNK, (sheet + 1) * ROWS_A_CHUNK);
      return store.directory.put(
        key,
        { revision, total: rows.length, rows: store.keys.seal({ owner: key.id, field: key.part }, slice) },
        { when: "attribute_not_exists(#id) OR #revision < :revision", values: { revision } },
      );
    }),
  );
}

/** Up to `most` rows from `start`, and the length of the list. Nothing if it has not been put up. */
export async function readProjection<Row>(
  { store }: Context,
  id: string,
  list: string,
  start: number,
  most: number,
): Promise<{ rows: Row[]; total: number } | undefined> {
  const rows: Row[] = [];
  let total: number | undefined;
  for (let next = start; next < Math.min(start + most, total ?? Infinity); next = start + rows.length) {
    const key = keyOf(id, list, Math.floor(next / ROWS_A_CHUNK));
    const sheet = await store.directory.get<Chunk>(key);
    if (!sheet) break;
    total ??= sheet.total;
    const written = await store.keys.unseal<Row[]>({ owner: key.id, field: key.part }, sheet.rows);
    const wanted = written.slice(next % ROWS_A_CHUNK).slice(0, most - rows.length);
    if (wanted.length === 0) break;
    rows.push(...wanted);
  }
  return total === undefined ? undefined : { rows, total };
}

function keyOf(id: string, list: string, sheet: number): { id: string; part: string } {
  return { id: `notice-board/${id}`, part: `${list}/${sheet}` };
}
