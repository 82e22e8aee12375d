import type { Context } from "./context.ts";

/** Writers in one process would only spoil each other's tries, so they queue. Correctness never rests on it. */
const queues = new WeakMap<Context, Map<string, Promise<unknown>>>();

export function runSerially<T>(context: Context, key: string, work: () => Promise<T>): Promise<T> {
  const own = mapFor(queues, context);
  const turn = (own.get(key) ?? Promise.resolve()).then(work, work).finally(() => {
    if (own.get(key) === turn) own.delete(key);
  });
  own.set(key, turn);
  return turn;
}

/** Makes `work` take its turn, with all the items that have come for that key while it waited. */
export function batched<Item>(
  work: (context: Context, key: string, items: Item[]) => Promise<void>,
): (context: Context, key: string, ...items: Item[]) => Promise<void> {
  const batches = new WeakMap<Context, Map<string, { items: Item[]; done: Promise<void> }>>();
  return (context, key, ...items) => {
    const own = mapFor(batches, context);
    const waiting = own.get(key);
    if (waiting) {
      waiting.items.push(...items);
      return waiting.done;
    }
    const done = runSerially(context, key, () => {
      own.delete(key);
      return work(context, key, items);
    });
    own.set(key, { items, done });
    return done;
  };
}

function mapFor<Value>(maps: WeakMap<Context, Map<string, Value>>, context: Context): Map<string, Value> {
  const map = maps.get(context) ?? new Map<string, Value>();
  maps.set(context, map);
  return map;
}
