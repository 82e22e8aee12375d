import { assertDefined, without } from "../../../lib/lists.ts";
import { type Seat, toEveryone, toSeats } from "../../core/game.ts";
import { phaseAs } from "../../core/phase.ts";
import type { Reference } from "../board/board.ts";
import { cardOf } from "../board/box.ts";
import { bearsOn, type CardId, worth } from "../board/catalogue.ts";
import { drawCards, gain, takeFromHand } from "./dealing.ts";
import type { Payment } from "./moves.ts";
import { offerByOrders } from "./orders.ts";
import {
  cardsNumbered,
  detectiveAt,
  isPlaying,
  type MoveContext,
  numbersOf,
  type Offer,
  playersFrom,
  seatsFrom,
} from "./state.ts";
import { variantFor } from "./variants.ts";
import { awaited } from "./waiting.ts";

export function ask(context: MoveContext, asker: Seat, references: Reference[]): void {
  const { state, events, box } = context;
  events.push(toEveryone({ kind: "ASKED", seat: asker, references }));
  if (state.detectives.length === 1) {
    searchDeck(context, asker, references);
    return;
  }
  state.phase = { name: "OFFER", asker, references, offers: [] };
  if (state.rules.offers !== "STANDING") return;
  for (const seat of awaited(state))
    offer(context, seat, offerByOrders(box, detectiveAt(state, seat), asker, references));
}

/** With nobody else to ask, the deck answers with its topmost cards that bear on the inquiry. */
function searchDeck(context: MoveContext, seat: Seat, references: Reference[]): void {
  const { state, box } = context;
  const found = state.deck.filter((card) => bearsOn(cardOf(box, card), references)).slice(0, variantFor(1).draw);
  state.deck = without(state.deck, found);
  finishByDrawing(context, seat, found);
}

export function offer(context: MoveContext, seat: Seat, cards: CardId[]): void {
  phaseAs(context.state, "OFFER").offers.push({ seat, cards });
  if (context.state.rules.offers !== "PARALLEL") declare(context, { seat, cards });
}

export function closeOffers(context: MoveContext): void {
  const { state } = context;
  const phase = phaseAs(state, "OFFER");
  const offers = playersFrom(state, phase.asker).flatMap((seat) => phase.offers.filter((made) => made.seat === seat));
  if (state.rules.offers === "PARALLEL") for (const made of offers) declare(context, made);
  state.phase = { ...phase, name: "EXCHANGE", offers };
}

function declare({ events, box }: MoveContext, { seat, cards }: Offer): void {
  const total = worth(cards.map((card) => cardOf(box, card)));
  events.push(toEveryone({ kind: "OFFERED", seat, cards: cards.length, total }));
}

export function trade(context: MoveContext, asker: Seat, payments: Payment[]): void {
  const { state, events } = context;
  const { offers } = phaseAs(state, "EXCHANGE");
  for (const { seat: partner, cards } of payments) {
    const taken = assertDefined(offers.find(({ seat }) => seat === partner)).cards;
    const paid = cardsNumbered(detectiveAt(state, asker), cards);
    events.push(toEveryone({ kind: "TRADED", seat: asker, partner, taken: taken.length, paid: paid.length }));
    handOver(context, asker, partner, paid);
    handOver(context, partner, asker, taken);
  }
  endTurn(context, asker);
}

function handOver(context: MoveContext, giver: Seat, taker: Seat, cards: CardId[]): void {
  const numbers = numbersOf(detectiveAt(context.state, giver), cards);
  context.events.push(toSeats([giver], { kind: "GAVE", to: taker, cards: numbers }));
  takeFromHand(context, giver, cards);
  gain(context, taker, cards, "TRADED", giver);
}

export function draw(context: MoveContext, asker: Seat): void {
  finishByDrawing(context, asker, drawCards(context, variantFor(context.state.detectives.length).draw));
}

function finishByDrawing(context: MoveContext, asker: Seat, cards: CardId[]): void {
  context.events.push(toEveryone({ kind: "DREW", seat: asker, cards: cards.length }));
  gain(context, asker, cards, "DRAWN", null);
  endTurn(context, asker);
}

export function decline(context: MoveContext, asker: Seat): void {
  context.events.push(toEveryone({ kind: "PASSED", seat: asker }));
  endTurn(context, asker);
}

export function endTurn({ state }: MoveContext, asker: Seat): void {
  const order = seatsFrom(state, state.starter);
  const next = order.slice(order.indexOf(asker) + 1).find((seat) => isPlaying(state, seat));
  if (next !== undefined) state.phase = { name: "INQUIRY", asker: next };
  else state.phase = { name: state.round < state.rules.maxRounds ? "SOLUTION" : "FINAL_GUESS", sealed: [] };
}
