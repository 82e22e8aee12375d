import { beat } from "./clocks/outages.ts";
import { unrate } from "./matches/endings.ts";
import { followUp } from "./matches/follow-up.ts";
import { recheckMatch } from "./matches/recheck.ts";
import type { Report } from "./matches/report.ts";
import { matchInUnannounced, UNANNOUNCED_SHARD } from "./notices/unannounced.ts";
import type { Office } from "./office.ts";
import { erasureWork } from "./privacy/erasure.ts";
import { isWithinPairLimit } from "./ratings/pair-limit.ts";
import { rateMatch } from "./ratings/rate-match.ts";
import { recheckAll, recheckWork } from "./rechecking.ts";
import { EVERY_SHARD, type Worker, worker } from "./storage/due.ts";
import type { Entry } from "./storage/journal.ts";
import { tournamentWork } from "./tournaments/follow-up.ts";
import { handIn } from "./tournaments/result-slips.ts";

/** The referee: does what follows from each entry of the journal. Entries may come in any order, and twice. */
export function openReferee(office: Office): Worker {
  const referee = worker<Entry>({
    table: office.store.journal,
    log: office.log,
    now: office.now,
    perform: (entry) =>
      recheckWork(office, entry) ??
      erasureWork(office, entry) ??
      tournamentWork(office, entry) ??
      followUp(office, entry, (report) => conclude(office, report)),
  });
  const unannounced = worker<{ id: string }>({
    table: office.store.outbox,
    log: office.log,
    now: office.now,
    perform: ({ id }) => recheckMatch(office, matchInUnannounced(id)).then(() => undefined),
  });
  return {
    wake: referee.wake,
    async sweep(hasTime, shards = EVERY_SHARD, queue) {
      await beat(office, (mark) => recheckAll(office, mark));
      // Where several sweeps share the shards, one of them takes this too.
      const held = shards.includes(0) ? await unannounced.sweep(hasTime, [UNANNOUNCED_SHARD], queue) : 0;
      return held + (await referee.sweep(hasTime, shards, queue));
    },
  };
}

async function conclude(office: Office, report: Report): Promise<void> {
  if (report.host) await handIn(office, report.host.id, report);
  const isExcess = report.rated && !report.host && !(await isWithinPairLimit(office, report));
  await (isExcess ? unrate(office, report.id) : rateMatch(office, report));
}
