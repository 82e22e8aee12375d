import { assertDefined } from "../../../lib/lists.ts";
import { FALSE_EVIDENCE, FALSE_TESTIMONIES } from "../rules/murder.ts";
import { type CaseBits, countBits, type SecretBits, type SheetBits, type SuspectBits } from "./bit-sets.ts";

/**
 * The estimated cost, in rounds, of each doubt that an investigator has left, supposing a given secret is the true one.
 * Solutions, crimes, weapons and paths are priced by the logarithm of their number. The rates were tuned on the
 * standard board.
 */
export const TUNED_RATES = {
  unsolved: 0.8,
  solutions: 0.1,
  crimes: 0.1,
  /** The killer's other motives, and whether there are any. */
  wrongMotives: 0.1,
  anyWrongMotive: 0.2,
  /** Of the killer's: the weapons, their types, and the paths while the weapon is in doubt. */
  weapons: 0.25,
  anyWrongWeapon: 0.15,
  anyWrongType: 0.1,
  paths: 0.05,
  /** The forensic cards that it will take to tell the weapon from others that nothing else can. */
  cards: 0.28,
  /** Innocents whom an empty box will clear, and sums over them. */
  innocents: 0.05,
  innocentMotives: 0.03,
  /** Innocents with a fully marked motive, and sums over them. */
  decoys: 0.1,
  anyDecoy: 0.2,
  decoyPaths: 0.04,
  decoyWeapons: 0.03,
  decoyHelp: 0.08,
  /** The most help that any one decoy needs. */
  worstHelp: 0.12,
};

export type Rates = typeof TUNED_RATES;

const ZERO_RATES = Object.fromEntries(Object.keys(TUNED_RATES).map((name) => [name, 0])) as Rates;

/** Rates that only count the solutions and crimes left. */
export const COUNTING_RATES: Rates = { ...ZERO_RATES, solutions: 1, crimes: 0.1 };

/** The search for the fewest uses of the help gives up at this many. */
const MAX_HELP_USES = 6;

/** Estimates how far a sheet is from certainty. It runs some 10,000 times a move, so it allocates no lists. */
export function workLeft({ suspects }: CaseBits, sheet: SheetBits, secret: SecretBits, rates: Rates): number {
  const open = openMotives(sheet) | secret.motive;
  const framed = secret.first & secret.second & secret.evidence;
  const knownFramed = sheet.first & sheet.second & sheet.evidence;
  let work = rates.unsolved;
  let solutions = 0;
  let crimes = 0;
  let worstHelp = 0;

  for (let suspect = 0; suspect < suspects.length; suspect++) {
    const suspectBits = assertDefined(suspects[suspect]);
    const motives = open & (knownFramed & suspectBits.own || suspectBits.own);
    if (motives === 0) continue;
    const excluded = sheet.excluded[suspect] ?? 0;

    let paths = 0;
    let reach = 0;
    for (const path of suspectBits.paths) {
      if (path.excluded & excluded || path.connections & sheet.unusedConnections) continue;
      paths++;
      reach |= path.excluded;
    }
    let weapons = 0;
    let types = 0;
    let rooms = 0;
    for (const weapon of suspectBits.weapons) {
      if (weapon.type & excluded || weapon.signs & sheet.absentSigns) continue;
      if (!(weapon.room & reach && weapon.motives & motives)) continue;
      weapons++;
      types |= weapon.type;
      rooms |= weapon.room;
    }
    if (weapons === 0) continue;
    const motivesLeft = countBits(motives);
    solutions += motivesLeft * weapons;
    crimes += motivesLeft * weapons * paths;

    if (suspect === secret.killer) {
      if (motivesLeft > 1) work += rates.anyWrongMotive + rates.wrongMotives * (motivesLeft - 1);
      if (weapons === 1) continue;
      work += rates.anyWrongWeapon + rates.weapons * log(weapons) + rates.paths * log(paths);
      work += countBits(types) > 1 ? rates.anyWrongType : 0;
      work += rates.cards * cardsNeeded(suspectBits, sheet, secret);
    } else if (motives & framed) {
      const help = helpNeeded(suspectBits, suspect, sheet, secret, rooms);
      work += rates.decoys + rates.decoyHelp * help;
      work += rates.decoyPaths * log(paths) + rates.decoyWeapons * log(weapons);
      worstHelp = Math.max(worstHelp, help);
    } else {
      work += rates.innocents + rates.innocentMotives * motivesLeft;
    }
  }
  if (solutions <= 1) return 0;
  if (worstHelp > 0) work += rates.anyDecoy + rates.worstHelp * worstHelp;
  return work + rates.solutions * log(solutions) + rates.crimes * log(crimes);
}

const logs: number[] = [];

function log(amount: number): number {
  while (logs.length <= amount) logs.push(Math.log2(logs.length));
  return logs[amount] ?? 0;
}

/** Not refuted, nor short of more clues than the false ones already seen allow. */
function openMotives({ first, second, evidence, refuted }: SheetBits): number {
  const trueTestimonies = countBits(first) + countBits(second) - FALSE_TESTIMONIES;
  const testified = trueTestimonies > 1 ? first & second : trueTestimonies > 0 ? first | second : ~0;
  return ~refuted & testified & (countBits(evidence) > FALSE_EVIDENCE ? evidence : ~0);
}

/** The mean draws until every weapon of the killer's type and on the killer's path is out, but the true one. */
function cardsNeeded({ weapons }: SuspectBits, sheet: SheetBits, secret: SecretBits): number {
  const deck = secret.signs.length - sheet.signsDrawn;
  const otherTypes = secret.favourites[secret.killer] ?? 0;
  let draws = 0;
  for (const { type, room, signs, motives } of weapons) {
    if (type & otherTypes || signs & sheet.absentSigns || !(room & secret.crossed && motives & secret.motive)) continue;
    const distinguishing = countBits(signs & ~secret.bodySigns);
    if (distinguishing === 0) continue;
    const wait = (deck + 1) / (distinguishing + 1);
    // Close to the mean of the longer of two waits.
    draws = draws + wait - (draws * wait) / (draws + wait);
  }
  return Math.min(draws, deck);
}

/** The fewest uses of the help that would leave an innocent no path to a weapon. */
function helpNeeded(
  { paths }: SuspectBits,
  suspect: number,
  sheet: SheetBits,
  secret: SecretBits,
  weaponRooms: number,
): number {
  const second = (secret.namedSecond[suspect] ?? 0) & ~sheet.askedTwice;
  const next = ((secret.namedFirst[suspect] ?? 0) & ~sheet.askedOnce) | (second & sheet.askedOnce);
  let fewest = MAX_HELP_USES;

  function block(from: number, excluded: number, rooms: number, uses: number): void {
    for (let index = from; index < paths.length; index++) {
      const path = assertDefined(paths[index]);
      if (path.excluded & excluded || path.connections & sheet.unusedConnections || !(path.excluded & weaponRooms))
        continue;
      let untried = rooms;
      for (let rest = path.excluded & rooms; rest !== 0; rest &= rest - 1) {
        const room = rest & -rest;
        const spent = uses + (room & next ? 1 : 2);
        untried ^= room;
        if (spent < fewest) block(index + 1, excluded | room, untried, spent);
      }
      return;
    }
    fewest = uses;
  }

  block(0, sheet.excluded[suspect] ?? 0, next | second, 0);
  return fewest;
}
