import { useLayoutEffect, useReducer } from "preact/hooks";

const CHANGED = "storage";

/** Values that localStorage refused, because it is full or disabled. They last as long as the page. */
const fallback = new Map<string, string | null>();

export function readStored<Value>(key: string): Value | undefined {
  try {
    const text = fallback.has(key) ? fallback.get(key) : localStorage.getItem(key);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` removes the key. */
export function writeStored(key: string, value: unknown): void {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    fallback.delete(key);
  } catch {
    fallback.set(key, text);
  }
  // The browser fires this event only in other tabs.
  dispatchEvent(new StorageEvent(CHANGED, { key }));
}

export function removeStored(prefix: string): void {
  for (const key of [...fallback.keys(), ...storedKeys()]) if (key.startsWith(prefix)) writeStored(key, undefined);
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** State that outlives a reload, and is the same in every tab. */
export function useStored<Value>(key: string, initial: Value): [Value, (value: Value | undefined) => void] {
  const [, rerender] = useReducer((count: number, _: StorageEvent) => count + 1, 0);
  useLayoutEffect(() => {
    const listener = (event: StorageEvent): void => {
      if (event.key === key || event.key === null) rerender(event);
    };
    addEventListener(CHANGED, listener);
    return () => removeEventListener(CHANGED, listener);
  }, [key]);
  return [readStored<Value>(key) ?? initial, (value) => writeStored(key, value)];
}
