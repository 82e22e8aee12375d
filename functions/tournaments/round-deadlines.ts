// A round's deadline is the tournament's to publish and to move. Each table keeps a copy, and ends its own match by it.
import type { Pause } from "../clocks/calendar.ts";
import { afterStops, type RoundDeadline } from "../clocks/round-deadline.ts";
import { sure } from "../games/lists.ts";
import { counted } from "../games/words.ts";
import { type Change, changed, logged } from "./change.ts";
import { sittingsWhere } from "./sittings.ts";
import { type Opening, type Tournament, termsOf, unfinishedIn } from "./state.ts";

export function withOpening(change: Change, round: number, patch: Partial<Opening>): Change {
  const { openings } = change.tournament;
  return changed(change, { openings: openings.with(round, { ...sure(openings[round]), ...patch }) });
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
export function deadlines(tournament: Tournament): { round: number; deadline: number }[] {
  return timedRounds(tournament).filter(({ round }) => !tournament.openings[round]?.expired);
}

export function withStops(change: Change, stops: readonly Pause[]): Change {
  return timedRounds(change.tournament).reduce((each, timing) => {
    const { round, deadline, creditedTo } = afterStops(timing, stops, termsOf(each.tournament, timing.round).clock);
    return creditedTo === timing.creditedTo ? each : withOpening(each, round, { deadline, creditedTo });
  }, change);
}

/** Has the matches in play, of one round or of all, take up the tournament's pause and deadlines. */
export function withTablesTold(change: Change, only?: number): Change {
  const items = sittingsWhere(change.tournament, ({ result }, round) => !result && round === (only ?? round));
  return changed(change, {}, { errands: [{ kind: "KEEP_PACE", items }] });
}

/** Migrates the rounds that the first release opened, whose tables do not know when they end. */
export function withDeadlinesShared(change: Change): Change {
  return deadlines(change.tournament)
    .filter(({ round }) => !change.tournament.openings[round]?.tablesKnow)
    .reduce((each, { round }) => withTablesTold(withOpening(each, round, { tablesKnow: true }), round), change);
}

export function expire(change: Change, round: number, now: number): Change {
  const late = unfinishedIn(sure(change.tournament.progress.rounds[round]));
  const unfinished = counted(late, "match", "matches");
  return logged(withOpening(change, round, { expired: true, expiredAt: now }), "ROUND_EXPIRED", [
    `Round ${round + 1} reached its deadline with ${unfinished} unfinished.`,
  ]);
}
