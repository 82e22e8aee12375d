// The one place where a deadline is worked out. The API, letters, calendars, reminders and the referee all ask here.
import { deadlineAfter } from "../clocks/calendar.ts";
import { type Reminder, runsOutAt } from "../clocks/watch.ts";
import { DAY, HOUR } from "../time.ts";
import { type Chair, clockOf, formsBy, isWaitedOn, type Match } from "./match.ts";

const HALF_DONE_AFTER = 4 * HOUR;
const LONGEST_WARNING = DAY;

/** The moment at which this seat can lose, or at which its turn ran out. */
export function deadlineOf(match: Match, chair: Chair): number | null {
  if (!isWaitedOn(match, chair)) return null;
  if (match.status === "FORMING") return formsBy(match);
  if (!isTimed(match) || chair.watch.since === null) return null;
  return chair.watch.missed ?? nextLimit(match, chair);
}

/** Whether a seat can lose on time. With no clock and nothing at stake, an idle match is only given up. */
export function isTimed({ clock, house, host }: Match): boolean {
  return clock !== null || house.rated || host !== null;
}

/** When this seat's own time runs out: `Infinity` while its clock stands still. */
export function endOfTurn(match: Match, { watch }: Chair): number {
  return runsOutAt(watch, clockOf(match));
}

/** When the round ends for this table: `Infinity` if it has no deadline, or the tournament is paused. */
export function endOfRound({ round, paused, status }: Match): number {
  return round && !paused && status === "ACTIVE" ? Math.max(round.deadline + round.extra, round.notBefore) : Infinity;
}

/** The earlier of the two. */
export function nextLimit(match: Match, chair: Chair): number {
  return Math.min(endOfTurn(match, chair), endOfRound(match));
}

/** When to warn that the deadline is near: `Infinity` while the seat's clock stands still. */
export function warningAt(match: Match, chair: Chair): number {
  const { since, left } = chair.watch;
  if (since === null) return Infinity;
  return nextLimit(match, chair) - Math.min(LONGEST_WARNING, Math.min(left, endOfRound(match) - since) / 3);
}

/** Those of this turn that are still to be sent, with their times. */
export function remindersAhead(match: Match, chair: Chair): { reminder: Reminder; at: number }[] {
  const { since, missed, reminded, leftOffAt, vacations } = chair.watch;
  if (since === null || missed !== null || reminded.includes("NEAR")) return [];
  const near = { reminder: "NEAR", at: warningAt(match, chair) } as const;
  if (leftOffAt === null || reminded.includes("HALF_DONE")) return [near];
  return [near, { reminder: "HALF_DONE", at: deadlineAfter(leftOffAt, HALF_DONE_AFTER, { pauses: vacations }) }];
}

/** When the referee must next look at a match in which nobody moves: `Infinity` for never. */
export function nextAlarm(match: Match): number {
  if (match.status === "FORMING") return formsBy(match);
  if (match.status !== "ACTIVE") return Infinity;
  const alarms = (chair: Chair): number[] => [
    nextLimit(match, chair),
    chair.awayUntil ?? Infinity,
    ...remindersAhead(match, chair).map(({ at }) => at),
  ];
  return Math.min(...match.seats.flatMap(alarms));
}
