import { randomUUID } from "node:crypto";
import { cacheHead, cacheRecord, type JournalCache } from "./journal-cache.ts";
import type { Store } from "./store.ts";
import { toArray } from "./table.ts";
import { dueMark } from "./work-queue.ts";

/** One entry as stored. Only the newest is sure to have a state. */
export type JournalEntry = {
  id: string;
  revision: number;
  /** A random id of the write, by which a retried write recognises itself. */
  request: string;
  /** The sealed record of what happened. */
  act: Uint8Array;
  state?: Uint8Array;
  /** Set once the entry has been processed and is due again only for an alarm. */
  returning?: number;
};

export interface JournalHead<State> {
  revision: number;
  state: State;
}

/** An append-only history from revision 0. Each entry holds a record of what happened, and the state after it. */
export interface Journal<Data, State> {
  newest(): Promise<JournalHead<State> | undefined>;
  /** The same query also caches the last few records, for a reader who will go on to them. */
  newestWithTail(): Promise<JournalHead<State> | undefined>;
  /** The newest head that the cache has seen, which may be out of date. */
  cachedHead(): JournalHead<State> | undefined;
  /** A journal has no gaps, so one get shows this. Unlike a query, it can share a call with other gets. */
  isNewest(revision: number): Promise<boolean>;
  /** The commit point. False when another writer took that revision first. */
  append(revision: number, record: Data, state: State): Promise<boolean>;
  readRecord(entry: JournalEntry): Promise<Data>;
  records(from: number, to: number): AsyncGenerator<Data>;
  /** Binary search for the first record that satisfies `predicate`. Every later one must too, up to `last`. */
  seek(last: number, predicate: (record: Data) => boolean): Promise<{ revision: number; record: Data }>;
  /** Undefined for an entry that has dropped its state. */
  readHead(entry: JournalEntry): Promise<JournalHead<State> | undefined>;
  /** Drops the state of an entry that is no longer the newest, and its due mark if only an alarm was pending. */
  supersede(revision: number): Promise<void>;
}

const ENTRIES_PER_QUERY = 100;
/** As far back as `seek` looks to find any of the last seven records. */
const TAIL = 8;

export function journalOf<Data, State>(
  { journal: table, keys }: Store,
  id: string,
  cache?: JournalCache,
): Journal<Data, State> {
  const binding = (revision: number, part: "act" | "state") => ({
    owner: `journal/${id}`,
    field: `${revision}/${part}`,
  });

  function cachedRecord(revision: number): Data | undefined {
    const json = cache?.records.get(revision);
    return json && JSON.parse(json);
  }

  function cachedHead(): JournalHead<State> | undefined {
    return cache?.head && { revision: cache.head.revision, state: JSON.parse(cache.head.json) };
  }

  async function readRecord({ revision, act }: JournalEntry): Promise<Data> {
    return cachedRecord(revision) ?? keys.unseal(binding(revision, "act"), act);
  }

  async function readHead({ revision, state }: JournalEntry): Promise<JournalHead<State> | undefined> {
    if (!state) return undefined;
    if (cache?.head?.revision === revision) return cachedHead();
    return { revision, state: await keys.unseal(binding(revision, "state"), state) };
  }

  async function recordAt(revision: number): Promise<Data> {
    const cached = cachedRecord(revision);
    if (cached) return cached;
    const [entry] = await toArray(entriesBetween(revision, revision));
    if (!entry) throw new Error(`The journal of ${id} has a gap.`);
    return readRecord(entry);
  }

  function entriesBetween(start: number, end: number): AsyncGenerator<JournalEntry> {
    return table.query({ where: "#id = :id AND #revision BETWEEN :start AND :end", values: { id, start, end } });
  }

  /** Newest first. */
  function lastEntries(limit: number): Promise<JournalEntry[]> {
    return toArray(table.query<JournalEntry>({ where: "#id = :id", values: { id }, backwards: true, limit }));
  }

  async function cacheRecords(entries: JournalEntry[]): Promise<void> {
    for (const entry of entries) {
      if (cache && !cache.records.has(entry.revision)) cacheRecord(cache, entry.revision, await readRecord(entry));
    }
  }

  async function newest(limit: number, triesLeft = 3): Promise<JournalHead<State> | undefined> {
    if (triesLeft === 0) throw new Error(`The journal of ${id} has lost its state.`);
    const entries = await lastEntries(limit);
    if (!entries[0]) return undefined;
    const head = await readHead(entries[0]);
    // A query is not one snapshot: the entry can be superseded between being found and being read.
    if (!head) return newest(limit, triesLeft - 1);
    if (cache) cacheHead(cache, head.revision, head.state);
    if (limit > 1) await cacheRecords(entries);
    return head;
  }

  return {
    newest: () => newest(1),
    newestWithTail: () => newest(TAIL),
    cachedHead,
    isNewest: async (revision) => (await table.get({ id, revision: revision + 1 })) === undefined,
    readRecord,
    readHead,

    async append(revision, record, state) {
      const request = randomUUID();
      const sealed = {
        act: keys.seal(binding(revision, "act"), record),
        state: keys.seal(binding(revision, "state"), state),
      };
      const isStored =
        (await table.insert({ id, revision }, { request, ...sealed, ...dueMark(id) })) ||
        // The SDK repeats a write whose response was lost, and the repeat then collides with the original.
        (await table.get<JournalEntry>({ id, revision }))?.request === request;
      if (isStored && cache) {
        cacheHead(cache, revision, state);
        cacheRecord(cache, revision, record);
      }
      return isStored;
    },

    async *records(from, to) {
      let start = from;
      for (; start <= to && cache?.records.has(start); start++) yield recordAt(start);
      for (; start <= to; start += ENTRIES_PER_QUERY) {
        const entries = entriesBetween(start, Math.min(to, start + ENTRIES_PER_QUERY - 1));
        for await (const entry of entries) yield readRecord(entry);
      }
    },

    async seek(last, predicate) {
      if (cache && !cache.records.has(last)) await cacheRecords(await lastEntries(TAIL));
      let found = { revision: last, record: await recordAt(last) };
      let tooEarly = -1;
      // What is sought is usually recent, so stride back from the end before halving.
      for (let stride = 1; found.revision - tooEarly > 1; stride *= 2) {
        const revision = Math.max(found.revision - stride, Math.ceil((tooEarly + found.revision) / 2));
        const record = await recordAt(revision);
        if (predicate(record)) found = { revision, record };
        else tooEarly = revision;
      }
      return found;
    },

    async supersede(revision) {
      const key = { id, revision };
      const clearAlarm = (): Promise<unknown> =>
        table.update(key, {
          change: "REMOVE #state, #returning, #dueAt, #dueShard, #attempts",
          when: "attribute_exists(#returning)",
        });
      if (await clearAlarm()) return;
      const change = "SET #superseded = :one REMOVE #state";
      const entry = await table.update<JournalEntry>(key, {
        change,
        when: "attribute_exists(#state)",
        values: { one: 1 },
      });
      if (entry?.returning) await clearAlarm();
    },
  };
}
