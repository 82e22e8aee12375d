import { OR_LATER } from "../clocks/words.ts";
import type { Game } from "../games/game.ts";
import { range, repeated, sure } from "../games/lists.ts";
import { counted } from "../games/words.ts";
import { invalid, Problem } from "../problem.ts";
import { type Change, changed, logged, ruled, type Sitting, told, voided } from "./change.ts";
import { mustBe } from "./guards.ts";
import { checkWhole } from "./limits.ts";
import { parseSpan } from "./local-time.ts";
import { deadlines, withOpening, withTablesTold } from "./round-deadlines.ts";
import { reveal } from "./rounds.ts";
import { parseExtension, parseFuture, parseNote } from "./settings.ts";
import { sittingAt, sittingsWhere, tableAt } from "./sittings.ts";
import { having, involved, type Listed, type Tournament, termsOf } from "./state.ts";
import { inWords } from "./timetable.ts";
import { withoutRoundsFrom } from "./tournament.ts";

/** As the organiser counts them, from 1. */
export interface TableNumber {
  round: number;
  table: number;
}

type Reasoned = { reason?: string };

export function scheduleRound(change: Change, game: Game, when: string, tables: Listed[][], now: number): Change {
  const { tournament } = change;
  const { format, plans, progress, timing, startsAt } = tournament;
  mustBe(tournament, "REGISTRATION", "RUNNING");
  if (format.kind !== "HAND_PICKED")
    throw invalid(`${format.kind} makes its own pairings. Only HAND_PICKED takes them.`);
  const round = progress.rounds.length + plans.length + 1;
  if (round > format.rounds)
    throw new Problem("WRONG_STATUS", `The tournament has only ${counted(format.rounds, "round")}.`);
  const opensAt = parseFuture("opensAt", when, timing.timeZone, now);
  if (opensAt < (plans.at(-1)?.opensAt ?? startsAt))
    throw invalid("opensAt must not be before the start, or before the round ahead of it.");

  if (tables.length === 0) throw invalid("pairings must have a table in it.");
  for (const [index, table] of tables.entries())
    checkWhole(`The size of pairings[${index}]`, table.length, 1, game.seats.max);
  const present = new Set(involved(tournament));
  const [twice, gone] = [repeated(tables.flat()), tables.flat().find((listed) => !present.has(listed))];
  if (twice !== undefined) throw invalid(`Entrant ${twice + 1} is seated twice.`);
  if (gone !== undefined) throw invalid(`Entrant ${gone + 1} is no longer in the tournament.`);
  const planned = changed(change, { plans: [...plans, { opensAt, tables }] });
  return logged(planned, "ROUND_SCHEDULED", [`Scheduled round ${round} for ${inWords(tournament, opensAt)}.`]);
}

export function cancelRound(change: Change, { round, reason }: { round: number } & Reasoned): Change {
  const { tournament } = change;
  const { progress, plans, openings, format } = tournament;
  mustBe(tournament, "REGISTRATION", "RUNNING");
  const note = parseNote("reason", reason);
  const first = round - 1;
  const plan = first - progress.rounds.length;
  if (plans[plan])
    return logged(
      changed(change, { plans: plans.toSpliced(plan, 1) }),
      "ROUND_CANCELLED",
      [`Cancelled round ${round}.`],
      note,
    );

  const kept = withoutRoundsFrom(progress, first);
  const stopped = voided(
    change,
    sittingsWhere(tournament, (_, index) => index >= first),
  );
  // A written case will be played again, so it stays hidden. Any other is drawn afresh.
  const shown = reveal(stopped, (_, index) => index >= first && format.kind !== "SHARED_CASE");
  const annulled = changed(
    shown,
    { progress: kept, openings: openings.slice(0, first) },
    { rounds: range(progress.rounds.length).slice(first) },
  );
  const text = `Annulled the rounds from ${round} on, to be paired afresh.`;
  return logged(
    told(annulled, having(tournament, "ENTERED"), `round ${round} is annulled`, "It will be paired afresh.", note),
    "ROUND_ANNULLED",
    [text],
    note,
  );
}

export function extendRound(change: Change, { round, by, reason }: { round: number; by: string } & Reasoned): Change {
  const { tournament } = change;
  mustBe(tournament, "RUNNING");
  const running = deadlines(tournament).find((each) => each.round === round - 1);
  if (!running) throw new Problem("WRONG_STATUS", `Round ${round} has no deadline that is still to come.`);
  const note = parseNote("reason", reason);
  const deadline = running.deadline + parseExtension("by", by);
  const ends = `Round ${round} now ends on ${inWords(tournament, deadline)}`;
  const playing = sittingsWhere(tournament, ({ result }, index) => index === running.round && !result).flatMap(
    ({ people }) => people,
  );
  return logged(
    told(
      withTablesTold(withOpening(change, running.round, { deadline }), running.round),
      playing,
      `more time for round ${round}`,
      `${ends}${OR_LATER}.`,
      note,
    ),
    "ROUND_EXTENDED",
    [`${ends}.`],
    note,
  );
}

export function extendClock(change: Change, request: TableNumber & Reasoned & { by: string; seat?: number }): Change {
  const { tournament } = change;
  const { seat } = request;
  mustBe(tournament, "RUNNING");
  const at = sittingNumbered(tournament, request);
  if (tableAt(tournament, at).result) throw new Problem("WRONG_STATUS", "That match is over.");
  if (!termsOf(tournament, at.round).clock) throw invalid("The tournament's matches have no clock.");
  checkWhole("seat", seat, 0, at.people.length - 1);
  const by = parseExtension("by", request.by);
  const whom = seat === undefined ? "each player" : sure(at.people[seat]);
  const span = parseSpan(request.by).reconfigure({ locale: "en" }).toHuman();
  const words = ["Gave ", whom, ` ${span} more in round ${request.round}, at table ${request.table}.`];
  return logged(
    ruled(change, [at], { kind: "EXTEND", by, seat }),
    "CLOCK_EXTENDED",
    words,
    parseNote("reason", request.reason),
  );
}

export function sittingNumbered(tournament: Tournament, { round, table }: TableNumber): Sitting {
  if (tournament.progress.rounds[round - 1]?.tables[table - 1])
    return sittingAt(tournament, { round: round - 1, table: table - 1 });
  throw new Problem("NOT_FOUND", `Round ${round} has no table ${table}.`);
}
