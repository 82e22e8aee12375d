import { assertDefined } from "../lib/lists.ts";
import type { Page } from "../lib/paging.ts";

/** Gives things in order, each with the position from which to go on. A position with nothing only marks progress. */
export type ResumableStream<Thing> = (after?: string) => AsyncGenerator<{ position: string; thing?: Thing }>;

export function single<Thing>(make: () => Promise<Thing | undefined>): ResumableStream<Thing> {
  return async function* (after) {
    if (after === undefined) yield { position: "", thing: await make() };
  };
}

/** One thing for each page of a list that has anything on it. */
export function pages<Item, Thing>(
  read: (after?: string) => Promise<Page<Item>>,
  wrap: (items: Item[]) => Thing,
): ResumableStream<Thing> {
  return async function* (after) {
    for (let position = after; position !== ""; ) {
      const { items, next } = await read(position);
      position = next ?? "";
      yield { position, thing: items.length > 0 ? wrap(items) : undefined };
    }
  };
}

/** The source of each key in turn. `keysAfter` lists the keys, none of which may hold a dot. */
export function forEach<Thing>(
  keysAfter: (key?: string) => AsyncIterable<string> | Iterable<string>,
  sourceOf: (key: string) => ResumableStream<Thing>,
): ResumableStream<Thing> {
  async function* under(key: string, after?: string): ReturnType<ResumableStream<Thing>> {
    for await (const { position, thing } of sourceOf(key)(after)) yield { position: `${key}.${position}`, thing };
  }
  return async function* (after) {
    const [begun, ...rest] = after?.split(".") ?? [];
    if (begun !== undefined) yield* under(begun, rest.join("."));
    for await (const key of keysAfter(begun)) yield* under(key);
  };
}

export function concat<Thing>(...sources: ResumableStream<Thing>[]): ResumableStream<Thing> {
  return forEach(
    (begun = "-1") => Object.keys(sources).slice(Number(begun) + 1),
    (index) => assertDefined(sources[Number(index)]),
  );
}
