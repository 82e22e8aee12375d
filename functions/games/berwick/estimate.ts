import { sure } from "../lists.ts";
import { FALSE_EVIDENCE, FALSE_TESTIMONIES } from "./murder.ts";
import { type Outline, type Scrawl, type Sketch, size, type World } from "./sketch.ts";

/**
 * The price in rounds of each thing that stands between an investigator and certainty, were a given secret the true one.
 * Solutions, crimes, weapons and paths are priced by the logarithm of their number. The rates were tuned on the
 * standard board.
 */
export const ROUNDS = {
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

export type Rates = typeof ROUNDS;

/** The rates of one who only counts what is left. */
export const COUNTING: Rates = {
  unsolved: 0,
  solutions: 1,
  crimes: 0.1,
  wrongMotives: 0,
  anyWrongMotive: 0,
  weapons: 0,
  anyWrongWeapon: 0,
  anyWrongType: 0,
  paths: 0,
  cards: 0,
  innocents: 0,
  innocentMotives: 0,
  decoys: 0,
  anyDecoy: 0,
  decoyPaths: 0,
  decoyWeapons: 0,
  decoyHelp: 0,
  worstHelp: 0,
};

/** As many uses of the help as are worth counting. */
const HOPELESS = 6;

/** The work left, at these rates. It runs some 10,000 times for a move, so it builds no lists. */
export function workLeft({ suspects }: Sketch, scrawl: Scrawl, world: World, rates: Rates): number {
  const open = openMotives(scrawl) | world.motive;
  const framed = world.first & world.second & world.evidence;
  const knownFramed = scrawl.first & scrawl.second & scrawl.evidence;
  let work = rates.unsolved;
  let solutions = 0;
  let crimes = 0;
  let worstHelp = 0;

  for (let suspect = 0; suspect < suspects.length; suspect++) {
    const outline = sure(suspects[suspect]);
    const motives = open & (knownFramed & outline.own || outline.own);
    if (motives === 0) continue;
    const bars = scrawl.bars[suspect] ?? 0;

    let paths = 0;
    let reach = 0;
    for (const path of outline.paths) {
      if (path.bars & bars || path.connections & scrawl.unusedConnections) continue;
      paths++;
      reach |= path.bars;
    }
    let weapons = 0;
    let types = 0;
    let rooms = 0;
    for (const weapon of outline.weapons) {
      if (weapon.type & bars || weapon.signs & scrawl.absentSigns) continue;
      if (!(weapon.room & reach && weapon.motives & motives)) continue;
      weapons++;
      types |= weapon.type;
      rooms |= weapon.room;
    }
    if (weapons === 0) continue;
    const motivesLeft = size(motives);
    solutions += motivesLeft * weapons;
    crimes += motivesLeft * weapons * paths;

    if (suspect === world.killer) {
      if (motivesLeft > 1) work += rates.anyWrongMotive + rates.wrongMotives * (motivesLeft - 1);
      if (weapons === 1) continue;
      work += rates.anyWrongWeapon + rates.weapons * log(weapons) + rates.paths * log(paths);
      work += size(types) > 1 ? rates.anyWrongType : 0;
      work += rates.cards * cardsNeeded(outline, scrawl, world);
    } else if (motives & framed) {
      const help = helpNeeded(outline, suspect, scrawl, world, rooms);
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
function openMotives({ first, second, evidence, refuted }: Scrawl): number {
  const trueTestimonies = size(first) + size(second) - FALSE_TESTIMONIES;
  const testified = trueTestimonies > 1 ? first & second : trueTestimonies > 0 ? first | second : ~0;
  return ~refuted & testified & (size(evidence) > FALSE_EVIDENCE ? evidence : ~0);
}

/** The mean draws until every weapon of the killer's type and on the killer's path is out, but the true one. */
function cardsNeeded({ weapons }: Outline, scrawl: Scrawl, world: World): number {
  const deck = world.signs.length - scrawl.signsDrawn;
  const otherTypes = world.favourites[world.killer] ?? 0;
  let draws = 0;
  for (const { type, room, signs, motives } of weapons) {
    if (type & otherTypes || signs & scrawl.absentSigns || !(room & world.crossed && motives & world.motive)) continue;
    const telling = size(signs & ~world.wounds);
    if (telling === 0) continue;
    const wait = (deck + 1) / (telling + 1);
    // Close to the mean of the longer of two waits.
    draws = draws + wait - (draws * wait) / (draws + wait);
  }
  return Math.min(draws, deck);
}

/** The fewest uses of the help that would leave an innocent no path to a weapon. */
function helpNeeded({ paths }: Outline, suspect: number, scrawl: Scrawl, world: World, armouries: number): number {
  const second = (world.namedSecond[suspect] ?? 0) & ~scrawl.askedTwice;
  const next = ((world.namedFirst[suspect] ?? 0) & ~scrawl.askedOnce) | (second & scrawl.askedOnce);
  let fewest = HOPELESS;

  function block(from: number, bars: number, rooms: number, uses: number): void {
    for (let index = from; index < paths.length; index++) {
      const path = sure(paths[index]);
      if (path.bars & bars || path.connections & scrawl.unusedConnections || !(path.bars & armouries)) continue;
      let untried = rooms;
      for (let rest = path.bars & rooms; rest !== 0; rest &= rest - 1) {
        const room = rest & -rest;
        const spent = uses + (room & next ? 1 : 2);
        untried ^= room;
        if (spent < fewest) block(index + 1, bars | room, untried, spent);
      }
      return;
    }
    fewest = uses;
  }

  block(0, scrawl.bars[suspect] ?? 0, next | second, 0);
  return fewest;
}
