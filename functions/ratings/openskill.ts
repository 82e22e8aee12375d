import { ordinal, rate, rating } from "openskill";
import { assertDefined } from "../lib/lists.ts";
import { checkPlaces } from "./places.ts";

/** An OpenSkill (Plackett-Luce) rating, for games of more than two. */
export interface TableRating {
  mu: number;
  sigma: number;
}

export const NEW_TABLE_RATING: TableRating = rating();

/** The lower place is the better, and equal places are ties. */
export function rateTable(ratings: readonly TableRating[], places: readonly number[]): TableRating[] {
  checkPlaces(ratings.length, places);
  const teamsOfOne = ratings.map((player) => [player]);
  return rate(teamsOfOne, { rank: [...places] }).map(([player]) => assertDefined(player));
}

/** For a leaderboard: three deviations below the mean, which is 0 for a newcomer. */
export function provenTableRating(player: TableRating): number {
  return ordinal(player);
}
