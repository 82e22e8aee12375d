import { useLayoutEffect, useReducer } from "preact/hooks";

const CHANGED = "storage";

/** What the browser refused to store, being full or told to keep nothing. It lasts as long as the page. */
const unstored = new Map<string, string | null>();

export function readStored<Value>(key: string): Value | undefined {
  try {
    const text = unstored.has(key) ? unstored.get(key) : localStorage.getItem(key);
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** `undefined` forgets. */
export function writeStored(key: string, value: unknown): void {
  const text = value === undefined ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  // The browser tells only the other tabs.
  dispatchEvent(new StorageEvent(CHANGED, { key }));
}

export function removeStored(prefix: string): void {
  for (const key of [...unstored.keys(), ...storedKeys()]) if (key.startsWith(prefix)) writeStored(key, undefined);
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
  const [, redraw] = useReducer((count: number, _: StorageEvent) => count + 1, 0);
  useLayoutEffect(() => {
    const heed = (event: StorageEvent): void => {
      if (event.key === key || event.key === null) redraw(event);
    };
    addEventListener(CHANGED, heed);
    return () => removeEventListener(CHANGED, heed);
  }, [key]);
  return [readStored<Value>(key) ?? initial, (value) => writeStored(key, value)];
}
