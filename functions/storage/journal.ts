import { randomUUID } from "node:crypto";
import type { Store } from "./store.ts";
import { toArray } from "./table.ts";
import { dueMark } from "./work-queue.ts";

/** One entry as stored. Its act and state are sealed, and only the newest entry is sure to have a state. */
export type JournalEntry = {
  id: string;
  revision: number;
  request: string;
  act: Uint8Array;
  state?: Uint8Array;
  returning?: number;
};

export interface JournalHead<State> {
  revision: number;
  state: State;
}

/** The history of one match: a run of entries from revision 0, each an act and the state after it. */
export interface Journal<Act, State> {
  newest(): Promise<JournalHead<State> | undefined>;
  /** The commit point. False when another writer took that revision first. */
  append(revision: number, act: Act, state: State): Promise<boolean>;
  readRecord(entry: JournalEntry): Promise<Act>;
  records(from: number, to: number): AsyncGenerator<Act>;
  /** The first act that passes a test which every later act passes too, and which the one at `last` passes. */
  seek(last: number, reached: (act: Act) => boolean): Promise<{ revision: number; act: Act }>;
  /** Nothing for an entry that has dropped its state. */
  readHead(entry: JournalEntry): Promise<JournalHead<State> | undefined>;
  /** Drops the state of an entry that is no longer the newest, and its mark if that was only an alarm. */
  supersede(revision: number): Promise<void>;
}

const ACTS_A_READ = 100;

export function journalOf<Act, State>({ journal: table, keys }: Store, id: string): Journal<Act, State> {
  const place = (revision: number, part: "act" | "state") => ({ owner: `journal/${id}`, field: `${revision}/${part}` });
  const readRecord = (entry: JournalEntry): Promise<Act> => keys.unseal(place(entry.revision, "act"), entry.act);

  async function recordAt(revision: number): Promise<Act> {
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
    return state && { revision, state: await keys.unseal(place(revision, "state"), state) };
  }

  return {
    newest,
    readRecord,
    readHead,

    async append(revision, act, state) {
      const request = randomUUID();
      const sealed = { act: keys.seal(place(revision, "act"), act), state: keys.seal(place(revision, "state"), state) };
      if (await table.insert({ id, revision }, { request, ...sealed, ...dueMark(id) })) return true;
      // The SDK repeats a write whose answer was lost, and the repeat then collides with the original.
      return (await table.get<JournalEntry>({ id, revision }))?.request === request;
    },

    async *records(from, to) {
      for (let start = from; start <= to; start += ACTS_A_READ) {
        const values = { id, start, end: Math.min(to, start + ACTS_A_READ - 1) };
        const entries = table.query<JournalEntry>({ where: "#id = :id AND #revision BETWEEN :start AND :end", values });
        for await (const entry of entries) yield readRecord(entry);
      }
    },

    async seek(last, reached) {
      let found = { revision: last, act: await recordAt(last) };
      let tooEarly = -1;
      // What is sought is usually recent, so stride back from the end before halving.
      for (let stride = 1; found.revision - tooEarly > 1; stride *= 2) {
        const revision = Math.max(found.revision - stride, Math.ceil((tooEarly + found.revision) / 2));
        const act = await recordAt(revision);
        if (reached(act)) found = { revision, act };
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
