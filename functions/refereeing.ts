import { beat } from "./clocks/outages.ts";
import type { Report } from "./matches/arranged.ts";
import { followUp } from "./matches/follow-up.ts";
import type { Office } from "./office.ts";
import { erasureWork } from "./privacy/erasure.ts";
import { rateMatch } from "./ratings/ratings.ts";
import { type Worker, worker } from "./storage/due.ts";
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
      erasureWork(office, entry) ??
      tournamentWork(office, entry) ??
      followUp(office, entry, (report) => conclude(office, report)),
  });
  return {
    wake: referee.wake,
    async sweep(...how) {
      await beat(office);
      return referee.sweep(...how);
    },
  };
}

async function conclude(office: Office, report: Report): Promise<void> {
  if (report.host) await handIn(office, report.host.id, report);
  await rateMatch(office, report);
}
