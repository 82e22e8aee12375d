import { stopped } from "../../clocks/seat-clock.ts";
import type { Outcome } from "../../games/core/game.ts";
import { deadlineOf } from "./deadline.ts";
import {
  clockOf,
  type Departure,
  isRated,
  isWaitedOn,
  type Match,
  resultOf,
  type SeatState,
  statusAt,
} from "./match.ts";

/** What a host and the ratings may know of a match. It holds no secret of play. */
export interface MatchReport extends Pick<Match, "id" | "game" | "box" | "status" | "host"> {
  rated: boolean;
  outcome: Outcome | null;
  /** Rises with each decision of an organiser's. It is 0 for the result of play. */
  order: number;
  /** How play ended, and who had left, whatever an organiser has decided since. */
  asPlayed: { outcome: Outcome | null; left: (Departure | null)[] };
  /** Once a shared case has been revealed: how many of its answers the referee could not judge. */
  doubtfulMarks?: number;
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

export function reportOf(match: Match, now: number): MatchReport {
  const { id, game, box, status, host, decision } = match;
  const departure = (seatStatus: SeatState["status"]): Departure | null =>
    seatStatus === "RESIGNED" || seatStatus === "FORFEITED" ? seatStatus : null;
  const seats = match.seats.map((seatState, seat) => ({
    player: seatState.holder,
    isBot: seatState.bot !== null,
    left: departure(statusAt(match, seat)),
    slowest: seatState.slowest ?? false,
    timeUsed: stopped(seatState.watch, clockOf(match), now).used,
    waiting: isWaitedOn(match, seatState),
    deadline: deadlineOf(match, seatState),
  }));
  const asPlayed = { outcome: match.outcome, left: match.seats.map((seatState) => departure(seatState.status)) };
  const order = decision?.order ?? 0;
  return { id, game, box, status, host, rated: isRated(match), outcome: resultOf(match), order, asPlayed, seats };
}
