import { count } from "../../../lib/lists.ts";
import type { RandomStream } from "../../core/chance.ts";
import { type Board, type Reference, references } from "../board/board.ts";
import { allClues } from "../board/catalogue.ts";
import { type Clue, referencesOf } from "../board/clues.ts";
import { PILES, pileOf, premisesOf, type Recipe } from "./levels.ts";
import { canBeDealt, type Night } from "./night.ts";
import { countSolutions } from "./solver.ts";

/** Each reference is on at least this many cards, so that no inquiry is pointless. */
export const FEWEST_MENTIONS = 2;

export interface DeckRequest extends Recipe {
  board: Board;
  stream: RandomStream;
}

/** A deck in the making, and the other cards that its night could yield. */
export interface Draft {
  deck: Clue[];
  spares: Clue[];
}

/** The level's number of cards from each pile, taken at random. */
export function draftDeck({ board, quota, stream }: DeckRequest, night: Night): Draft {
  const truths = stream.shuffle(allClues(board).filter((clue) => canBeDealt(board, night, clue)));
  const piles = PILES.map((pile) => ({
    cards: truths.filter(({ kind }) => pileOf(kind) === pile),
    size: quota[pile],
  }));
  return {
    deck: piles.flatMap(({ cards, size }) => cards.slice(0, size)),
    spares: piles.flatMap(({ cards, size }) => cards.slice(size)),
  };
}

/** Moves a card into or out of the deck, in exchange for another of its pile, which keeps the make-up. */
export function swap(draft: Draft, card: Clue, stream: RandomStream): Draft {
  const otherSide = draft.deck.includes(card) ? draft.spares : draft.deck;
  const peers = otherSide.filter(({ kind }) => pileOf(kind) === pileOf(card.kind));
  if (peers.length === 0) return draft;
  const peer = stream.pick(peers);
  const exchanged = (clue: Clue) => (clue === card ? peer : clue === peer ? card : clue);
  return { deck: draft.deck.map(exchanged), spares: draft.spares.map(exchanged) };
}

/** How many rival solutions the deck leaves open, and how many references it neglects. */
export function faultsOf({ board, level }: DeckRequest, { deck }: Draft): number {
  const mentions = mentionsIn(board, deck);
  const neglected = count(references(board), (reference) => mentions(reference) < FEWEST_MENTIONS);
  return countSolutions(board, deck, premisesOf(level)) - 1 + neglected;
}

/** How many cards bear each reference. */
export type Mentions = (reference: Reference) => number;

export function mentionsIn(board: Board, deck: readonly Clue[]): Mentions {
  const tally = new Map<Reference, number>();
  for (const clue of deck) {
    for (const reference of referencesOf(board, clue)) tally.set(reference, (tally.get(reference) ?? 0) + 1);
  }
  return (reference) => tally.get(reference) ?? 0;
}
