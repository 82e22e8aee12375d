import { without } from "../lib/lists.ts";
import { DAY } from "../lib/time.ts";
import { type Clock, DEFAULT_TURN, type OnTimeout } from "./clock.ts";
import { deadlineAfter, type Pause, runningTime } from "./running-time.ts";

export interface SeatClock {
  /** The time that remained at `since`. */
  left: number;
  /** When the clock last started, or `null` while it is stopped. */
  since: number | null;
  /** A copy of the player's vacations, which the referee keeps up to date. */
  vacations: Pause[];
  /** How long the table has waited for this seat in all, its vacations included. */
  used: number;
  /** The deadline that this turn has overrun. */
  missed: number | null;
  /** The number of timeouts since the last turn that was finished in time. */
  timeouts: number;
  /** When the player's own move opened a follow-up prompt. No letter announces such a prompt. */
  leftOffAt: number | null;
  /** The reminders sent during this turn. */
  reminded: Reminder[];
  /** Set while the clock waits for a letter that we have failed to send. */
  heldSince?: number;
  /** How often the player has been told of a changed deadline. */
  deadlineChanges?: number;
}

export type Reminder = "HALF_DONE" | "NEAR";

const TIMEOUTS_TO_FORFEIT = 3;

export function newSeatClock(clock: Clock): SeatClock {
  const left = clock.bank ?? clock.perTurn ?? 0;
  return { left, since: null, vacations: [], used: 0, missed: null, timeouts: 0, leftOffAt: null, reminded: [] };
}

export function stopped(seatClock: SeatClock, clock: Clock, now: number): SeatClock {
  if (seatClock.since === null) return seatClock;
  const { weekendsIn } = clock;
  return {
    ...seatClock,
    since: null,
    vacations: seatClock.vacations.filter(({ to }) => to > now),
    left: Math.max(0, seatClock.left - runningTime(seatClock.since, now, { weekendsIn, pauses: seatClock.vacations })),
    used: seatClock.used + runningTime(seatClock.since, now, { weekendsIn, pauses: [] }),
  };
}

/** The least time that a waiting seat has after a pause or an outage: a day, or a whole turn if that is shorter. */
export function graceOf(clock: Clock | null): number {
  return Math.min(DAY, clock?.perTurn ?? clock?.bank ?? DAY);
}

export function withGrace(seatClock: SeatClock, clock: Clock): SeatClock {
  return { ...seatClock, left: Math.max(seatClock.left, graceOf(clock)) };
}

/** Takes an outage off a running clock. The clock restarts at its end, so no outage is taken off twice. */
export function afterOutage(seatClock: SeatClock, clock: Clock, { from, to }: Pause): SeatClock {
  if (seatClock.since === null || to <= seatClock.since) return seatClock;
  return { ...withGrace(stopped(seatClock, clock, from), clock), since: to };
}

/** Adds the increment to the bank, or resets the turn's timer. */
export function afterTurn(running: SeatClock, clock: Clock, now: number): SeatClock {
  const seatClock = stopped(running, clock, now);
  const inTime = seatClock.missed === null;
  const left = clock.perTurn ?? Math.min(clock.cap ?? 0, (inTime ? seatClock.left : 0) + (clock.increment ?? 0));
  return { ...seatClock, left, missed: null, timeouts: inTime ? 0 : seatClock.timeouts, leftOffAt: null, reminded: [] };
}

/** The same question again, such as one more card to draw, earns no second reminder. */
export function afterPartialTurn(seatClock: SeatClock, now: number, isNewQuestion: boolean): SeatClock {
  return { ...seatClock, leftOffAt: now, reminded: without(seatClock.reminded, isNewQuestion ? ["HALF_DONE"] : []) };
}

/** The penalty for the seat's next timeout. */
export function penaltyFor({ timeouts }: SeatClock, { onTimeout }: Clock): OnTimeout {
  return timeouts + 1 >= TIMEOUTS_TO_FORFEIT ? "FORFEIT" : onTimeout;
}

/** The turn goes on, and is given as long again before it counts as a further timeout. */
export function afterTimeout(seatClock: SeatClock, clock: Clock, now: number): SeatClock {
  return {
    ...stopped(seatClock, clock, now),
    left: clock.perTurn ?? DEFAULT_TURN,
    missed: seatClock.missed ?? runsOutAt(seatClock, clock),
    timeouts: seatClock.timeouts + 1,
  };
}

/** More time, which also forgives a turn that has overrun. */
export function extended(seatClock: SeatClock, clock: Clock, by: number, now: number): SeatClock {
  return seatClock.missed === null
    ? { ...seatClock, left: seatClock.left + by }
    : { ...stopped(seatClock, clock, now), left: by, missed: null, timeouts: 0 };
}

/** `Infinity` while the clock is stopped. */
export function runsOutAt({ since, left, vacations }: SeatClock, { weekendsIn }: Clock): number {
  return since === null ? Infinity : deadlineAfter(since, left, { weekendsIn, pauses: vacations });
}
