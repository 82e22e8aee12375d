import { DateTime } from "luxon";
import { AT_ROUND_END, durationInWords, TIMEOUT_TEXT } from "../../clocks/clock-text.ts";
import { penaltyFor } from "../../clocks/seat-clock.ts";
import type { Seat } from "../../games/core/game.ts";
import { deadlineOf, endOfRound, endOfTurn } from "../../matches/model/deadline.ts";
import { activeSeats, clockOf, type LoadedMatch, seatAt } from "../../matches/model/match.ts";
import type { Block } from "../letter.ts";
import type { LetterData } from "./letter-parts.ts";

const TIMEOUT_TEXT_WITHOUT_RIVAL = "After that you can still move, but the third timeout running forfeits.";

/** When the reader must act by, in their own time zone, and what happens if they do not. */
export function deadlineBlocks({ context, loaded, seat, timeZone }: LetterData): Block[] {
  const { match } = loaded;
  if (match.paused) return [{ paragraph: "The clocks are stopped for now." }];
  const local = (time: number): string =>
    DateTime.fromMillis(time, { zone: timeZone, locale: "en-GB" }).toFormat("cccc d LLLL 'at' HH:mm ZZZZ");
  const seatState = seatAt(match, seat);
  const [due, turnEnd, roundEnd] = [deadlineOf(match, seatState), endOfTurn(match, seatState), endOfRound(match)];
  if (due === null) {
    const isIdle = seatState.watch.reminded.includes("NEAR");
    return isIdle ? [{ paragraph: `Move by ${local(turnEnd)}, or the match is given up.` }] : [];
  }
  if (match.status === "FORMING") return [{ paragraph: `The invitation stands until ${local(due)}.` }];

  const clock = clockOf(match);
  const penalty = penaltyFor(seatState.watch, clock);
  const isContested = hasRival(loaded, seat);
  const round = roundEnd === Infinity ? [] : [{ paragraph: `The round ends on ${local(roundEnd)}. ${AT_ROUND_END}` }];
  const left = due - context.now();
  if (seatState.watch.missed === null && left > 0) {
    const moveBy = `Move by ${local(due)}, in ${durationInWords(left)}.`;
    if (due === roundEnd) return [{ paragraph: `${moveBy} That is when the round ends. ${AT_ROUND_END}` }];
    const then = penalty === "CLAIM" && !isContested ? TIMEOUT_TEXT_WITHOUT_RIVAL : TIMEOUT_TEXT[penalty];
    return [{ paragraph: `${moveBy} ${then}` }, ...round];
  }

  const ranOut = `Your time ran out on ${local(due)}.`;
  if (clock.onTimeout !== "CLAIM") return [{ paragraph: ranOut }];
  const [until, regardless] = isContested ? [", until a rival claims", ", even if nobody has"] : ["", ""];
  const last = penalty === "FORFEIT" && turnEnd < roundEnd ? ` On ${local(turnEnd)} you forfeit${regardless}.` : "";
  return [{ paragraph: `${ranOut} You can still move${until}.${last}` }, ...round];
}

/** Whether anyone could claim against this seat. A bot never does. */
function hasRival(loaded: LoadedMatch, seat: Seat): boolean {
  return activeSeats(loaded).some((other) => other !== seat && seatAt(loaded.match, other).bot === null);
}
