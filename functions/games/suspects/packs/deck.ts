import { assertDefined, count, distinct, without } from "../../../lib/lists.ts";
import type { Card, Instructions, Pack } from "./pack.ts";

/** A pack that is ready to be played. */
export interface Case extends Pack {
  deck: ReadonlyMap<number, Card>;
}

/** How the deck stands. All of it follows from the cards read and their order, so only those are ever stored. */
export interface DeckState {
  read: number[];
  /** Cards that must be drawn before any other, in order. */
  owed: number[];
  /** Every card that has been offered, in the order of offering, whatever has become of it since. */
  offered: number[];
  /** Those of them that may still be drawn. */
  open: number[];
  removed: number[];
  collected: ReadonlyMap<string, number>;
}

export function assemble(pack: Pack): Case {
  return { ...pack, deck: new Map(pack.cards.map((card) => [card.number, card])) };
}

export function cardOf(box: Case, number: number): Card {
  return assertDefined(box.deck.get(number));
}

/** A card's own leads, and those of the documents that it opens. */
export function leadsFrom({ documents }: Pack, { leads, opens }: Instructions): number[] {
  return [...leads, ...opens.flatMap((letter) => documents.find((each) => each.letter === letter)?.leads ?? [])];
}

export function deckStateAfter(box: Case, read: readonly number[]): DeckState {
  const { draws } = box.introduction;
  const offered = distinct(leadsFrom(box, box.introduction));
  const start: DeckState = {
    read: [],
    owed: distinct(draws),
    offered,
    open: offered,
    removed: [],
    collected: new Map(),
  };
  return read.reduce((state, number) => afterDrawing(box, state, number), start);
}

export function afterDrawing(box: Case, before: DeckState, number: number): DeckState {
  const card = cardOf(box, number);
  const { draws, removes, symbols } = card;
  const [led, demanded] = [leadsFrom(box, card), [...draws]];
  let { collected } = before;
  for (const name of symbols) {
    const { needed, unlocks, forced } = assertDefined(box.symbols.find((symbol) => symbol.name === name));
    collected = new Map(collected).set(name, (collected.get(name) ?? 0) + 1);
    if (collected.get(name) === needed) (forced ? demanded : led).push(unlocks);
  }

  const read = [...before.read, number];
  const removed = union(before.removed, without(removes, read));
  const inDeck = (card: number): boolean => !read.includes(card) && !removed.includes(card);
  const leaving = [number, ...removes];
  return {
    read,
    owed: union(without(before.owed, leaving), demanded.filter(inDeck)),
    offered: union(before.offered, led),
    open: union(without(before.open, leaving), led.filter(inDeck)),
    removed,
    collected,
  };
}

function union(list: number[], others: readonly number[]): number[] {
  const added = without(others, list);
  return added.length === 0 ? list : [...list, ...distinct(added)];
}

export function isCounted(card: Card): boolean {
  return card.kind !== "stop";
}

export function tally(box: Case, read: readonly number[]): number {
  return count(read, (number) => isCounted(cardOf(box, number)));
}

export function openDocuments(box: Case, read: readonly number[]): string[] {
  return distinct([box.introduction, ...read.map((number) => cardOf(box, number))].flatMap(({ opens }) => opens));
}

/** The index of a pair in the pack's connections, if its strips fit. */
export function connectionOf(pack: Pack, pair: readonly number[]): number | undefined {
  const index = pack.connections.findIndex(({ cards }) => cards.every((number) => pair.includes(number)));
  return index < 0 ? undefined : index;
}
