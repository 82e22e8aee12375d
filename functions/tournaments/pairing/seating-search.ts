import type { RandomStream } from "../../games/core/chance.ts";
import { assertDefined, sum } from "../../lib/lists.ts";
import type { Entrant } from "../scoring/progress.ts";
import { meetingsIn } from "./meetings.ts";

/** What it costs for two to sit together, in whole numbers. */
export type PairCost = (one: Entrant, other: Entrant) => number;

interface Seating {
  tables: Entrant[][];
  /** The friction at all the tables. */
  total: number;
}

const TRIES_A_SEAT = 400;
const ODDS_AGAINST_A_STEP_BACK = 40;
const LONGEST_STEP_BACK = 2;
const CANDIDATES = 24;

/** Of seatings that have no friction, prefers one after which most of the next `ahead` rounds can have none either. */
export function seatWithLookAhead(
  start: readonly Entrant[][],
  friction: PairCost,
  ahead: number,
  chance: RandomStream,
): Entrant[][] {
  function smoothRoundsAfter(tables: Entrant[][], before: PairCost, most: number): number {
    if (most === 0) return 0;
    const met = meetingsIn(tables);
    const after: PairCost = (one, other) => before(one, other) + met(one, other);
    const next = mingle(start, after, chance);
    return next.total > 0 ? 0 : 1 + smoothRoundsAfter(next.tables, after, most - 1);
  }

  const first = mingle(start, friction, chance);
  if (first.total > 0) return first.tables;
  let best = { tables: first.tables, smooth: smoothRoundsAfter(first.tables, friction, ahead) };
  for (let tried = 1; tried < CANDIDATES && best.smooth < ahead; tried++) {
    const { tables, total } = mingle(start, friction, chance);
    const smooth = total > 0 ? 0 : smoothRoundsAfter(tables, friction, ahead);
    if (smooth > best.smooth) best = { tables, smooth };
  }
  return best.tables;
}

/**
 * Exchanges entrants between tables to lessen the friction between those who sit together. No fast exact method is
 * known (this is the social golfer problem), so it searches, now and then stepping back to get out of a dead end.
 */
function mingle(start: readonly Entrant[][], friction: PairCost, chance: RandomStream): Seating {
  const tables = start.map((table) => [...table]);
  const snapshot = () => tables.map((table) => [...table]);
  const chairs = tables.flatMap((table) => table.map((_, seat) => ({ table, seat })));
  type Chair = (typeof chairs)[number];
  const sitter = ({ table, seat }: Chair) => assertDefined(table[seat]);
  const unease = (entrant: Entrant, { table, seat }: Chair) =>
    table.reduce((total, other, index) => (index === seat ? total : total + friction(entrant, other)), 0);

  let total = sum(chairs.map((chair) => unease(sitter(chair), chair))) / 2;
  let best = { total, tables: snapshot() };
  for (let sweep = 0; sweep < TRIES_A_SEAT && total > 0 && tables.length > 1; sweep++) {
    for (const here of chairs) {
      const one = sitter(here);
      const felt = unease(one, here);
      if (felt === 0) continue;
      const there = chance.pick(chairs);
      if (there.table === here.table) continue;
      const other = sitter(there);
      const change = unease(one, there) + unease(other, here) - felt - unease(other, there);
      if (change > LONGEST_STEP_BACK || (change > 0 && chance.below(ODDS_AGAINST_A_STEP_BACK ** change) > 0)) continue;
      here.table[here.seat] = other;
      there.table[there.seat] = one;
      total += change;
      if (total < best.total) best = { total, tables: snapshot() };
    }
  }
  return best;
}
