import { stopped } from "../clocks/watch.ts";
import type { Outcome } from "../games/game.ts";
import { deadlineOf } from "./deadline.ts";
import { type Chair, clockOf, type Departure, isRated, isWaitedOn, type Match, resultOf, statusAt } from "./match.ts";

/** What a host and the ratings may know of a match. It holds no secret of play. */
export interface Report extends Pick<Match, "id" | "game" | "box" | "status" | "host"> {
  rated: boolean;
  outcome: Outcome | null;
  /** Rises with each decision of an organiser's. It is 0 for the result of play. */
  order: number;
  /** How play ended, and who had left, whatever an organiser has decided since. */
  asPlayed: { outcome: Outcome | null; left: (Departure | null)[] };
  seats: {
    /** `null` for a bot, and for someone who has deleted their account. */
    player: string | null;
    isBot: boolean;
    left: Departure | null;
    /** Whether it forfeited only by being the slowest at the round's end. */
    slowest: boolean;
    timeUsed: number;
    waiting: boolean;
    deadline: number | null;
  }[];
}

export function reportOf(match: Match, now: number): Report {
  const { id, game, box, status, host, decision } = match;
  const departure = (seated: Chair["status"]): Departure | null =>
    seated === "RESIGNED" || seated === "FORFEITED" ? seated : null;
  const seats = match.seats.map((chair, seat) => ({
    player: chair.holder,
    isBot: chair.bot !== null,
    left: departure(statusAt(match, seat)),
    slowest: chair.slowest ?? false,
    timeUsed: stopped(chair.watch, clockOf(match), now).used,
    waiting: isWaitedOn(match, chair),
    deadline: deadlineOf(match, chair),
  }));
  const asPlayed = { outcome: match.outcome, left: match.seats.map((chair) => departure(chair.status)) };
  const order = decision?.order ?? 0;
  return { id, game, box, status, host, rated: isRated(match), outcome: resultOf(match), order, asPlayed, seats };
}
