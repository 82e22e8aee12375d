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
  numbersOf,
  type Offer,
  playersFrom,
  seatsFrom,
  type Table,
} from "./state.ts";
import { variantFor } from "./variants.ts";
import { awaited } from "./waiting.ts";

export function ask(table: Table, asker: Seat, references: Reference[]): void {
  const { state, events, box } = table;
  events.push(toEveryone({ kind: "ASKED", seat: asker, references }));
  if (state.detectives.length === 1) {
    searchDeck(table, asker, references);
    return;
  }
  state.phase = { name: "OFFER", asker, references, offers: [] };
  if (state.rules.offers !== "STANDING") return;
  for (const seat of awaited(state))
    offer(table, seat, offerByOrders(box, detectiveAt(state, seat), asker, references));
}

/** With nobody else to ask, the deck answers with its topmost cards that bear on the inquiry. */
function searchDeck(table: Table, seat: Seat, references: Reference[]): void {
  const { state, box } = table;
  const found = state.deck.filter((card) => bearsOn(cardOf(box, card), references)).slice(0, variantFor(1).draw);
  state.deck = without(state.deck, found);
  finishByDrawing(table, seat, found);
}

export function offer(table: Table, seat: Seat, cards: CardId[]): void {
  phaseAs(table.state, "OFFER").offers.push({ seat, cards });
  if (table.state.rules.offers !== "PARALLEL") declare(table, { seat, cards });
}

export function closeOffers(table: Table): void {
  const { state } = table;
  const phase = phaseAs(state, "OFFER");
  const offers = playersFrom(state, phase.asker).flatMap((seat) => phase.offers.filter((made) => made.seat === seat));
  if (state.rules.offers === "PARALLEL") for (const made of offers) declare(table, made);
  state.phase = { ...phase, name: "EXCHANGE", offers };
}

function declare({ events, box }: Table, { seat, cards }: Offer): void {
  const total = worth(cards.map((card) => cardOf(box, card)));
  events.push(toEveryone({ kind: "OFFERED", seat, cards: cards.length, total }));
}

export function trade(table: Table, asker: Seat, payments: Payment[]): void {
  const { state, events } = table;
  const { offers } = phaseAs(state, "EXCHANGE");
  for (const { seat: partner, cards } of payments) {
    const taken = assertDefined(offers.find(({ seat }) => seat === partner)).cards;
    const paid = cardsNumbered(detectiveAt(state, asker), cards);
    events.push(toEveryone({ kind: "TRADED", seat: asker, partner, taken: taken.length, paid: paid.length }));
    handOver(table, asker, partner, paid);
    handOver(table, partner, asker, taken);
  }
  endTurn(table, asker);
}

function handOver(table: Table, giver: Seat, taker: Seat, cards: CardId[]): void {
  const numbers = numbersOf(detectiveAt(table.state, giver), cards);
  table.events.push(toSeats([giver], { kind: "GAVE", to: taker, cards: numbers }));
  takeFromHand(table, giver, cards);
  gain(table, taker, cards, "TRADED", giver);
}

export function draw(table: Table, asker: Seat): void {
  finishByDrawing(table, asker, drawCards(table, variantFor(table.state.detectives.length).draw));
}

function finishByDrawing(table: Table, asker: Seat, cards: CardId[]): void {
  table.events.push(toEveryone({ kind: "DREW", seat: asker, cards: cards.length }));
  gain(table, asker, cards, "DRAWN", null);
  endTurn(table, asker);
}

export function decline(table: Table, asker: Seat): void {
  table.events.push(toEveryone({ kind: "PASSED", seat: asker }));
  endTurn(table, asker);
}

export function endTurn({ state }: Table, asker: Seat): void {
  const order = seatsFrom(state, state.starter);
  const next = order.slice(order.indexOf(asker) + 1).find((seat) => isPlaying(state, seat));
  if (next !== undefined) state.phase = { name: "INQUIRY", asker: next };
  else state.phase = { name: state.round < state.rules.maxRounds ? "SOLUTION" : "FINAL_GUESS", sealed: [] };
}
