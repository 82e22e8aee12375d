// After an outage, every running clock is looked at again, so that its deadline moves at once and its player is told.
// Whatever has a clock running also has an alarm, so the due index lists them all.
import { recheckMatch } from "./matches/recheck.ts";
import type { Office } from "./office.ts";
import { dueNow, EVERY_SHARD, keysDue } from "./storage/due.ts";
import type { Entry } from "./storage/journal.ts";
import { DAY, epochSeconds } from "./time.ts";
import { recheckTournament } from "./tournaments/follow-up.ts";

const JOB_LIFE = 90 * DAY;
const JOBS_AT_ONCE = 25;

/** `mark` tells this round of jobs from the others: queueing it twice does nothing. */
export async function recheckAll(office: Office, mark: number): Promise<void> {
  await Promise.all(EVERY_SHARD.map((shard) => queue(office, `shard/${shard}`, mark)));
}

/** The work that an entry of the journal calls for, if it is `recheck/KIND/ID`. */
export function recheckWork(office: Office, { id: job, revision }: Entry): Promise<undefined> | undefined {
  const [prefix, kind, id = ""] = job.split("/");
  if (prefix !== "recheck") return undefined;
  const recheck = kind === "match" ? recheckMatch : recheckTournament;
  return (kind === "shard" ? queueShard(office, Number(id), revision) : recheck(office, id)).then(() => undefined);
}

async function queueShard(office: Office, shard: number, mark: number): Promise<void> {
  const subjects = new Set<string>();
  for await (const key of keysDue(office.store.journal, () => Number.MAX_SAFE_INTEGER, [shard])) {
    // A match's entries are under its bare id, and a tournament's alarms under `alarm/ID`.
    const [first, second] = String(key.id).split("/");
    if (second === undefined) subjects.add(`match/${first}`);
    else if (first === "alarm") subjects.add(`tournament/${second}`);
  }
  for (const left = [...subjects]; left.length > 0; ) {
    await Promise.all(left.splice(-JOBS_AT_ONCE).map((subject) => queue(office, subject, mark)));
  }
}

async function queue({ store, now }: Office, subject: string, mark: number): Promise<void> {
  const id = `recheck/${subject}`;
  await store.journal.insert({ id, revision: mark }, { ...dueNow(id), expiresAt: epochSeconds(now() + JOB_LIFE) });
}
