import { assertDefined, distinct, sum } from "../../../lib/lists.ts";
import { afterDrawing, type Case, type DeckState, deckStateAfter } from "./deck.ts";
import { PACK_LIMITS } from "./limits.ts";
import type { Card } from "./pack.ts";

/**
 * One order of play for each set of cards that a team can have read when it has nothing left to draw,
 * or nothing if there are too many positions to visit.
 *
 * Most orders need not be tried. Leads and symbols only ever add to what is open, so order matters only within a
 * knot: cards tied together by removals, or by forced draws that bring a removal about. Once nothing outside a knot
 * can open another of its cards, play outside it neither adds to its choices nor takes from them. Every order of play
 * then makes one of those choices sooner or later, and would end the same had it made that choice first. So they are
 * the only ones to try. A card in no knot is a knot of its own, and is simply drawn.
 */
export function endings(box: Case): DeckState[] | undefined {
  const knots = knotsOf(box);
  const offerable = new Set([
    ...box.cards.flatMap(({ leads }) => leads),
    ...box.symbols.filter(({ forced }) => !forced).map(({ unlocks }) => unlocks),
  ]);

  function choices({ read, owed, offered, open, removed }: DeckState): number[] {
    if (owed.length > 0) return owed.slice(0, 1);
    const loose = open.find((number) => !knots.has(number));
    if (loose !== undefined) return [loose];

    const isKnown = (number: number): boolean => [offered, removed, read].some((list) => list.includes(number));
    const ready = distinct(open.map((number) => assertDefined(knots.get(number)))).find((knot) =>
      knot.every((number) => !offerable.has(number) || isKnown(number)),
    );
    return ready ? open.filter((number) => ready.includes(number)) : open;
  }

  const allowed = PACK_LIMITS.proofSteps / stepsPerPosition(box);
  const found: DeckState[] = [];
  const visited = new Set<string>();
  // The cards read are also kept as one bit each, which names a position whatever the order that led to it.
  const bits = new Map(box.cards.map(({ number }, index) => [number, 1n << BigInt(index)]));
  const pending = [{ standing: deckStateAfter(box, []), drawn: 0n }];
  for (let visit = pending.pop(), visits = 1; visit; visit = pending.pop(), visits++) {
    if (visits + pending.length > allowed) return undefined;
    const { standing, drawn } = visit;
    const position = `${drawn.toString(32)}/${standing.owed}`;
    if (visited.has(position)) continue;
    visited.add(position);

    const next = choices(standing);
    if (next.length === 0) found.push(standing);
    for (const number of next) {
      pending.push({ standing: afterDrawing(box, standing, number), drawn: drawn | assertDefined(bits.get(number)) });
    }
  }
  return found;
}

function stepsPerPosition({ cards }: Case): number {
  return sum(cards.map(({ leads, draws, removes, symbols }) => 1 + [leads, draws, removes, symbols].flat().length));
}

/** The knot of each card whose place in the order of play can matter. */
export function knotsOf(box: Case): ReadonlyMap<number, readonly number[]> {
  const knots = new Map<number, readonly number[]>();

  function tie(one: number, other: number): void {
    if (knots.get(one)?.includes(other)) return;
    const knot = [...new Set([one, other].flatMap((number) => knots.get(number) ?? [number]))];
    for (const number of knot) knots.set(number, knot);
  }

  for (const { number, removes } of box.cards) for (const removed of removes) tie(number, removed);
  // A map's iterator also visits the keys added on the way, so this follows chains of forced draws to their start.
  for (const tied of knots.keys()) {
    for (const card of box.cards) if (helpsForce(box, card, tied)) tie(card.number, tied);
  }
  return knots;
}

function helpsForce(box: Case, card: Card, target: number): boolean {
  const bySymbol = box.symbols.some(({ name, unlocks, forced }) => {
    return forced && unlocks === target && card.symbols.includes(name);
  });
  return bySymbol || card.draws.includes(target);
}
