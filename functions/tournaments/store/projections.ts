import type { Context } from "../../context/context.ts";
import { LIMITS } from "../../lib/limits.ts";
import { range } from "../../lib/lists.ts";
import { bindingOf, type DirectoryKey } from "../../storage/store.ts";

type Chunk = { total: number; rows: Uint8Array };

/** The size of a page, so that reading one never takes more than two chunks. */
const ROWS_A_CHUNK = LIMITS.pageSize;

/** Stores one of a tournament's public lists, ready to serve. A chunk from a later revision is never overwritten. */
export async function writeProjection<Row>(
  { store }: Context,
  id: string,
  list: string,
  revision: number,
  rows: readonly Row[],
): Promise<void> {
  const chunks = range(Math.max(1, Math.ceil(rows.length / ROWS_A_CHUNK)));
  await Promise.all(
    chunks.map((chunk) => {
      const key = keyOf(id, list, chunk);
      const slice = rows.slice(chunk * ROWS_A_CHUNK, (chunk + 1) * ROWS_A_CHUNK);
      return store.directory.put(
        key,
        { revision, total: rows.length, rows: store.keys.seal(bindingOf(key), slice) },
        { when: "attribute_not_exists(#id) OR #revision < :revision", values: { revision } },
      );
    }),
  );
}

/** Up to `most` rows from `start`, and the length of the list. Undefined if the list has not been written. */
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
    const chunk = await store.directory.get<Chunk>(key);
    if (!chunk) break;
    total ??= chunk.total;
    const written = await store.keys.unseal<Row[]>(bindingOf(key), chunk.rows);
    const wanted = written.slice(next % ROWS_A_CHUNK).slice(0, most - rows.length);
    if (wanted.length === 0) break;
    rows.push(...wanted);
  }
  return total === undefined ? undefined : { rows, total };
}

function keyOf(id: string, list: string, chunk: number): DirectoryKey {
  return { id: `notice-board/${id}`, part: `${list}/${chunk}` };
}
