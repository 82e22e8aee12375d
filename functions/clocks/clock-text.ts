import { DateTime } from "luxon";
import { assertDefined } from "../lib/lists.ts";
import { DAY, HOUR, MINUTE } from "../lib/time.ts";
import { pluralise } from "../lib/words.ts";
import type { Clock, OnTimeout } from "./clock.ts";

export const TIMEOUT_TEXT: Record<OnTimeout, string> = {
  FORFEIT: "After that you forfeit.",
  STAND_IN: "After that a stand-in moves for you.",
  CLAIM: "If you are late, another player may make you forfeit.",
};

/** A tournament knows its round's end, and only each match knows its own share of it. */
export const OR_LATER = ", or later if your table has been given more time";

export const AT_ROUND_END =
  "If the match is unfinished then, it goes against whoever has kept the table waiting longest, vacations included.";

/** What someone who accepts an invitation agrees to. */
export function describeClock(clock: Clock | null): string {
  if (!clock) return "There is no clock.";
  const { perTurn, bank, increment, cap, weekendsIn, vacation, onTimeout } = clock;
  const time =
    perTurn === null
      ? `${durationInWords(assertDefined(bank))} in all${increment ? `, and ${durationInWords(increment)} more after each turn, up to ${durationInWords(assertDefined(cap))}` : ""}`
      : `${durationInWords(perTurn)} a turn`;
  return [
    `You have ${time}${weekendsIn ? `, not counting weekends in ${weekendsIn}` : ""}.`,
    TIMEOUT_TEXT[onTimeout],
    ...(vacation ? [] : ["Vacations do not stop this clock."]),
  ].join(" ");
}

/** "3 days", "1 day and 5 hours" or "2 hours and 30 minutes". */
export function durationInWords(span: number): string {
  const rounded = Math.max(1, Math.round(span / MINUTE)) * MINUTE;
  const parts = [
    [Math.floor(rounded / DAY), "day"],
    [Math.floor((rounded % DAY) / HOUR), "hour"],
    [rounded < DAY ? (rounded % HOUR) / MINUTE : 0, "minute"],
  ] as const;
  return parts.flatMap(([amount, unit]) => (amount > 0 ? [pluralise(amount, unit)] : [])).join(" and ");
}

export function formatLocalTime(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone, locale: "en-GB" }).toFormat("ccc d LLL, HH:mm ZZZZ");
}
