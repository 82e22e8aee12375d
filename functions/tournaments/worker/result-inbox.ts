import type { Context } from "../../context/context.ts";
import { batched } from "../../context/serial-queue.ts";
import { assertDefined } from "../../lib/lists.ts";
import type { MatchReport } from "../../matches/model/report.ts";
import type { JournalHead } from "../../storage/journal.ts";
import { toArray } from "../../storage/table.ts";
import { beginChange, type TableAssignment, type TournamentChange, withPeople } from "../model/change.ts";
import { type ReportedResult, resultFrom, withResults } from "../model/match-results.ts";
import { assignmentsWhere, matchIdOf, tableAt } from "../model/table-assignments.ts";
import { personAt, type Tournament } from "../model/tournament.ts";
import { knowsCase } from "../registration/known-cases.ts";
import { commitTournament, loadHead } from "../store/repository.ts";

type InboxRow = { part: string; slip: Uint8Array; revision: number };

export const submitResult = batched<MatchReport>((context, id, reports) => count(context, id, reports, false));

/** For the tables of a shared case that has been revealed. */
export const submitScores = batched<MatchReport>((context, id, reports) => count(context, id, reports, true));

/**
 * Counts results. Many may arrive at once, so those that lose the race for the next entry go into a tray and race once
 * more. Whoever wins that race has written after they were in the tray, and each entry's follow-up empties it.
 */
async function count(context: Context, id: string, reports: readonly MatchReport[], revealed: boolean): Promise<void> {
  const { directory, keys } = context.store;
  const head = await loadHead(context, id);
  const slips = await Promise.all(reports.map((report) => slipOf(context, head.state, report, revealed)));

  async function race({ revision, state }: JournalHead<Tournament>): Promise<boolean> {
    const { change } = withSlips(context, beginChange(state), slips);
    return change.tournament === state || (await commitTournament(context, revision + 1, change)) !== undefined;
  }

  if (await race(head)) return;
  const tray = inboxId(id);
  await Promise.all(
    slips.map((slip) => {
      const sealed = keys.seal({ owner: tray, field: slip.key }, slip);
      return directory.put({ id: tray, part: slip.key }, { slip: sealed, revision: head.revision });
    }),
  );
  if (await race(await loadHead(context, id))) await discard(context, id, slips);
}

/** Counts all that is in the tray, and throws away what has been counted before. */
export async function drainInbox(
  context: Context,
  { revision, state }: JournalHead<Tournament>,
): Promise<TournamentChange> {
  const { directory, keys } = context.store;
  const id = inboxId(state.id);
  const items = await toArray(directory.query<InboxRow>({ where: "#id = :id", values: { id } }));
  // A slip from after this state may be of a round that it does not know, and would be taken for spent.
  const known = items.filter((item) => item.revision <= revision);
  if (known.length === 0) return beginChange(state);
  const slips = await Promise.all(
    known.map(({ part, slip }) => keys.unseal<ReportedResult>({ owner: id, field: part }, slip)),
  );
  const { change, spent } = withSlips(context, beginChange(state), slips);
  await discard(context, state.id, spent);
  return change;
}

async function discard({ store }: Context, id: string, slips: readonly ReportedResult[]): Promise<void> {
  await Promise.all(slips.map(({ key }) => store.directory.remove({ id: inboxId(id), part: key })));
}

async function slipOf(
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
  return { key: keyOf(report.id, revealed), outcome: assertDefined(report.outcome), seats: await Promise.all(seats) };
}

function withSlips(
  context: Context,
  before: TournamentChange,
  slips: readonly ReportedResult[],
): { change: TournamentChange; spent: ReportedResult[] } {
  const { tournament } = before;
  const awaited = awaitedSlips(
    context,
    tournament,
    new Set(slips.flatMap(({ seats }) => seats.map(({ player }) => player))),
  );
  const results = [...new Map(slips.map((slip) => [slip.key, slip])).values()].flatMap((slip) => {
    const at = awaited.get(slip.key);
    if (!at) return [];
    const knowing = at.people.filter((_, seat) => slip.seats[seat]?.knewCase);
    return [{ at, result: resultFrom(tournament, at, slip), knowing }];
  });
  const spent = slips.filter(({ key }) => !awaited.has(key));
  if (results.length === 0) return { change: before, spent };
  const flagged = withPeople(
    before,
    results.flatMap(({ knowing }) => knowing),
    { knowsCase: true },
  );
  return { change: withResults(flagged, results), spent };
}

/** By key. A match's id cannot be read backwards, so it is worked out for each table at which these players might sit. */
function awaitedSlips(
  context: Context,
  tournament: Tournament,
  players: Set<string | null | undefined>,
): Map<string, TableAssignment> {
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
