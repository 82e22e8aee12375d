import blossom from "edmonds-blossom-fixed";
import { assertDefined } from "../../lib/lists.ts";

export type Couple<T> = [T, T];
export type Cost<T> = (earlier: T, later: T) => number;

const EXACT_UP_TO = 64;
const MENDED_UP_TO = 256;

/**
 * Pairs off an even line, in which good partners stand near each other, as cheaply as it can.
 *
 * Exact matching takes cubic time, so a long line is halved, and the halves are only matched as one if that
 * might mend a couple costing `flaw` or more. By Dirac's theorem it will, while each has under 64 flawed partners.
 */
export function pairOff<T>(line: readonly T[], cost: Cost<T>, flaw: number): Couple<T>[] {
  if (line.length <= EXACT_UP_TO) return cheapestMatching(line, cost);
  const middle = 2 * Math.round(line.length / 4);
  const couples = [line.slice(0, middle), line.slice(middle)].flatMap((half) => pairOff(half, cost, flaw));
  const flawed = couples.some((couple) => cost(...couple) >= flaw);
  return flawed && line.length <= MENDED_UP_TO ? cheapestMatching(line, cost) : couples;
}

function cheapestMatching<T>(line: readonly T[], cost: Cost<T>): Couple<T>[] {
  const edges: [number, number, number][] = [];
  line.forEach((earlier, from) => {
    for (let to = from + 1; to < line.length; to++) edges.push([from, to, -cost(earlier, assertDefined(line[to]))]);
  });
  return blossom(edges, true).flatMap((mate, index): Couple<T>[] =>
    mate > index ? [[assertDefined(line[index]), assertDefined(line[mate])]] : [],
  );
}
