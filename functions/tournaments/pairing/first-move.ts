import { assertDefined } from "../../lib/lists.ts";
import type { Entrant, Pair, Progress } from "../scoring/progress.ts";

/** Above 0 for one who is due to move first, below for one who is due to move second. */
export type FirstMovePriority = (entrant: Entrant) => number;

/** The priority of one who has had the same seat twice more than the other. */
export const URGENT_PRIORITY = 5;

/** Balance over the games played comes first, then alternation. */
export function firstMovePriorities({ entrants, rounds }: Progress): FirstMovePriority {
  const histories = Array.from({ length: entrants }, () => ({ balance: 0, last: 0 }));
  for (const { seats, result } of rounds.flatMap((round) => round.tables)) {
    if (result?.marks.includes("FORFEITED")) continue;
    seats.forEach((entrant, seat) => {
      const history = assertDefined(histories[entrant]);
      history.last = seat === 0 ? -1 : 1;
      history.balance += history.last;
    });
  }
  const priorities = histories.map(({ balance, last }) => 3 * balance + last);
  return (entrant) => assertDefined(priorities[entrant]);
}

/** Puts the entrant with the higher priority first. Equal priorities leave the pair as it is. */
export function seated([one, other]: Pair, priority: FirstMovePriority): Pair {
  return priority(other) > priority(one) ? [other, one] : [one, other];
}
