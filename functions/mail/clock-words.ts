import { DateTime } from "luxon";
import { penaltyFor } from "../clocks/watch.ts";
import { AT_ROUND_END, inWords, THEN } from "../clocks/words.ts";
import type { Seat } from "../games/game.ts";
import { deadlineOf, endOfRound, endOfTurn } from "../matches/deadline.ts";
import { chairAt, clockOf, type Sitting, stillIn } from "../matches/match.ts";
import type { Correspondence } from "./correspondence.ts";
import type { Block } from "./letter.ts";

const THEN_UNCLAIMED = "After that you can still move, but the third timeout running forfeits.";

/** When the reader must act by, on their own wall clock, and what happens if they do not. */
export function deadline({ office, sitting, seat, timeZone }: Correspondence): Block[] {
  const { match } = sitting;
  if (match.paused) return [{ paragraph: "The clocks are stopped for now." }];
  const local = (time: number): string =>
    DateTime.fromMillis(time, { zone: timeZone, locale: "en-GB" }).toFormat("cccc d LLLL 'at' HH:mm ZZZZ");
  const chair = chairAt(match, seat);
  const [due, turnEnd, roundEnd] = [deadlineOf(match, chair), endOfTurn(match, chair), endOfRound(match)];
  if (due === null) {
    const isIdle = chair.watch.reminded.includes("NEAR");
    return isIdle ? [{ paragraph: `Move by ${local(turnEnd)}, or the match is given up.` }] : [];
  }
  if (match.status === "FORMING") return [{ paragraph: `The invitation stands until ${local(due)}.` }];

  const clock = clockOf(match);
  const penalty = penaltyFor(chair.watch, clock);
  const isContested = hasRival(sitting, seat);
  const round = roundEnd === Infinity ? [] : [{ paragraph: `The round ends on ${local(roundEnd)}. ${AT_ROUND_END}` }];
  const left = due - office.now();
  if (chair.watch.missed === null && left > 0) {
    const moveBy = `Move by ${local(due)}, in ${inWords(left)}.`;
    if (due === roundEnd) return [{ paragraph: `${moveBy} That is when the round ends. ${AT_ROUND_END}` }];
    const then = penalty === "CLAIM" && !isContested ? THEN_UNCLAIMED : THEN[penalty];
    return [{ paragraph: `${moveBy} ${then}` }, ...round];
  }

  const ranOut = `Your time ran out on ${local(due)}.`;
  if (clock.onTimeout !== "CLAIM") return [{ paragraph: ranOut }];
  const [until, regardless] = isContested ? [", until a rival claims", ", even if nobody has"] : ["", ""];
  const last = penalty === "FORFEIT" && turnEnd < roundEnd ? ` On ${local(turnEnd)} you forfeit${regardless}.` : "";
  return [{ paragraph: `${ranOut} You can still move${until}.${last}` }, ...round];
}

/** Whether anyone could claim against this seat. A bot never does. */
function hasRival(sitting: Sitting, seat: Seat): boolean {
  return stillIn(sitting).some((other) => other !== seat && chairAt(sitting.match, other).bot === null);
}
