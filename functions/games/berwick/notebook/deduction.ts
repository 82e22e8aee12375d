import { assertDefined, distinct, sum } from "../../../lib/lists.ts";
import { type Board, type Motive, weaponOf } from "../board/board.ts";
import { type Clues, type Elimination, eliminationsFrom, type Means } from "./eliminations.ts";

/** A motive that is still possible, with every means by which it could have been acted on. */
export interface Lead {
  motive: Motive;
  means: Means[];
}

/** Sets of means are held as bits, one for each in the order of `means`. */
export interface Deduction {
  means: Means[];
  eliminations: EliminationBits[];
  leads: Lead[];
}

interface EliminationBits extends Elimination {
  mask: bigint;
}

export function deduce(board: Board, clues: Clues): Deduction {
  const means = board.paths.flatMap((path) => path.weapons.map((id) => ({ path, weapon: weaponOf(board, id) })));
  const eliminations = eliminationsFrom(board, clues).map((each) => ({ ...each, mask: bitsOf(means, each.means) }));
  const leads = board.motives.flatMap((motive) => {
    const mask = eliminations.reduce((bits, each) => (each.motives(motive) ? bits | each.mask : bits), 0n);
    const digits = mask.toString(2).padStart(means.length, "0");
    const open = means.filter((_, index) => digits[index] === "0");
    return open.length > 0 ? [{ motive, means: open }] : [];
  });
  return { means, eliminations, leads };
}

export function solutionsOf(leads: Lead[]): number {
  return sum(leads.map(({ means }) => distinct(means.map(({ weapon }) => weapon)).length));
}

/** A few eliminations that between them rule out these motives with these means, none of which could be spared. */
export function minimalEliminations(
  deduction: Deduction,
  motives: Motive[],
  means: Elimination["means"],
): Elimination[] {
  const wanted = bitsOf(deduction.means, means);
  const applyElimination = (left: bigint[], by: EliminationBits): bigint[] =>
    left.map((bits, index) => (by.motives(assertDefined(motives[index])) ? bits & ~by.mask : bits));
  const allRuledOut = (left: bigint[]): boolean => left.every((bits) => bits === 0n);

  const relevant = deduction.eliminations.filter((each) => (each.mask & wanted) !== 0n && motives.some(each.motives));
  const single = relevant.find((each) => (wanted & ~each.mask) === 0n && motives.every(each.motives));
  if (single) return [single];

  const breadth = (each: EliminationBits): number => sizeOf(each.mask & wanted) * motives.filter(each.motives).length;
  const broadest = relevant
    .map((elimination) => ({ elimination, breadth: breadth(elimination) }))
    .toSorted((one, other) => other.breadth - one.breadth)
    .map(({ elimination }) => elimination);

  /** Applies eliminations, broadest first, until nothing is left. The last one applied cannot be spared. */
  function nextNeeded(left: bigint[], index = 0): EliminationBits {
    const elimination = assertDefined(broadest[index]);
    const rest = applyElimination(left, elimination);
    return allRuledOut(rest) ? elimination : nextNeeded(rest, index + 1);
  }

  const kept: EliminationBits[] = [];
  let left = motives.map(() => wanted);
  while (!allRuledOut(left)) {
    const needed = nextNeeded(left);
    kept.push(needed);
    left = applyElimination(left, needed);
  }
  return relevant.filter((each) => kept.includes(each));
}

function bitsOf(means: Means[], has: Elimination["means"]): bigint {
  return BigInt(means.reduce((digits, each) => digits + (has(each) ? "1" : "0"), "0b"));
}

function sizeOf(bits: bigint): number {
  return bits.toString(2).replaceAll("0", "").length;
}
