import type { Context } from "../../context/context.ts";
import { batched } from "../../context/serial-queue.ts";
import { assertDefined } from "../../lib/lists.ts";
import type { MatchReport } from "../../matches/model/report.ts";
import type { JournalHead } from "../../storage/journal.ts";
import { toArray } from "../../storage/table.ts";
import { beginChange, type TableAssignment, type TournamentChange, withPeople } from "../model/change.ts";
import { withDoubtfulMarksNotice } from "../model/doubtful-marks.ts";
import { type ReportedResult, resultFrom, withResults } from "../model/match-results.ts";
import { assignmentsWhere, matchIdOf, tableAt } from "../model/table-assignments.ts";
import { personAt, type Tournament } from "../model/tournament.ts";
import { knowsCase } from "../registration/known-cases.ts";
import { commitTournament, loadHead } from "../store/repository.ts";

/** `slip` is a sealed `ReportedResult`, and `revision` is the tournament's when it was reported. */
type InboxRow = { part: string; slip: Uint8Array; revision: number };

export const submitResult = batched<MatchReport>((context, id, reports) => submit(context, id, reports, false));

/** For the tables of a shared case that has been revealed. */
export const submitScores = batched<MatchReport>((context, id, reports) => submit(context, id, reports, true));

/**
 * Many results may arrive at once, so a writer that loses the race to commit puts its results in the inbox and tries
 * once more. If it loses again, the winner committed after they were stored, and processing that entry drains them.
 */
async function submit(context: Context, id: string, reports: readonly MatchReport[], revealed: boolean): Promise<void> {
  const { directory, keys } = context.store;
  const head = await loadHead(context, id);
  const results = await Promise.all(reports.map((report) => toReportedResult(context, head.state, report, revealed)));

  async function tryCommit({ revision, state }: JournalHead<Tournament>): Promise<boolean> {
    const { change } = applyResults(context, beginChange(state), results);
    return change.tournament === state || (await commitTournament(context, revision + 1, change)) !== undefined;
  }

  if (await tryCommit(head)) return;
  const inbox = inboxId(id);
  await Promise.all(
    results.map((result) => {
      const sealed = keys.seal({ owner: inbox, field: result.key }, result);
      return directory.put({ id: inbox, part: result.key }, { slip: sealed, revision: head.revision });
    }),
  );
  if (await tryCommit(await loadHead(context, id))) await discard(context, id, results);
}

/** Applies the results in the inbox, and deletes those that were applied before. */
export async function drainInbox(
  context: Context,
  { revision, state }: JournalHead<Tournament>,
): Promise<TournamentChange> {
  const { directory, keys } = context.store;
  const id = inboxId(state.id);
  const items = await toArray(directory.query<InboxRow>({ where: "#id = :id", values: { id } }));
  // A result newer than this state may be for a round that the state lacks, and would be discarded as obsolete.
  const known = items.filter((item) => item.revision <= revision);
  if (known.length === 0) return beginChange(state);
  const results = await Promise.all(
    known.map((row) => keys.unseal<ReportedResult>({ owner: id, field: row.part }, row.slip)),
  );
  const { change, obsolete } = applyResults(context, beginChange(state), results);
  await discard(context, state.id, obsolete);
  return change;
}

async function discard({ store }: Context, id: string, results: readonly ReportedResult[]): Promise<void> {
  await Promise.all(results.map(({ key }) => store.directory.remove({ id: inboxId(id), part: key })));
}

async function toReportedResult(
  context: Context,
  tournament: Tournament,
  report: MatchReport,
  revealed: boolean,
): Promise<ReportedResult> {
  const seats = report.seats.map(async ({ player, left, slowest }) => ({
    player,
    left,
    slowest,
    knewCase: player !== null && (await knowsCase(context, tournament, player)),
  }));
  const { id, outcome, doubtfulMarks } = report;
  return { key: keyOf(id, revealed), outcome: assertDefined(outcome), doubtfulMarks, seats: await Promise.all(seats) };
}

function applyResults(
  context: Context,
  before: TournamentChange,
  results: readonly ReportedResult[],
): { change: TournamentChange; obsolete: ReportedResult[] } {
  const { tournament } = before;
  const awaited = awaitedResults(context, tournament, results);
  const tableResults = [...new Map(results.map((result) => [result.key, result])).values()].flatMap((result) => {
    const at = awaited.get(result.key);
    if (!at) return [];
    const knowing = at.people.filter((_, seat) => result.seats[seat]?.knewCase);
    return [{ at, result: resultFrom(tournament, at, result), knowing }];
  });
  const obsolete = results.filter(({ key }) => !awaited.has(key));
  if (tableResults.length === 0) return { change: before, obsolete };
  const knowing = tableResults.flatMap((each) => each.knowing);
  const recorded = withResults(withPeople(before, knowing, { knowsCase: true }), tableResults);
  return { change: withDoubtfulMarksNotice(tournament, recorded), obsolete };
}

/** By key. A match's id is a hash, so it is computed for each table at which the results' players might sit. */
function awaitedResults(
  context: Context,
  tournament: Tournament,
  results: readonly ReportedResult[],
): Map<string, TableAssignment> {
  const players = new Set<string | null | undefined>(results.flatMap(({ seats }) => seats.map(({ player }) => player)));
  const open = assignmentsWhere(tournament, ({ result }) =>
    result ? result.sealed === true : tournament.status === "RUNNING",
  );
  const theirs = open.filter(
    ({ people }) =>
      players.has(null) || people.some((personIndex) => players.has(personAt(tournament, personIndex).player)),
  );
  return new Map(
    theirs.map((assignment) => [
      keyOf(matchIdOf(context, tournament.id, assignment), tableAt(tournament, assignment).result !== undefined),
      assignment,
    ]),
  );
}

function keyOf(match: string, revealed: boolean): string {
  return `${match}/${revealed ? "scores" : "ending"}`;
}

function inboxId(id: string): string {
  return `result-slips/${id}`;
}
