// After an outage, every running clock is looked at again, so that its deadline moves at once and its player is told.
// Whatever has a clock running also has an alarm, so the due index lists them all.

import type { Context } from "../context/context.ts";
import { DAY, epochSeconds } from "../lib/time.ts";
import { recheckMatch } from "../matches/worker/recheck.ts";
import type { JournalEntry } from "../storage/journal.ts";
import { ALL_SHARDS, dueMark, keysDue } from "../storage/work-queue.ts";
import { recheckTournament } from "../tournaments/worker/process-entry.ts";

const JOB_TTL = 90 * DAY;
const JOBS_AT_ONCE = 25;

/** `runId` identifies this recheck, so that queueing it twice does nothing. */
export async function recheckAll(context: Context, runId: number): Promise<void> {
  await Promise.all(ALL_SHARDS.map((shard) => queue(context, `shard/${shard}`, runId)));
}

/** Returns undefined unless the entry's id is `recheck/KIND/ID`. */
export function processRecheckEntry(
  context: Context,
  { id: job, revision }: JournalEntry,
): Promise<undefined> | undefined {
  const [prefix, kind, id = ""] = job.split("/");
  if (prefix !== "recheck") return undefined;
  const recheck = kind === "match" ? recheckMatch : recheckTournament;
  return (kind === "shard" ? queueShard(context, Number(id), revision) : recheck(context, id)).then(() => undefined);
}

async function queueShard(context: Context, shard: number, runId: number): Promise<void> {
  const subjects = new Set<string>();
  for await (const key of keysDue(context.store.journal, () => Number.MAX_SAFE_INTEGER, [shard])) {
    // A match's entries are under its bare id, and a tournament's alarms under `alarm/ID`.
    const [first, second] = String(key.id).split("/");
    if (second === undefined) subjects.add(`match/${first}`);
    else if (first === "alarm") subjects.add(`tournament/${second}`);
  }
  for (const left = [...subjects]; left.length > 0; ) {
    await Promise.all(left.splice(-JOBS_AT_ONCE).map((subject) => queue(context, subject, runId)));
  }
}

async function queue({ store, now }: Context, subject: string, runId: number): Promise<void> {
  const id = `recheck/${subject}`;
  await store.journal.insert({ id, revision: runId }, { ...dueMark(id), expiresAt: epochSeconds(now() + JOB_TTL) });
}
