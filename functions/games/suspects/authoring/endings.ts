import { assertDefined, distinct, sum } from "../../../lib/lists.ts";
import { afterDrawing, type Case, type DeckState, deckStateAfter, leadsFrom } from "../packs/deck.ts";
import { PACK_LIMITS } from "../packs/limits.ts";
import type { Card } from "../packs/pack.ts";

/**
 * One order of play for each set of cards that a team can have read when it has nothing left to draw,
 * or nothing if there are too many positions to visit.
 *
 * Most orders need not be tried. Leads and symbols only ever add to what is open, so order matters only within a
 * group: cards tied together by removals, or by forced draws that bring a removal about. Once nothing outside a group
 * can open another of its cards, play outside it neither adds to its choices nor takes from them. Every order of play
 * then makes one of those choices sooner or later, and would end the same had it made that choice first. So they are
 * the only ones to try. A card in no group is a group of its own, and is simply drawn.
 */
export function endings(box: Case): DeckState[] | undefined {
  const groups = orderGroupsOf(box);
  const offerable = new Set([
    ...box.cards.flatMap((card) => leadsFrom(box, card)),
    ...box.symbols.filter(({ forced }) => !forced).map(({ unlocks }) => unlocks),
  ]);

  function choices({ read, owed, offered, open, removed }: DeckState): number[] {
    if (owed.length > 0) return owed.slice(0, 1);
    const ungrouped = open.find((number) => !groups.has(number));
    if (ungrouped !== undefined) return [ungrouped];

    const isKnown = (number: number): boolean => [offered, removed, read].some((list) => list.includes(number));
    const ready = distinct(open.map((number) => assertDefined(groups.get(number)))).find((group) =>
      group.every((number) => !offerable.has(number) || isKnown(number)),
    );
    return ready ? open.filter((number) => ready.includes(number)) : open;
  }

  const maxPositions = PACK_LIMITS.proofSteps / stepsPerPosition(box);
  const found: DeckState[] = [];
  const visited = new Set<string>();
  // The cards read are also kept as one bit each, which names a position whatever the order that led to it.
  const bits = new Map(box.cards.map(({ number }, index) => [number, 1n << BigInt(index)]));
  const pending = [{ state: deckStateAfter(box, []), drawn: 0n }];
  for (let item = pending.pop(), explored = 1; item; item = pending.pop(), explored++) {
    if (explored + pending.length > maxPositions) return undefined;
    const { state, drawn } = item;
    const position = `${drawn.toString(32)}/${state.owed}`;
    if (visited.has(position)) continue;
    visited.add(position);

    const next = choices(state);
    if (next.length === 0) found.push(state);
    for (const number of next) {
      pending.push({ state: afterDrawing(box, state, number), drawn: drawn | assertDefined(bits.get(number)) });
    }
  }
  return found;
}

function stepsPerPosition(box: Case): number {
  return sum(box.cards.map((card) => 1 + [leadsFrom(box, card), card.draws, card.removes, card.symbols].flat().length));
}

/** The group of each card whose place in the order of play can matter. */
export function orderGroupsOf(box: Case): ReadonlyMap<number, readonly number[]> {
  const groups = new Map<number, readonly number[]>();

  function merge(one: number, other: number): void {
    if (groups.get(one)?.includes(other)) return;
    const group = [...new Set([one, other].flatMap((number) => groups.get(number) ?? [number]))];
    for (const number of group) groups.set(number, group);
  }

  for (const { number, removes } of box.cards) for (const removed of removes) merge(number, removed);
  // A map's iterator also visits the keys added on the way, so this follows chains of forced draws to their start.
  for (const grouped of groups.keys()) {
    for (const card of box.cards) if (helpsForce(box, card, grouped)) merge(card.number, grouped);
  }
  return groups;
}

function helpsForce(box: Case, card: Card, target: number): boolean {
  const symbols = box.symbols.filter(({ unlocks, forced }) => forced && unlocks === target);
  return symbols.some(({ name }) => card.symbols.includes(name)) || card.draws.includes(target);
}
