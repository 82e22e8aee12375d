import type { Seat } from "../games/game.ts";
import { listOf } from "../games/words.ts";
import { nameAt, type Sitting, seatsWhere, stillIn } from "./match.ts";

/** What a seat is offered when another is out of time. */
export interface ClaimOffer {
  seat: Seat;
  text: string;
}

/** The seats that this one may have forfeit. A claim takes the first. */
export function claimableBy(sitting: Sitting, seat: Seat): Seat[] {
  const { match } = sitting;
  if (match.status !== "ACTIVE" || match.clock?.onTimeout !== "CLAIM" || match.paused) return [];
  const late = seatsWhere(match, ({ watch }) => watch.missed !== null);
  return !late.includes(seat) && stillIn(sitting).includes(seat) ? late : [];
}

/** It goes by who is still in the game, which is public. What the rules would do next can depend on a secret. */
export function claimOffer(sitting: Sitting, seat: Seat): ClaimOffer | null {
  const [absentee] = claimableBy(sitting, seat);
  if (absentee === undefined) return null;
  const then = stillIn(sitting).length > 2 ? "and the rest of you play on" : "which leaves only you in the game";
  return { seat: absentee, text: `If you claim, ${nameAt(sitting.match, absentee)} forfeits for good, ${then}.` };
}

/** Names those whom the seat may claim against. */
export function whoIsLate(sitting: Sitting, seat: Seat): string {
  const names = claimableBy(sitting, seat).map((absentee) => nameAt(sitting.match, absentee));
  return `${listOf(names)} ${names.length === 1 ? "is" : "are"} out of time.`;
}
