import { DateTime } from "luxon";
import { penaltyFor, runsOutAt } from "../clocks/watch.ts";
import { inWords, THEN } from "../clocks/words.ts";
import type { Seat } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import { chairAt, clockOf, hasLeft, type Match } from "../matches/match.ts";
import type { Correspondence } from "./correspondence.ts";
import type { Block } from "./letter.ts";

const THEN_UNCLAIMED = "After that you can still move, but the third timeout running forfeits.";

/** When the reader must act by, on their own wall clock, and what happens if they do not. */
export function deadline({ office, sitting, seat, seen, timeZone }: Correspondence): Block[] {
  const { deadline: due, outOfTime } = sure(seen.seats[seat]);
  if (seen.paused) return [{ paragraph: "The clocks are stopped for now." }];

  const local = (time: number): string =>
    DateTime.fromMillis(time, { zone: timeZone, locale: "en-GB" }).toFormat("cccc d LLLL 'at' HH:mm ZZZZ");
  const { watch } = chairAt(sitting.match, seat);
  const clock = clockOf(sitting.match);
  if (due === null) {
    const isIdle = watch.reminded.includes("NEAR");
    return isIdle ? [{ paragraph: `Move by ${local(runsOutAt(watch, clock))}, or the match is given up.` }] : [];
  }
  const time = Date.parse(due);
  if (seen.status === "FORMING") return [{ paragraph: `The invitation stands until ${local(time)}.` }];

  const penalty = penaltyFor(watch, clock);
  const isContested = hasRival(sitting.match, seat);
  const left = time - office.now();
  if (!outOfTime && left > 0) {
    const then = penalty === "CLAIM" && !isContested ? THEN_UNCLAIMED : THEN[penalty];
    return [{ paragraph: `Move by ${local(time)}, in ${inWords(left)}. ${then}` }];
  }
  const ranOut = `Your time ran out on ${local(time)}.`;
  if (clock.onTimeout !== "CLAIM") return [{ paragraph: ranOut }];
  const [until, regardless] = isContested ? [", until a rival claims", ", even if nobody has"] : ["", ""];
  const last = penalty === "FORFEIT" ? ` On ${local(runsOutAt(watch, clock))} you forfeit${regardless}.` : "";
  return [{ paragraph: `${ranOut} You can still move${until}.${last}` }];
}

/** Whether anyone could claim against this seat. A bot never does. */
function hasRival({ seats }: Match, seat: Seat): boolean {
  return seats.some((chair, other) => other !== seat && chair.bot === null && !hasLeft(chair));
}
