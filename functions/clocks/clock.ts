import { LIMITS } from "../lib/limits.ts";
import { invalidInput } from "../lib/problem.ts";
import { DAY, formatDuration, MINUTE, parseDuration } from "../lib/time.ts";
import { isTimeZone } from "./running-time.ts";

export type OnTimeout = "FORFEIT" | "STAND_IN" | "CLAIM";

/** A match's time limit. It has either `perTurn` or `bank`. */
export interface Clock<Span = number> {
  perTurn: Span | null;
  bank: Span | null;
  /** Added to the bank after each turn, up to the cap. */
  increment: Span | null;
  cap: Span | null;
  weekendsIn: string | null;
  vacation: boolean;
  onTimeout: OnTimeout;
}

export type ClockRequest = { [Field in keyof Clock]?: NonNullable<Clock<string>[Field]> } & { off?: boolean };

export const DEFAULT_TURN = 3 * DAY;

export function turnClock(perTurn: number, onTimeout: OnTimeout): Clock {
  return { perTurn, bank: null, increment: null, cap: null, weekendsIn: null, vacation: true, onTimeout };
}

/** Validates a clock and fills in the defaults. `null` is no clock. */
export function parseClock({ off, ...request }: ClockRequest, defaultOnTimeout: OnTimeout): Clock | null {
  if (off && Object.keys(request).length > 0)
    throw invalidInput("clock.off cannot go with any other field of the clock.");
  if (off) return null;

  const { weekendsIn = null, vacation = true, onTimeout = defaultOnTimeout } = request;
  if (weekendsIn !== null && !isTimeZone(weekendsIn)) {
    throw invalidInput(
      `clock.weekendsIn must be a time zone such as "Europe/Berlin", not ${JSON.stringify(weekendsIn)}.`,
    );
  }
  const span = (field: "perTurn" | "bank" | "increment" | "cap", min: number, max: number): number | null =>
    request[field] === undefined ? null : parseDurationField(`clock.${field}`, request[field], min, max * DAY);
  const perTurn = span("perTurn", MINUTE, LIMITS.turnDays);
  const bank = span("bank", MINUTE, LIMITS.bankDays);
  const increment = span("increment", 0, LIMITS.turnDays);
  const cap = span("cap", bank ?? 0, LIMITS.bankDays);

  if (bank === null) {
    if (increment !== null || cap !== null) throw invalidInput("clock.increment and clock.cap need a clock.bank.");
    return { ...turnClock(perTurn ?? DEFAULT_TURN, onTimeout), weekendsIn, vacation };
  }
  if (perTurn !== null) throw invalidInput("A clock has either perTurn or a bank, not both.");
  return { perTurn, bank, increment: increment ?? 0, cap: cap ?? bank, weekendsIn, vacation, onTimeout };
}

export function presentClock(clock: Clock): Clock<string> {
  const format = (span: number | null): string | null => (span === null ? null : formatDuration(span));
  const { perTurn, bank, increment, cap } = clock;
  return { ...clock, perTurn: format(perTurn), bank: format(bank), increment: format(increment), cap: format(cap) };
}

export function parseDurationField(field: string, text: string, min: number, max: number): number {
  const span = parseDuration(text);
  if (span === undefined) throw invalidInput(`${field} must be a duration such as "P3D", not ${JSON.stringify(text)}.`);
  if (span >= min && span <= max) return span;
  throw invalidInput(`${field} must be from ${formatDuration(min)} to ${formatDuration(max)}, not ${text}.`);
}
