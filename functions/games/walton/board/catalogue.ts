import { assertDefined, range, sum, without } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import { asidesFor, type Patter } from "./asides.ts";
import {
  type Board,
  initials,
  motiveTypes,
  type Reference,
  roomNames,
  scene,
  signs,
  startingRooms,
  weaponTypes,
} from "./board.ts";
import { factOf } from "./card-text.ts";
import { type Clue, clueKey, type Family, KINDS, type PaddedClue, padClue, referencesOf } from "./clues.ts";

/** A card's index in the catalogue. The state stores it, and it never reaches a player. */
export type CardId = number;

export interface Card {
  family: Family;
  /** What the card is worth in an exchange, from 1 to 3. */
  value: number;
  references: Reference[];
  text: string;
  meaning: PaddedClue;
}

/** Every clue that some night could yield. Stored matches hold indexes into it, so its order must not change. */
export const allClues = memoiseByObject((board: Board): Clue[] => {
  const suspects = initials(board);
  const pairs = suspects.flatMap((one, index) => suspects.slice(index + 1).map((other) => [one, other]));
  const starts = startingRooms(board);
  const headCounts = range(sum(board.suspects.map(({ guests }) => guests)));
  return [
    ...suspects.flatMap((suspect): Clue[] => [
      ...starts.map((room): Clue => ({ kind: "WHEREABOUTS", suspect, room })),
      ...without(suspects, [suspect]).map((companion): Clue => ({ kind: "COMPANY", suspect, companion })),
      { kind: "ALONE", suspect },
    ]),
    ...starts.flatMap((room) => headCounts.map((guests): Clue => ({ kind: "HEAD_COUNT", room, guests }))),
    ...board.motives.flatMap(({ number: motive, witnesses }): Clue[] => [
      ...witnesses.map((witness): Clue => ({ kind: "TESTIMONY", motive, witness })),
      { kind: "EVIDENCE", motive },
      { kind: "MOTIVE_DISMISSED", motive },
    ]),
    ...motiveTypes(board).map((type): Clue => ({ kind: "MOTIVE_TYPE_DISMISSED", type })),
    ...board.routes.map((route): Clue => ({ kind: "ROUTE_CLOSED", route })),
    ...without(roomNames(board), [scene(board)]).flatMap((room) =>
      pairs.map((pair): Clue => ({ kind: "SIGHTING", room, suspects: pair })),
    ),
    ...signs(board).map((sign): Clue => ({ kind: "SIGN_ABSENT", sign })),
    ...board.weapons.map(({ number }): Clue => ({ kind: "WEAPON_DISMISSED", weapon: number })),
    ...weaponTypes(board).map((type): Clue => ({ kind: "WEAPON_TYPE_DISMISSED", type })),
    ...suspects.flatMap((suspect): Clue[] => [
      { kind: "CONSPIRING", suspect },
      { kind: "NOT_CONSPIRING", suspect },
    ]),
  ];
});

const idsByKey = memoiseByObject((board: Board) => new Map(allClues(board).map((clue, id) => [clueKey(clue), id])));

export function idOf(board: Board, clue: Clue): CardId {
  return assertDefined(idsByKey(board).get(clueKey(clue)));
}

export function buildCatalogue(board: Board, patter: Patter): Card[] {
  const asides = asidesFor(patter, allClues(board));
  return allClues(board).map((clue) => ({
    ...KINDS[clue.kind],
    references: referencesOf(board, clue),
    text: `${factOf(board, clue)} ${asides.get(clue) ?? ""}`.trim(),
    meaning: padClue(clue),
  }));
}

export function worth(cards: readonly Card[]): number {
  return sum(cards.map(({ value }) => value));
}

export function bearsOn(card: Card, references: readonly Reference[]): boolean {
  return card.references.some((reference) => references.includes(reference));
}
