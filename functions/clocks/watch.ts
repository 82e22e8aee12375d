import { without } from "../games/lists.ts";
import { DAY, HOUR } from "../time.ts";
import { deadlineAfter, type Pause, runningTime, type Stoppages } from "./calendar.ts";
import { type Clock, type OnTimeout, USUAL_TURN } from "./clock.ts";

/** One seat's own side of the clock. */
export interface Watch {
  /** As it stood at `since`. */
  left: number;
  /** `null` while it stands still. */
  since: number | null;
  /** As far as the referee knows of them. */
  vacations: Pause[];
  outages: Pause[];
  used: number;
  /** The deadline that this turn has overrun. */
  missed: number | null;
  /** Since the last turn that was finished in time. */
  timeouts: number;
  /** When the player's own move left them with a further prompt, of which no mail tells. */
  leftOffAt: number | null;
  /** This turn's. */
  reminded: Reminder[];
}

export type Reminder = "HALF_DONE" | "NEAR";

const TIMEOUTS_TO_FORFEIT = 3;
const HALF_DONE_AFTER = 4 * HOUR;
const LONGEST_WARNING = DAY;

export function newWatch(clock: Clock): Watch {
  const left = clock.bank ?? clock.perTurn ?? 0;
  return {
    left,
    since: null,
    vacations: [],
    outages: [],
    used: 0,
    missed: null,
    timeouts: 0,
    leftOffAt: null,
    reminded: [],
  };
}

export function stopped(watch: Watch, clock: Clock, now: number): Watch {
  if (watch.since === null) return watch;
  const ran = runningTime(watch.since, now, stoppagesOf(watch, clock));
  const vacations = watch.vacations.filter(({ to }) => to > now);
  return { ...watch, since: null, vacations, outages: [], left: Math.max(0, watch.left - ran), used: watch.used + ran };
}

/** Wound for the next turn. */
export function afterTurn(running: Watch, clock: Clock, now: number): Watch {
  const watch = stopped(running, clock, now);
  const inTime = watch.missed === null;
  const left = clock.perTurn ?? Math.min(clock.cap ?? 0, (inTime ? watch.left : 0) + (clock.increment ?? 0));
  return { ...watch, left, missed: null, timeouts: inTime ? 0 : watch.timeouts, leftOffAt: null, reminded: [] };
}

/** The same question again, such as one more card to draw, earns no second reminder. */
export function leftOff(watch: Watch, now: number, isNewQuestion: boolean): Watch {
  return { ...watch, leftOffAt: now, reminded: without(watch.reminded, isNewQuestion ? ["HALF_DONE"] : []) };
}

/** What the next timeout will bring. */
export function penaltyFor({ timeouts }: Watch, { onTimeout }: Clock): OnTimeout {
  return timeouts + 1 >= TIMEOUTS_TO_FORFEIT ? "FORFEIT" : onTimeout;
}

/** A deadline that is no longer near is warned of afresh. */
export function postponed(watch: Watch, clock: Clock, now: number): Watch {
  return warningAt(watch, clock) > now ? { ...watch, reminded: without(watch.reminded, ["NEAR"]) } : watch;
}

/** The turn goes on, and is given as long again before it counts as a further timeout. */
export function afterTimeout(watch: Watch, clock: Clock, now: number): Watch {
  return {
    ...stopped(watch, clock, now),
    left: clock.perTurn ?? USUAL_TURN,
    missed: watch.missed ?? runsOutAt(watch, clock),
    timeouts: watch.timeouts + 1,
  };
}

/** More time, which also forgives a turn that has overrun. */
export function extended(running: Watch, clock: Clock, by: number, now: number): Watch {
  const watch = { ...stopped(running, clock, now), reminded: [] };
  return watch.missed === null
    ? { ...watch, left: watch.left + by }
    : { ...watch, left: by, missed: null, timeouts: 0 };
}

/** `Infinity` while it stands still. */
export function runsOutAt(watch: Watch, clock: Clock): number {
  return watch.since === null ? Infinity : deadlineAfter(watch.since, watch.left, stoppagesOf(watch, clock));
}

/** Those of this turn that are still to be sent, with their times. */
export function remindersAhead(watch: Watch, clock: Clock): { reminder: Reminder; at: number }[] {
  if (watch.since === null || watch.missed !== null || watch.reminded.includes("NEAR")) return [];
  const near = { reminder: "NEAR", at: warningAt(watch, clock) } as const;
  if (watch.leftOffAt === null || watch.reminded.includes("HALF_DONE")) return [near];
  const at = deadlineAfter(watch.leftOffAt, HALF_DONE_AFTER, { pauses: watch.vacations, weekendsIn: undefined });
  return [near, { reminder: "HALF_DONE", at }];
}

function warningAt(watch: Watch, clock: Clock): number {
  return runsOutAt(watch, clock) - Math.min(LONGEST_WARNING, watch.left / 3);
}

function stoppagesOf({ vacations, outages }: Watch, { weekendsIn }: Clock): Stoppages {
  return { pauses: [...vacations, ...outages], weekendsIn: weekendsIn ?? undefined };
}
