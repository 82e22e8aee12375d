import type { RandomStream } from "../../games/core/chance.ts";
import { assertDefined, sum } from "../../lib/lists.ts";
import type { Entrant } from "../scoring/progress.ts";
import { meetingsIn } from "./meetings.ts";

/** What it costs for two to sit together, in whole numbers. */
export type PairCost = (one: Entrant, other: Entrant) => number;

interface Seating {
  tables: Entrant[][];
  /** The sum of the pair costs at all the tables. */
  total: number;
}

const TRIES_A_SEAT = 400;
const ODDS_AGAINST_WORSENING = 40;
const MAX_WORSENING = 2;
const CANDIDATES = 24;

/** Among seatings that cost nothing, prefers one after which most of the next `ahead` rounds can cost nothing too. */
export function seatWithLookAhead(
  start: readonly Entrant[][],
  pairCost: PairCost,
  ahead: number,
  chance: RandomStream,
): Entrant[][] {
  function freeRoundsAfter(tables: Entrant[][], before: PairCost, most: number): number {
    if (most === 0) return 0;
    const met = meetingsIn(tables);
    const after: PairCost = (one, other) => before(one, other) + met(one, other);
    const next = localSearch(start, after, chance);
    return next.total > 0 ? 0 : 1 + freeRoundsAfter(next.tables, after, most - 1);
  }

  const first = localSearch(start, pairCost, chance);
  if (first.total > 0) return first.tables;
  let best = { tables: first.tables, freeRounds: freeRoundsAfter(first.tables, pairCost, ahead) };
  for (let tried = 1; tried < CANDIDATES && best.freeRounds < ahead; tried++) {
    const { tables, total } = localSearch(start, pairCost, chance);
    const freeRounds = total > 0 ? 0 : freeRoundsAfter(tables, pairCost, ahead);
    if (freeRounds > best.freeRounds) best = { tables, freeRounds };
  }
  return best.tables;
}

/**
 * Swaps entrants between tables to lower the total cost. No fast exact method is known (this is the social golfer
 * problem), so it is a local search that now and then accepts a worse seating to escape a local minimum.
 */
function localSearch(start: readonly Entrant[][], pairCost: PairCost, chance: RandomStream): Seating {
  const tables = start.map((table) => [...table]);
  const snapshot = () => tables.map((table) => [...table]);
  const positions = tables.flatMap((table) => table.map((_, seat) => ({ table, seat })));
  type SeatPosition = (typeof positions)[number];
  const entrantAt = ({ table, seat }: SeatPosition) => assertDefined(table[seat]);
  const costAt = (entrant: Entrant, { table, seat }: SeatPosition) =>
    table.reduce((total, other, index) => (index === seat ? total : total + pairCost(entrant, other)), 0);

  let total = sum(positions.map((position) => costAt(entrantAt(position), position))) / 2;
  let best = { total, tables: snapshot() };
  for (let sweep = 0; sweep < TRIES_A_SEAT && total > 0 && tables.length > 1; sweep++) {
    for (const here of positions) {
      const one = entrantAt(here);
      const currentCost = costAt(one, here);
      if (currentCost === 0) continue;
      const there = chance.pick(positions);
      if (there.table === here.table) continue;
      const other = entrantAt(there);
      const change = costAt(one, there) + costAt(other, here) - currentCost - costAt(other, there);
      if (change > MAX_WORSENING || (change > 0 && chance.below(ODDS_AGAINST_WORSENING ** change) > 0)) continue;
      here.table[here.seat] = other;
      there.table[there.seat] = one;
      total += change;
      if (total < best.total) best = { total, tables: snapshot() };
    }
  }
  return best;
}
