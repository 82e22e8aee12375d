import { memoiseByObject } from "../lib/memoise.ts";
import type { Context } from "./context.ts";

/** Writers in one process queue up to avoid write conflicts. This only saves retries: correctness never needs it. */
const queues = memoiseByObject((_: Context) => new Map<string, Promise<unknown>>());

export function runSerially<T>(context: Context, key: string, work: () => Promise<T>): Promise<T> {
  const byKey = queues(context);
  const result = (byKey.get(key) ?? Promise.resolve()).then(work, work).finally(() => {
    if (byKey.get(key) === result) byKey.delete(key);
  });
  byKey.set(key, result);
  return result;
}

/** Runs `work` serially for each key, with all the items that arrived for that key while it was queued. */
export function batched<Item>(
  work: (context: Context, key: string, items: Item[]) => Promise<void>,
): (context: Context, key: string, ...items: Item[]) => Promise<void> {
  const batches = memoiseByObject((_: Context) => new Map<string, { items: Item[]; done: Promise<void> }>());
  return (context, key, ...items) => {
    const byKey = batches(context);
    const waiting = byKey.get(key);
    if (waiting) {
      waiting.items.push(...items);
      return waiting.done;
    }
    const done = runSerially(context, key, () => {
      byKey.delete(key);
      return work(context, key, items);
    });
    byKey.set(key, { items, done });
    return done;
  };
}
