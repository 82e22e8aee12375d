import type { Seat } from "../../games/core/game.ts";
import { joinWords } from "../../lib/words.ts";
import { activeSeats, type LoadedMatch, nameAt, seatsWhere } from "./match.ts";

/** What a seat is offered when another is out of time. */
export interface ClaimOffer {
  seat: Seat;
  text: string;
}

/** The late seats that this seat may claim against. A claim forfeits the first. */
export function claimableBy(loaded: LoadedMatch, seat: Seat): Seat[] {
  const { match } = loaded;
  if (match.status !== "ACTIVE" || match.clock?.onTimeout !== "CLAIM" || match.paused) return [];
  const late = seatsWhere(match, ({ watch }) => watch.missed !== null);
  return !late.includes(seat) && activeSeats(loaded).includes(seat) ? late : [];
}

/** Uses only what the seat may know. What the rules would do next can depend on a secret. */
export function claimOffer(loaded: LoadedMatch, seat: Seat): ClaimOffer | null {
  const [absentee] = claimableBy(loaded, seat);
  if (absentee === undefined) return null;
  const consequence =
    activeSeats(loaded).length > 2 ? "and the rest of you play on" : "which leaves only you in the game";
  const { match, game, box } = loaded;
  const sequel = game.afterForfeit?.(game.view(match.play, seat, box), absentee);
  const text = `If you claim, ${nameAt(match, absentee)} forfeits for good${sequel ? `. ${sequel}` : `, ${consequence}.`}`;
  return { seat: absentee, text };
}

export function whoIsLate(loaded: LoadedMatch, seat: Seat): string {
  const names = claimableBy(loaded, seat).map((absentee) => nameAt(loaded.match, absentee));
  return `${joinWords(names)} ${names.length === 1 ? "is" : "are"} out of time.`;
}
