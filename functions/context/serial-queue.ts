import type { Context } from "./context.ts";

/** Writers in one process queue up to avoid write conflicts. This only saves retries: correctness never needs it. */
const queues = new WeakMap<Context, Map<string, Promise<unknown>>>();

export function runSerially<T>(context: Context, key: string, work: () => Promise<T>): Promise<T> {
  const byKey = mapFor(queues, context);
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
  const batches = new WeakMap<Context, Map<string, { items: Item[]; done: Promise<void> }>>();
  return (context, key, ...items) => {
    const byKey = mapFor(batches, context);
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

function mapFor<Value>(maps: WeakMap<Context, Map<string, Value>>, context: Context): Map<string, Value> {
  const map = maps.get(context) ?? new Map<string, Value>();
  maps.set(context, map);
  return map;
}
