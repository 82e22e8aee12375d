import { DateTime, IANAZone } from "luxon";

/** From `from` up to, but not including, `to`. */
export type Pause = { from: number; to: number };

/** When a clock stands still. */
export interface Stoppages {
  /** The time zone whose Saturdays and Sundays do not count. Without one, they count like any day. */
  weekendsIn?: string | null;
  /** In any order, and free to overlap. */
  pauses: readonly Pause[];
}

/** Times of day, as "22:00". They may span midnight; equal times mean no quiet hours. */
export interface QuietHours {
  from: string;
  to: string;
}

const SATURDAY = 6;
const MIDNIGHT = "00:00";

/** When the clock will have run for `span`, or `Infinity` if an endless pause comes first. */
export function deadlineAfter(start: number, span: number, stoppages: Stoppages): number {
  if (span <= 0 || span === Infinity) return start + Math.max(span, 0);
  let left = span;
  for (const { from, to } of runningIntervals(start, stoppages)) {
    if (left <= to - from) return from + left;
    left -= to - from;
  }
  return Infinity;
}

export function runningTime(start: number, end: number, stoppages: Stoppages): number {
  let total = 0;
  for (const { from, to } of runningIntervals(start, stoppages)) {
    if (from >= end) break;
    total += Math.min(to, end) - from;
  }
  return total;
}

/** `now` itself, or the end of the quiet hours that it falls in. */
export function afterQuietHours(now: number, { from, to }: QuietHours, timeZone: string): number {
  const end = nextDaily(now, to, timeZone);
  return end < nextDaily(now, from, timeZone) ? end : now;
}

/**
 * The first moment after `now` at which it is `time` there, which comes once on every date. A time that the clocks skip
 * comes as much later as they jump (02:30 is 03:30), and one that they repeat comes only the first time round.
 */
export function nextDaily(now: number, time: string, timeZone: string): number {
  for (let date = dateAt(now, timeZone).minus({ days: 1 }); ; date = date.plus({ days: 1 })) {
    const moment = momentOf(date, time, timeZone);
    if (moment > now) return moment;
  }
}

/** An IANA name, such as Europe/Berlin. Bare offsets are left out: only some versions of Node know them. */
export function isTimeZone(text: string): boolean {
  return /^[a-z][\w+/-]{1,63}$/i.test(text) && IANAZone.isValidZone(text);
}

export function isTimeOfDay(text: string): boolean {
  return /^([01]\d|2[0-3]):[0-5]\d$/.test(text);
}

function* runningIntervals(start: number, { weekendsIn, pauses }: Stoppages): Generator<Pause> {
  const stops = pauses.filter(({ from, to }) => from < to);
  for (let now = start; now < Infinity; ) {
    const ahead = [...stops.filter(({ to }) => to > now), ...(weekendsIn ? [nextWeekend(now, weekendsIn)] : [])];
    const next = ahead.reduce((first, stop) => (stop.from < first.from ? stop : first), {
      from: Infinity,
      to: Infinity,
    });
    if (next.from > now) yield { from: now, to: next.from };
    now = next.to;
  }
}

/** The weekend under way, or else the next one. */
function nextWeekend(now: number, timeZone: string): Pause {
  for (let saturday = dateAt(now, timeZone).set({ weekday: SATURDAY }); ; saturday = saturday.plus({ weeks: 1 })) {
    const to = momentOf(saturday.plus({ days: 2 }), MIDNIGHT, timeZone);
    if (to > now) return { from: momentOf(saturday, MIDNIGHT, timeZone), to };
  }
}

/** The local date, carried in UTC so that counting days meets no change of the clocks. */
function dateAt(now: number, timeZone: string): DateTime {
  const local = DateTime.fromMillis(now, { zone: IANAZone.create(timeZone) });
  if (!local.isValid) throw new RangeError(`There is no date at ${now} in ${timeZone}.`);
  return DateTime.utc(local.year, local.month, local.day);
}

function momentOf(date: DateTime, time: string, timeZone: string): number {
  if (!isTimeOfDay(time)) throw new RangeError(`${time} is not a time of day.`);
  const local = DateTime.fromISO(`${date.toISODate()}T${time}`, { zone: IANAZone.create(timeZone) });
  // Left to itself, luxon settles a repeated time by the season in which the code happens to run.
  return Math.min(...local.getPossibleOffsets().map((reading) => reading.toMillis()));
}
