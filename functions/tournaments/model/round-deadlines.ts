// The tournament owns each round's deadline. Each match keeps a copy, and ends itself by that copy.

import { afterStops, type RoundDeadline } from "../../clocks/round-deadline.ts";
import type { Pause } from "../../clocks/running-time.ts";
import { assertDefined } from "../../lib/lists.ts";
import { pluralise } from "../../lib/words.ts";
import { type TournamentChange, withChanges, withJob, withLogLine } from "./change.ts";
import { unfinishedAssignments } from "./table-assignments.ts";
import { type RoundState, type Tournament, termsOf, unfinishedIn } from "./tournament.ts";

export function withRoundState(change: TournamentChange, round: number, patch: Partial<RoundState>): TournamentChange {
  const { openings } = change.tournament;
  return withChanges(change, { openings: openings.with(round, { ...assertDefined(openings[round]), ...patch }) });
}

export function deadlineOfRound({ openings }: Tournament, round: number): RoundDeadline | undefined {
  const { deadline, at = 0, creditedTo = at } = openings[round] ?? {};
  return deadline === undefined ? undefined : { deadline, creditedTo };
}

/** The rounds that have a deadline and a match in play. One that has expired can, if a table was given longer. */
function timedRounds(tournament: Tournament): (RoundDeadline & { round: number })[] {
  return tournament.progress.rounds.flatMap((each, round) => {
    const timing = deadlineOfRound(tournament, round);
    return timing && unfinishedIn(each) > 0 ? [{ ...timing, round }] : [];
  });
}

/** The rounds whose deadlines are running. */
export function runningDeadlines(tournament: Tournament): { round: number; deadline: number }[] {
  return timedRounds(tournament).filter(({ round }) => !tournament.openings[round]?.expired);
}

export function withStops(change: TournamentChange, stops: readonly Pause[]): TournamentChange {
  return timedRounds(change.tournament).reduce((each, timing) => {
    const { round, deadline, creditedTo } = afterStops(timing, stops, termsOf(each.tournament, timing.round).clock);
    return creditedTo === timing.creditedTo ? each : withRoundState(each, round, { deadline, creditedTo });
  }, change);
}

/** Queues a job that copies the pause state and deadlines to the unfinished matches, of one round or of all. */
export function withTablesSynced(change: TournamentChange, only?: number): TournamentChange {
  return withJob(change, { kind: "KEEP_PACE", items: unfinishedAssignments(change.tournament, only) });
}

/** Migrates rounds stored by 0.1.0, whose matches have no copy of the round's deadline. */
export function withDeadlinesShared(change: TournamentChange): TournamentChange {
  return runningDeadlines(change.tournament)
    .filter(({ round }) => !change.tournament.openings[round]?.tablesKnow)
    .reduce((each, { round }) => withTablesSynced(withRoundState(each, round, { tablesKnow: true }), round), change);
}

export function expireRound(change: TournamentChange, round: number, now: number): TournamentChange {
  const late = unfinishedIn(assertDefined(change.tournament.progress.rounds[round]));
  const unfinished = pluralise(late, "match", "matches");
  return withLogLine(withRoundState(change, round, { expired: true, expiredAt: now }), "ROUND_EXPIRED", [
    `Round ${round + 1} reached its deadline with ${unfinished} unfinished.`,
  ]);
}
