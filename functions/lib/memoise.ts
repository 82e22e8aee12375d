import { assertDefined } from "./lists.ts";

/** Works something out from a board or the like once, and keeps it for as long as that lives. */
export function memoiseByObject<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => known.get(key) ?? assertDefined(known.set(key, work(key)).get(key));
}

/** Works something out once for all keys that read the same as text. */
export function memoise<Key, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    const text = String(key);
    return known.get(text) ?? assertDefined(known.set(text, work(key)).get(text));
  };
}
