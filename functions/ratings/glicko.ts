import glicko2 from "glicko2";
import { checkPlaces } from "./places.ts";

/** A Glicko-2 rating, for games of two. */
export interface DuelRating {
  rating: number;
  deviation: number;
  volatility: number;
}

export const NEW_DUEL_RATING: DuelRating = { rating: 1500, deviation: 350, volatility: 0.06 };

const TAU = 0.5;
/** Rating points to one unit of Glicko-2's own scale. */
const SCALE = 173.7178;

/** One rating period. A score is 1 for a win, ½ for a draw and 0 for a loss. */
export function ratePeriod(player: DuelRating, games: readonly { opponent: DuelRating; score: number }[]): DuelRating {
  const period = new glicko2.Glicko2({ tau: TAU });
  const addPlayer = ({ rating, deviation, volatility }: DuelRating) => period.makePlayer(rating, deviation, volatility);
  const rated = addPlayer(player);
  period.updateRatings(games.map(({ opponent, score }) => [rated, addPlayer(opponent), score]));
  return { rating: rated.getRating(), deviation: capped(rated.getRd()), volatility: rated.getVol() };
}

/** A match is a period of its own, so that ratings move as soon as it ends. The lower place is the better. */
export function rateDuel(
  [one, other]: readonly [DuelRating, DuelRating],
  places: readonly [number, number],
): [DuelRating, DuelRating] {
  checkPlaces(2, places);
  const score = (1 + Math.sign(places[1] - places[0])) / 2;
  return [ratePeriod(one, [{ opponent: other, score }]), ratePeriod(other, [{ opponent: one, score: 1 - score }])];
}

/** A rating grows less certain with each period, or part of one, in which its owner does not play. */
export function afterIdling(player: DuelRating, periods: number): DuelRating {
  const drift = player.volatility * SCALE * Math.sqrt(Math.max(periods, 0));
  return { ...player, deviation: capped(Math.hypot(player.deviation, drift)) };
}

/** For a leaderboard: a strength that the player very probably has, so that one lucky win does not top it. */
export function provenDuelRating({ rating, deviation }: DuelRating): number {
  return rating - 2 * deviation;
}

function capped(deviation: number): number {
  return Math.min(deviation, NEW_DUEL_RATING.deviation);
}
