import { assertDefined } from "../../../lib/lists.ts";
import type { ClueKind } from "../board/clues.ts";
import type { Premises } from "./solver.ts";

export const LEVELS = ["BEGINNER", "VERY_EASY", "EASY", "MEDIUM", "HARD", "VERY_HARD", "PERFECT_CRIME"] as const;
export type Level = (typeof LEVELS)[number];

export const DECK_SIZE = 70;

/** The kinds of card that a deck is measured out by. Two pairs of kinds share a pile, since the night mixes them. */
export type Pile = Exclude<ClueKind, "ALONE" | "EVIDENCE">;

export function pileOf(kind: ClueKind): Pile {
  if (kind === "ALONE") return "COMPANY";
  return kind === "EVIDENCE" ? "TESTIMONY" : kind;
}

/**
 * How many cards of each pile a deck holds, easiest level first. The numbers are the same whoever did it and whether
 * or not they had help, so counting kinds of card tells a player nothing.
 */
// biome-ignore format: a table
const MAKE_UP: Record<Pile, number[]> = {
  WHEREABOUTS:           [ 6,  6,  6,  6,  6,  6,  5],
  COMPANY:               [ 6,  6,  5,  6,  5,  4,  3],
  HEAD_COUNT:            [ 3,  4,  4,  4,  4,  4,  4],
  TESTIMONY:             [ 6,  9, 12,  9, 13, 16, 22],
  MOTIVE_DISMISSED:      [13, 10,  9,  9,  9,  8,  8],
  MOTIVE_TYPE_DISMISSED: [ 5,  3,  2,  2,  1,  1,  0],
  ROUTE_CLOSED:          [ 3,  5,  5,  5,  5,  5,  4],
  SIGHTING:              [ 4,  8, 11,  8, 10, 11, 12],
  SIGN_ABSENT:           [ 8,  8,  7,  7,  6,  5,  4],
  WEAPON_DISMISSED:      [12,  7,  6,  7,  5,  4,  3],
  WEAPON_TYPE_DISMISSED: [ 4,  4,  3,  3,  2,  1,  1],
  CONSPIRING:            [ 0,  0,  0,  1,  2,  3,  3],
  NOT_CONSPIRING:        [ 0,  0,  0,  3,  2,  2,  1],
};

export const PILES = Object.keys(MAKE_UP).filter((name): name is Pile => name in MAKE_UP);

/** How many of a deck's cards should be ones that no others can stand in for, easiest level first. */
const ESSENTIAL_CARDS = [0, 2, 3, 4, 5, 7, 16];

export function essentialCardsFor(level: Level): number {
  return assertDefined(ESSENTIAL_CARDS[LEVELS.indexOf(level)]);
}

export function quota(level: Level, pile: Pile): number {
  return assertDefined(MAKE_UP[pile][LEVELS.indexOf(level)]);
}

export function premisesOf(level: Level): Premises {
  return { accomplices: LEVELS.indexOf(level) >= LEVELS.indexOf("MEDIUM") };
}
