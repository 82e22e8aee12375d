/** A map that keeps only what was set most recently. */
export interface BoundedCache<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): void;
}

export function boundedCache<Value>(size: number): BoundedCache<Value> {
  const kept = new Map<string, Value>();
  return {
    get: (key) => kept.get(key),
    set(key, value) {
      kept.delete(key);
      kept.set(key, value);
      const [oldest = key] = kept.keys();
      if (kept.size > size) kept.delete(oldest);
    },
  };
}
