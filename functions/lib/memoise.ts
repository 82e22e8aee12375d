import { assertDefined } from "./lists.ts";

/** Caches by the key's identity, for as long as the key is alive. */
export function memoiseByObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new WeakMap<Key, Value>();
  return (key) => cache.get(key) ?? assertDefined(cache.set(key, compute(key)).get(key));
}

/** Caches for ever, by `String(key)`. */
export function memoise<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const cache = new Map<string, Value>();
  return (key) => {
    const text = String(key);
    return cache.get(text) ?? assertDefined(cache.set(text, compute(key)).get(text));
  };
}

/** Computes at the first call, and never again. */
export function once<Value extends object>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= compute();
    return value;
  };
}
