import { assertDefined } from "../../../lib/lists.ts";
import { type ClueKind, KINDS } from "../board/clues.ts";
import type { Premises } from "./solver.ts";

export const LEVELS = ["BEGINNER", "VERY_EASY", "EASY", "MEDIUM", "HARD", "VERY_HARD", "PERFECT_CRIME"] as const;
export type Level = (typeof LEVELS)[number];

export type RulesVersion = 1 | 2;

export const DECK_SIZE = 70;

/** The kinds of card that a deck is measured out by. Two pairs of kinds share a pile, since the night mixes them. */
export type Pile = Exclude<ClueKind, "ALONE" | "EVIDENCE">;

export function pileOf(kind: ClueKind): Pile {
  if (kind === "ALONE") return "COMPANY";
  return kind === "EVIDENCE" ? "TESTIMONY" : kind;
}

/**
 * A row for each pile, with how many of its cards a deck holds, easiest level first. The numbers are the same whoever
 * did it and whether or not they had help. The last row is as in `Recipe`.
 */
type Table = Record<Pile | "essentialCards", number[]>;

// biome-ignore format: a table
const VERSION_1: Table = {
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
  essentialCards:        [ 0,  2,  3,  4,  5,  7, 16],
};

/** As in the printed decks, the cards that rule out many things at once stay at every level. */
// biome-ignore format: a table
const VERSION_2: Table = {
  WHEREABOUTS:           [ 6,  6,  6,  6,  6,  6,  6],
  COMPANY:               [ 6,  5,  2,  6,  4,  3,  3],
  HEAD_COUNT:            [ 2,  2,  3,  2,  2,  2,  1],
  TESTIMONY:             [ 9,  9,  9,  9,  9,  9,  9],
  MOTIVE_DISMISSED:      [15, 15, 15, 15, 15, 15, 15],
  MOTIVE_TYPE_DISMISSED: [ 5,  5,  5,  4,  4,  4,  4],
  ROUTE_CLOSED:          [ 4,  4,  5,  4,  5,  5,  5],
  SIGHTING:              [ 6,  7,  9,  6,  7,  8,  8],
  SIGN_ABSENT:           [ 8,  8,  8,  8,  8,  8,  8],
  WEAPON_DISMISSED:      [ 5,  5,  4,  2,  1,  1,  1],
  WEAPON_TYPE_DISMISSED: [ 4,  4,  4,  4,  4,  4,  4],
  CONSPIRING:            [ 0,  0,  0,  2,  4,  4,  5],
  NOT_CONSPIRING:        [ 0,  0,  0,  2,  1,  1,  1],
  essentialCards:        [ 1,  2,  3,  3,  4,  4, 12],
};

const BY_COMPANY: Pile[] = ["COMPANY"];
const BY_HEAD_COUNTS: Pile[] = ["HEAD_COUNT", "WHEREABOUTS"];
const BY_ROUTES: Pile[] = ["SIGHTING", "ROUTE_CLOSED", "WHEREABOUTS"];

/** How the decoys' owners are cleared. The climb begins again at Medium, where an alibi may be an accomplice's lie. */
const PROOFS: Record<Level, Pile[]> = {
  BEGINNER: BY_COMPANY,
  VERY_EASY: BY_COMPANY,
  EASY: BY_HEAD_COUNTS,
  MEDIUM: BY_COMPANY,
  HARD: BY_HEAD_COUNTS,
  VERY_HARD: BY_ROUTES,
  PERFECT_CRIME: BY_ROUTES,
};

export const PILES = Object.keys(VERSION_1).filter((name): name is Pile => name in KINDS);

/** How a level's decks are made. */
export interface Recipe {
  version: RulesVersion;
  level: Level;
  quota: Record<Pile, number>;
  /** How many cards should be ones that no others can stand in for. Version 2 counts only alibis and the like. */
  essentialCards: number;
  /** The piles that a proof uses where it can, the most favoured last. Version 1 takes any proof that turns up. */
  proofRestsOn: Pile[];
}

export function recipeFor(version: RulesVersion, level: Level): Recipe {
  const table = version === 1 ? VERSION_1 : VERSION_2;
  const column = LEVELS.indexOf(level);
  const quotas = PILES.map((pile) => [pile, table[pile][column]]);
  return {
    version,
    level,
    quota: Object.fromEntries(quotas),
    essentialCards: assertDefined(table.essentialCards[column]),
    proofRestsOn: PROOFS[level],
  };
}

export function premisesOf(level: Level): Premises {
  return { accomplices: LEVELS.indexOf(level) >= LEVELS.indexOf("MEDIUM") };
}
