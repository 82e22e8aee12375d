import blossom from "edmonds-blossom-fixed";
import { assertDefined } from "../../lib/lists.ts";

export type PairOf<T> = [T, T];
export type Cost<T> = (earlier: T, later: T) => number;

const EXACT_UP_TO = 64;
const RETRY_EXACT_UP_TO = 256;

/**
 * Pairs off an even line, in which good partners stand near each other, as cheaply as it can.
 *
 * Exact matching takes cubic time, so a long line is halved, and the halves are only matched as one if that
 * might avoid a pair costing `conflict` or more. By Dirac's theorem it will, while each has under 64 conflicts.
 */
export function pairOff<T>(line: readonly T[], cost: Cost<T>, conflict: number): PairOf<T>[] {
  if (line.length <= EXACT_UP_TO) return cheapestMatching(line, cost);
  const middle = 2 * Math.round(line.length / 4);
  const pairs = [line.slice(0, middle), line.slice(middle)].flatMap((half) => pairOff(half, cost, conflict));
  const hasConflict = pairs.some((pair) => cost(...pair) >= conflict);
  return hasConflict && line.length <= RETRY_EXACT_UP_TO ? cheapestMatching(line, cost) : pairs;
}

function cheapestMatching<T>(line: readonly T[], cost: Cost<T>): PairOf<T>[] {
  const edges: [number, number, number][] = [];
  line.forEach((earlier, from) => {
    for (let to = from + 1; to < line.length; to++) edges.push([from, to, -cost(earlier, assertDefined(line[to]))]);
  });
  return blossom(edges, true).flatMap((mate, index): PairOf<T>[] =>
    mate > index ? [[assertDefined(line[index]), assertDefined(line[mate])]] : [],
  );
}
