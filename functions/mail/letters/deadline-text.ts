import { DateTime } from "luxon";
import { AT_ROUND_END, durationInWords, TIMEOUT_TEXT } from "../../clocks/clock-text.ts";
import { penaltyFor } from "../../clocks/seat-clock.ts";
import type { Seat } from "../../games/core/game.ts";
import { deadlineOf, endOfRound, endOfTurn } from "../../matches/model/deadline.ts";
import { activeSeats, clockOf, type LoadedMatch, seatAt } from "../../matches/model/match.ts";
import type { LetterData } from "./letter-data.ts";

const TIMEOUT_TEXT_WITHOUT_RIVAL = "After that you can still move, but the third timeout running forfeits.";

export interface Deadline {
  /** When the reader must act by, in their own time zone: "by Monday 1 April at 14:00 CEST, in 3 days". */
  by?: string;
  /** Takes its place once that time has passed, or while the clocks are stopped. */
  instead?: string;
  /** What happens if they do not act. */
  terms: string[];
}

export function deadlineFor({ context, loaded, seat, timeZone }: LetterData): Deadline {
  const { match } = loaded;
  if (match.paused) return { instead: "The clocks are stopped for now.", terms: [] };
  const local = (time: number): string =>
    DateTime.fromMillis(time, { zone: timeZone, locale: "en-GB" }).toFormat("cccc d LLLL 'at' HH:mm ZZZZ");
  const seatState = seatAt(match, seat);
  const [due, turnEnd, roundEnd] = [deadlineOf(match, seatState), endOfTurn(match, seatState), endOfRound(match)];
  if (due === null) {
    const isIdle = seatState.watch.reminded.includes("NEAR");
    return isIdle ? { by: `by ${local(turnEnd)}, or the match is given up`, terms: [] } : { terms: [] };
  }
  if (match.status === "FORMING") return { by: `by ${local(due)}`, terms: [] };

  const clock = clockOf(match);
  const penalty = penaltyFor(seatState.watch, clock);
  const isContested = hasRival(loaded, seat);
  const round = roundEnd === Infinity ? [] : [`The round ends on ${local(roundEnd)}. ${AT_ROUND_END}`];
  const left = due - context.now();
  if (seatState.watch.missed === null && left > 0) {
    const by = `by ${local(due)}, in ${durationInWords(left)}`;
    if (due === roundEnd) return { by, terms: [`That is when the round ends. ${AT_ROUND_END}`] };
    const then = penalty === "CLAIM" && !isContested ? TIMEOUT_TEXT_WITHOUT_RIVAL : TIMEOUT_TEXT[penalty];
    return { by, terms: [then, ...round] };
  }

  const ranOut = `Your time ran out on ${local(due)}.`;
  if (clock.onTimeout !== "CLAIM") return { instead: ranOut, terms: [] };
  const [until, regardless] = isContested
    ? [", unless another player makes you forfeit first", " in any case"]
    : ["", ""];
  const last = penalty === "FORFEIT" && turnEnd < roundEnd ? ` On ${local(turnEnd)} you forfeit${regardless}.` : "";
  return { instead: `${ranOut} You can still move${until}.${last}`, terms: round };
}

/** Ends a sentence that says what is wanted with when it is wanted. */
export function withDeadline(wanted: string, { by, instead }: Deadline): string {
  return `${wanted}${by ? ` ${by}` : ""}.${instead ? ` ${instead}` : ""}`;
}

/** Whether anyone could claim against this seat. A bot never does. */
function hasRival(loaded: LoadedMatch, seat: Seat): boolean {
  return activeSeats(loaded).some((other) => other !== seat && seatAt(loaded.match, other).bot === null);
}
