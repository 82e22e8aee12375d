import { count, distinct, sum } from "../../functions/lib/lists.ts";
import type { MatchResult } from "./simulation.ts";

/** A figure with its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Summary {
  matches: number;
  /** By seat. A win that is shared counts for each who shares it, but is not won `alone`. */
  seats: { won: Estimate; alone: Estimate }[];
  nobodyWon: Estimate;
  rounds: Estimate;
  /** The win rate of whoever goes first, less the others' mean. `null` for a table of one. */
  firstPlayerAdvantage: Estimate | null;
  /** How many matches ended in each way. */
  endings: Record<string, number>;
}

const Z = 1.959964;

/** Wilson's score interval, which stays honest near 0 and 1. */
export function proportion(hits: number, trials: number): Estimate {
  const centre = (hits + Z ** 2 / 2) / (trials + Z ** 2);
  const margin = (Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return clamp(0, 1, { value: hits / trials, low: centre - margin, high: centre + margin });
}

function clamp(least: number, most: number, { value, low, high }: Estimate): Estimate {
  return { value, low: Math.max(least, low), high: Math.min(most, high) };
}

/** By the normal approximation. */
export function mean(samples: readonly number[]): Estimate {
  const value = sum(samples) / samples.length;
  const variance = sum(samples.map((sample) => (sample - value) ** 2)) / (samples.length - 1);
  const margin = Z * Math.sqrt(variance / samples.length);
  return { value, low: value - margin, high: value + margin };
}

export function summarise(played: readonly MatchResult[], seats: number): Summary {
  const share = (happened: (match: MatchResult) => boolean) => proportion(count(played, happened), played.length);
  const edge = ({ winners, first }: MatchResult) => sum(winners.map((seat) => (seat === first ? 1 : -1 / (seats - 1))));
  const reasons = played.map(({ reason }) => reason);
  return {
    matches: played.length,
    seats: Array.from({ length: seats }, (_, seat) => ({
      won: share(({ winners }) => winners.includes(seat)),
      alone: share(({ winners }) => winners.length === 1 && winners.includes(seat)),
    })),
    nobodyWon: share(({ winners }) => winners.length === 0),
    rounds: mean(played.map(({ rounds }) => rounds)),
    firstPlayerAdvantage: seats > 1 ? clamp(-1, 1, mean(played.map(edge))) : null,
    endings: Object.fromEntries(distinct(reasons).map((one) => [one, count(reasons, (each) => each === one)])),
  };
}
