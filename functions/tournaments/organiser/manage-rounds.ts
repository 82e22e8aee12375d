import { OR_LATER } from "../../clocks/clock-text.ts";
import type { Game } from "../../games/core/game.ts";
import { assertDefined, firstDuplicate, range } from "../../lib/lists.ts";
import { invalidInput, Problem } from "../../lib/problem.ts";
import { pluralise } from "../../lib/words.ts";
import { checkInteger } from "../limits.ts";
import {
  type TableAssignment,
  type TournamentChange,
  withChanges,
  withLogLine,
  withNotice,
  withNoticeToEntered,
  withRuling,
  withVoided,
} from "../model/change.ts";
import { assertStatus } from "../model/guards.ts";
import { parseSpan } from "../model/local-time.ts";
import { runningDeadlines, withRoundState, withTablesSynced } from "../model/round-deadlines.ts";
import { revealCases } from "../model/rounds.ts";
import { parseExtension, parseFuture, parseNote } from "../model/settings.ts";
import { assignmentAt, assignmentsWhere, tableAt, unfinishedAssignments } from "../model/table-assignments.ts";
import { formatTournamentTime } from "../model/timetable.ts";
import { involvedPeople, type PersonIndex, type Tournament, termsOf } from "../model/tournament.ts";
import { withoutRoundsFrom } from "../pairing/next-round.ts";

/** As the organiser counts them, from 1. */
export interface TableNumber {
  round: number;
  table: number;
}

type WithReason = { reason?: string };

export function scheduleRound(
  change: TournamentChange,
  game: Game,
  when: string,
  tables: PersonIndex[][],
  now: number,
): TournamentChange {
  const { tournament } = change;
  const { format, plans, progress, timing, startsAt } = tournament;
  assertStatus(tournament, "REGISTRATION", "RUNNING");
  if (format.kind !== "HAND_PICKED")
    throw invalidInput(`${format.kind} makes its own pairings. Only HAND_PICKED takes them.`);
  const round = progress.rounds.length + plans.length + 1;
  if (round > format.rounds)
    throw new Problem("WRONG_STATUS", `The tournament has only ${pluralise(format.rounds, "round")}.`);
  const opensAt = parseFuture("opensAt", when, timing.timeZone, now);
  if (opensAt < (plans.at(-1)?.opensAt ?? startsAt))
    throw invalidInput("opensAt must not be before the start, or before the round ahead of it.");

  if (tables.length === 0) throw invalidInput("pairings must have a table in it.");
  for (const [index, table] of tables.entries())
    checkInteger(`The size of pairings[${index}]`, table.length, 1, game.seats.max);
  const present = new Set(involvedPeople(tournament));
  const [twice, gone] = [firstDuplicate(tables.flat()), tables.flat().find((personIndex) => !present.has(personIndex))];
  if (twice !== undefined) throw invalidInput(`Entrant ${twice + 1} is seated twice.`);
  if (gone !== undefined) throw invalidInput(`Entrant ${gone + 1} is no longer in the tournament.`);
  const planned = withChanges(change, { plans: [...plans, { opensAt, tables }] });
  return withLogLine(planned, "ROUND_SCHEDULED", [
    `Scheduled round ${round} for ${formatTournamentTime(tournament, opensAt)}.`,
  ]);
}

export function cancelRound(
  change: TournamentChange,
  { round, reason }: { round: number } & WithReason,
): TournamentChange {
  const { tournament } = change;
  const { progress, plans, openings, format } = tournament;
  assertStatus(tournament, "REGISTRATION", "RUNNING");
  const note = parseNote("reason", reason);
  const first = round - 1;
  const plan = first - progress.rounds.length;
  if (plans[plan]) {
    const unplanned = withChanges(change, { plans: plans.toSpliced(plan, 1) });
    return withLogLine(unplanned, "ROUND_CANCELLED", [`Cancelled round ${round}.`], note);
  }

  const kept = withoutRoundsFrom(progress, first);
  const voided = assignmentsWhere(tournament, (_, index) => index >= first);
  // A pack's case will be played again, so it stays hidden. Any other is dealt afresh, so it can be revealed.
  const shown = revealCases(withVoided(change, voided), (_, index) => index >= first && format.kind !== "SHARED_CASE");
  const annulled = withChanges(
    shown,
    { progress: kept, openings: openings.slice(0, first) },
    { rounds: range(progress.rounds.length).slice(first) },
  );
  const notified = withNoticeToEntered(annulled, `round ${round} is annulled`, "It will be paired afresh.", note);
  return withLogLine(notified, "ROUND_ANNULLED", [`Annulled the rounds from ${round} on, to be paired afresh.`], note);
}

export function extendRound(
  change: TournamentChange,
  { round, by, reason }: { round: number; by: string } & WithReason,
): TournamentChange {
  const { tournament } = change;
  assertStatus(tournament, "RUNNING");
  const running = runningDeadlines(tournament).find((each) => each.round === round - 1);
  if (!running) throw new Problem("WRONG_STATUS", `Round ${round} has no deadline that is still to come.`);
  const note = parseNote("reason", reason);
  const deadline = running.deadline + parseExtension("by", by);
  const ends = `Round ${round} now ends on ${formatTournamentTime(tournament, deadline)}`;
  const playing = unfinishedAssignments(tournament, running.round).flatMap(({ people }) => people);
  const extended = withTablesSynced(withRoundState(change, running.round, { deadline }), running.round);
  const notified = withNotice(extended, playing, `more time for round ${round}`, `${ends}${OR_LATER}.`, note);
  return withLogLine(notified, "ROUND_EXTENDED", [`${ends}.`], note);
}

export function extendClock(
  change: TournamentChange,
  request: TableNumber & WithReason & { by: string; seat?: number },
): TournamentChange {
  const { tournament } = change;
  const { seat } = request;
  assertStatus(tournament, "RUNNING");
  const at = assignmentByNumber(tournament, request);
  if (tableAt(tournament, at).result) throw new Problem("WRONG_STATUS", "That match is over.");
  if (!termsOf(tournament, at.round).clock) throw invalidInput("The tournament's matches have no clock.");
  checkInteger("seat", seat, 0, at.people.length - 1);
  const by = parseExtension("by", request.by);
  const whom = seat === undefined ? "each player" : assertDefined(at.people[seat]);
  const span = parseSpan(request.by).reconfigure({ locale: "en" }).toHuman();
  const words = ["Gave ", whom, ` ${span} more in round ${request.round}, at table ${request.table}.`];
  const note = parseNote("reason", request.reason);
  return withLogLine(withRuling(change, [at], { kind: "EXTEND", by, seat }), "CLOCK_EXTENDED", words, note);
}

export function assignmentByNumber(tournament: Tournament, { round, table }: TableNumber): TableAssignment {
  if (tournament.progress.rounds[round - 1]?.tables[table - 1])
    return assignmentAt(tournament, { round: round - 1, table: table - 1 });
  throw new Problem("NOT_FOUND", `Round ${round} has no table ${table}.`);
}
