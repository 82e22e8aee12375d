import { boundedCache } from "../lib/bounded-cache.ts";
import { MINUTE } from "../lib/time.ts";

/**
 * What this process has lately seen of one journal. An entry never changes, so none of this can be wrong: but there may
 * be later entries. Values are kept as JSON, so that no two readers share an object.
 */
export interface JournalCache {
  head?: { revision: number; json: string };
  /** By revision. */
  records: Map<number, string>;
}

const JOURNALS = 250;
const RECORDS = 16;
const LIFETIME = 10 * MINUTE;

/** Gives a journal's cache, which starts empty again once it has gone unused for a while. */
export function journalCaches(): (id: string, now: number) => JournalCache {
  const caches = boundedCache<{ cache: JournalCache; usedAt: number }>(JOURNALS);
  return (id, now) => {
    const kept = caches.get(id);
    const cache = kept && now - kept.usedAt < LIFETIME ? kept.cache : { records: new Map() };
    caches.set(id, { cache, usedAt: now });
    return cache;
  };
}

export function cacheHead(cache: JournalCache, revision: number, state: unknown): void {
  if (revision > (cache.head?.revision ?? -1)) cache.head = { revision, json: JSON.stringify(state) };
}

export function cacheRecord({ records }: JournalCache, revision: number, record: unknown): void {
  records.set(revision, JSON.stringify(record));
  if (records.size > RECORDS) records.delete(Math.min(...records.keys()));
}
