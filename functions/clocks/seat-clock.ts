import { without } from "../lib/lists.ts";
import { DAY } from "../lib/time.ts";
import { type Clock, DEFAULT_TURN, type OnTimeout } from "./clock.ts";
import { deadlineAfter, type Pause, runningTime, type Stoppages } from "./running-time.ts";

/** One seat's own side of the clock. */
export interface SeatClock {
  /** As it stood at `since`. */
  left: number;
  /** `null` while it stands still. */
  since: number | null;
  /** As far as the referee knows of them. */
  vacations: Pause[];
  /** How long the table has waited for this seat in all, its vacations included. */
  used: number;
  /** The deadline that this turn has overrun. */
  missed: number | null;
  /** Since the last turn that was finished in time. */
  timeouts: number;
  /** When the player's own move left them with a further prompt, of which no mail tells. */
  leftOffAt: number | null;
  /** This turn's. */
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
  return {
    left,
    since: null,
    vacations: [],
    used: 0,
    missed: null,
    timeouts: 0,
    leftOffAt: null,
    reminded: [],
  };
}

export function stopped(watch: SeatClock, clock: Clock, now: number): SeatClock {
  if (watch.since === null) return watch;
  const stoppages = stoppagesOf(watch, clock);
  return {
    ...watch,
    since: null,
    vacations: watch.vacations.filter(({ to }) => to > now),
    left: Math.max(0, watch.left - runningTime(watch.since, now, stoppages)),
    used: watch.used + runningTime(watch.since, now, { ...stoppages, pauses: [] }),
  };
}

/** The least time that a waiting seat has after a pause or an outage: a day, or a whole turn if that is shorter. */
export function graceOf(clock: Clock | null): number {
  return Math.min(DAY, clock?.perTurn ?? clock?.bank ?? DAY);
}

export function withGrace(watch: SeatClock, clock: Clock): SeatClock {
  return { ...watch, left: Math.max(watch.left, graceOf(clock)) };
}

/** Takes an outage off a running clock. The clock restarts at its end, so no outage is taken off twice. */
export function afterOutage(watch: SeatClock, clock: Clock, { from, to }: Pause): SeatClock {
  if (watch.since === null || to <= watch.since) return watch;
  return { ...withGrace(stopped(watch, clock, from), clock), since: to };
}

/** Adds the increment to the bank, or resets the turn's timer. */
export function afterTurn(running: SeatClock, clock: Clock, now: number): SeatClock {
  const watch = stopped(running, clock, now);
  const inTime = watch.missed === null;
  const left = clock.perTurn ?? Math.min(clock.cap ?? 0, (inTime ? watch.left : 0) + (clock.increment ?? 0));
  return { ...watch, left, missed: null, timeouts: inTime ? 0 : watch.timeouts, leftOffAt: null, reminded: [] };
}

/** The same question again, such as one more card to draw, earns no second reminder. */
export function afterPartialTurn(watch: SeatClock, now: number, isNewQuestion: boolean): SeatClock {
  return { ...watch, leftOffAt: now, reminded: without(watch.reminded, isNewQuestion ? ["HALF_DONE"] : []) };
}

/** What the next timeout will bring. */
export function penaltyFor({ timeouts }: SeatClock, { onTimeout }: Clock): OnTimeout {
  return timeouts + 1 >= TIMEOUTS_TO_FORFEIT ? "FORFEIT" : onTimeout;
}

/** The turn goes on, and is given as long again before it counts as a further timeout. */
export function afterTimeout(watch: SeatClock, clock: Clock, now: number): SeatClock {
  return {
    ...stopped(watch, clock, now),
    left: clock.perTurn ?? DEFAULT_TURN,
    missed: watch.missed ?? runsOutAt(watch, clock),
    timeouts: watch.timeouts + 1,
  };
}

/** More time, which also forgives a turn that has overrun. */
export function extended(watch: SeatClock, clock: Clock, by: number, now: number): SeatClock {
  return watch.missed === null
    ? { ...watch, left: watch.left + by }
    : { ...stopped(watch, clock, now), left: by, missed: null, timeouts: 0 };
}

/** `Infinity` while it stands still. */
export function runsOutAt(watch: SeatClock, clock: Clock): number {
  return watch.since === null ? Infinity : deadlineAfter(watch.since, watch.left, stoppagesOf(watch, clock));
}

function stoppagesOf({ vacations }: SeatClock, { weekendsIn }: Clock): Stoppages {
  return { pauses: vacations, weekendsIn: weekendsIn ?? undefined };
}
