// The one place where a deadline is worked out. The API, letters, calendars, reminders and the referee all ask here.
import { deadlineAfter } from "../../clocks/running-time.ts";
import { type Reminder, runsOutAt } from "../../clocks/seat-clock.ts";
import { DAY, HOUR } from "../../lib/time.ts";
import { clockOf, formingDeadline, isWaitedOn, type Match, type SeatState } from "./match.ts";

const HALF_DONE_AFTER = 4 * HOUR;
const MAX_WARNING = DAY;

/** The moment at which this seat can lose, or at which its turn ran out. */
export function deadlineOf(match: Match, seatState: SeatState): number | null {
  if (!isWaitedOn(match, seatState)) return null;
  if (match.status === "FORMING") return formingDeadline(match);
  if (!isTimed(match) || seatState.watch.since === null) return null;
  return seatState.watch.missed ?? endOfTurnOrRound(match, seatState);
}

/** Whether a seat can lose on time. With no clock and nothing at stake, an idle match is only abandoned. */
export function isTimed({ clock, house, host }: Match): boolean {
  return clock !== null || house.rated || host !== null;
}

/** When this seat's own time runs out: `Infinity` while its clock is stopped. */
export function endOfTurn(match: Match, { watch }: SeatState): number {
  return runsOutAt(watch, clockOf(match));
}

/** When the round ends for this table: `Infinity` if it has no deadline, or the tournament is paused. */
export function endOfRound({ round, paused, status }: Match): number {
  return round && !paused && status === "ACTIVE" ? Math.max(round.deadline + round.extra, round.notBefore) : Infinity;
}

function endOfTurnOrRound(match: Match, seatState: SeatState): number {
  return Math.min(endOfTurn(match, seatState), endOfRound(match));
}

/** When to warn that the deadline is near: `Infinity` while the seat's clock is stopped. */
export function warningAt(match: Match, seatState: SeatState): number {
  const { since, left } = seatState.watch;
  if (since === null) return Infinity;
  return endOfTurnOrRound(match, seatState) - Math.min(MAX_WARNING, Math.min(left, endOfRound(match) - since) / 3);
}

/** This turn's reminders that are still to be sent, with their times. */
export function remindersAhead(match: Match, seatState: SeatState): { reminder: Reminder; at: number }[] {
  const { since, missed, reminded, leftOffAt, vacations } = seatState.watch;
  if (since === null || missed !== null || reminded.includes("NEAR")) return [];
  const near = { reminder: "NEAR", at: warningAt(match, seatState) } as const;
  if (leftOffAt === null || reminded.includes("HALF_DONE")) return [near];
  return [near, { reminder: "HALF_DONE", at: deadlineAfter(leftOffAt, HALF_DONE_AFTER, { pauses: vacations }) }];
}

/** When the referee must next look at a match in which nobody moves: `Infinity` for never. */
export function nextAlarm(match: Match): number {
  if (match.status === "FORMING") return formingDeadline(match);
  if (match.status !== "ACTIVE") return Infinity;
  const alarms = (seatState: SeatState): number[] => [
    endOfTurnOrRound(match, seatState),
    seatState.awayUntil ?? Infinity,
    ...remindersAhead(match, seatState).map(({ at }) => at),
  ];
  return Math.min(...match.seats.flatMap(alarms));
}
