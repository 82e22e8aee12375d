import { randomUUID } from "node:crypto";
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

export function journalOf<Data, State>({ journal: table, keys }: Store, id: string): Journal<Data, State> {
  const binding = (revision: number, part: "act" | "state") => ({
    owner: `journal/${id}`,
    field: `${revision}/${part}`,
  });
  const readRecord = (entry: JournalEntry): Promise<Data> => keys.unseal(binding(entry.revision, "act"), entry.act);

  async function recordAt(revision: number): Promise<Data> {
    const entry = await table.get<JournalEntry>({ id, revision });
    if (!entry) throw new Error(`The journal of ${id} has a gap.`);
    return readRecord(entry);
  }

  async function newest(triesLeft = 3): Promise<JournalHead<State> | undefined> {
    if (triesLeft === 0) throw new Error(`The journal of ${id} has lost its state.`);
    const [entry] = await toArray(
      table.query<JournalEntry>({ where: "#id = :id", values: { id }, backwards: true, limit: 1 }),
    );
    if (!entry) return undefined;
    // A query is not one snapshot: the entry can be superseded between being found and being read.
    return (await readHead(entry)) ?? newest(triesLeft - 1);
  }

  async function readHead({ revision, state }: JournalEntry): Promise<JournalHead<State> | undefined> {
    return state && { revision, state: await keys.unseal(binding(revision, "state"), state) };
  }

  return {
    newest,
    readRecord,
    readHead,

    async append(revision, record, state) {
      const request = randomUUID();
      const sealed = {
        act: keys.seal(binding(revision, "act"), record),
        state: keys.seal(binding(revision, "state"), state),
      };
      if (await table.insert({ id, revision }, { request, ...sealed, ...dueMark(id) })) return true;
      // The SDK repeats a write whose response was lost, and the repeat then collides with the original.
      return (await table.get<JournalEntry>({ id, revision }))?.request === request;
    },

    async *records(from, to) {
      for (let start = from; start <= to; start += ENTRIES_PER_QUERY) {
        const values = { id, start, end: Math.min(to, start + ENTRIES_PER_QUERY - 1) };
        const entries = table.query<JournalEntry>({ where: "#id = :id AND #revision BETWEEN :start AND :end", values });
        for await (const entry of entries) yield readRecord(entry);
      }
    },

    async seek(last, predicate) {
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
