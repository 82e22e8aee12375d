import { assertDefined } from "../lib/lists.ts";
import type { Page } from "../lib/paging.ts";

/** Yields values in order, each with the position to resume from. A position with no value only records progress. */
export type ResumableStream<Value> = (after?: string) => AsyncGenerator<{ position: string; value?: Value }>;

export function single<Value>(make: () => Promise<Value | undefined>): ResumableStream<Value> {
  return async function* (after) {
    if (after === undefined) yield { position: "", value: await make() };
  };
}

/** One value for each page of a list whose cursors are numbers, skipping empty pages. */
export function pages<Item, Value>(
  read: (after: number) => Promise<Page<Item>>,
  wrap: (items: Item[]) => Value,
): ResumableStream<Value> {
  return async function* (after) {
    for (let position = after; position !== ""; ) {
      const { items, next } = await read(Number(position ?? 0));
      position = next ?? "";
      yield { position, value: items.length > 0 ? wrap(items) : undefined };
    }
  };
}

/** Concatenates the streams of all the keys. A key must not contain a dot, which separates the parts of a position. */
export function forEach<Value>(
  keysAfter: (key?: string) => AsyncIterable<string> | Iterable<string>,
  streamOf: (key: string) => ResumableStream<Value>,
): ResumableStream<Value> {
  async function* prefixed(key: string, after?: string): ReturnType<ResumableStream<Value>> {
    for await (const { position, value } of streamOf(key)(after)) yield { position: `${key}.${position}`, value };
  }
  return async function* (after) {
    const [currentKey, ...rest] = after?.split(".") ?? [];
    if (currentKey !== undefined) yield* prefixed(currentKey, rest.join("."));
    for await (const key of keysAfter(currentKey)) yield* prefixed(key);
  };
}

export function concat<Value>(...streams: ResumableStream<Value>[]): ResumableStream<Value> {
  return forEach(
    (currentKey = "-1") => Object.keys(streams).slice(Number(currentKey) + 1),
    (index) => assertDefined(streams[Number(index)]),
  );
}
