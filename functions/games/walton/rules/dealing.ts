import { ascending, range, without } from "../../../lib/lists.ts";
import { type Seat, toEveryone, toSeats } from "../../core/game.ts";
import { cardOf } from "../board/box.ts";
import type { CardId } from "../board/catalogue.ts";
import type { CardSource } from "./events.ts";
import { detectiveAt, type MoveContext, players } from "./state.ts";
import { FULL_HAND, variantFor } from "./variants.ts";

const REVEALED_ON_RESHUFFLE = 3;

/** Shows cards to one seat. They come sorted, so that their order says nothing of the hand that they came from. */
function read(context: MoveContext, seat: Seat, cards: CardId[], source: CardSource, from: Seat | null): void {
  const { state, events } = context;
  const { seen } = detectiveAt(state, seat);
  for (const card of ascending(cards)) {
    const again = seen.includes(card);
    if (!again) seen.push(card);
    events.push(toSeats([seat], { kind: "READ", source, from, card: seen.indexOf(card) + 1, again }));
  }
}

/** Cards that a turn has brought to a seat. */
export function gain(context: MoveContext, seat: Seat, cards: CardId[], source: CardSource, from: Seat | null): void {
  const { state } = context;
  read(context, seat, cards, source, from);
  const pile = variantFor(state.detectives.length).keepsGains ? detectiveAt(state, seat).hand : state.discards;
  pile.push(...cards);
}

export function takeFromHand({ state }: MoveContext, seat: Seat, cards: CardId[]): void {
  const detective = detectiveAt(state, seat);
  detective.hand = without(detective.hand, cards);
}

function reveal({ state, events, box }: MoveContext, cards: CardId[], from: Seat | null): void {
  for (const card of ascending(cards)) {
    state.revealed.push(card);
    for (const { seen } of state.detectives) if (!seen.includes(card)) seen.push(card);
    events.push(toEveryone({ kind: "REVEALED", from, clue: cardOf(box, card).meaning }));
  }
}

export function revealHand(context: MoveContext, seat: Seat): void {
  reveal(context, detectiveAt(context.state, seat).hand.splice(0), seat);
}

/** Fewer than were asked for, if even a reshuffle cannot supply them. */
export function drawCards(context: MoveContext, wanted: number): CardId[] {
  const { state } = context;
  return range(wanted).flatMap(() => {
    if (state.deck.length === 0 && state.discards.length > 0) reshuffle(context);
    return state.deck.splice(0, 1);
  });
}

function reshuffle(context: MoveContext): void {
  const { state, events, chance } = context;
  state.reshuffles++;
  state.deck = chance(`reshuffle/${state.reshuffles}`).shuffle(ascending(state.discards.splice(0)));
  events.push(toEveryone({ kind: "RESHUFFLED" }));
  reveal(context, state.deck.splice(0, REVEALED_ON_RESHUFFLE), null);
}

/** Fills every hand, one card at a time from the starter. */
export function deal(context: MoveContext): void {
  const { state } = context;
  const shares = players(state).map((seat) => ({ seat, hand: detectiveAt(state, seat).hand, dealt: [] as CardId[] }));
  for (const _ of range(FULL_HAND)) {
    for (const { hand, dealt } of shares) {
      if (hand.length + dealt.length < FULL_HAND) dealt.push(...drawCards(context, 1));
    }
  }
  for (const { seat, hand, dealt } of shares) {
    hand.push(...dealt);
    read(context, seat, dealt, "DEALT", null);
  }
}
