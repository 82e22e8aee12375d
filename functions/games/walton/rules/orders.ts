import type { Seat } from "../../core/game.ts";
import type { Reference } from "../board/board.ts";
import { type Box, cardOf } from "../board/box.ts";
import { bearsOn, type Card, type CardId } from "../board/catalogue.ts";
import type { CardNumber, Limits } from "./moves.ts";
import type { Detective } from "./state.ts";

/** What a seat's standing orders offer to this asker. Under a cap, the cards that it saw first go first. */
export function offerByOrders(box: Box, detective: Detective, asker: Seat, references: Reference[]): CardId[] {
  const { seen, hand, prompted = 0 } = detective;
  const orders = detective.orders.filter((order) => covers(order, asker));
  let valueLeft = Math.min(...orders.map(({ maxTotal = Infinity }) => maxTotal));

  const offered: CardId[] = [];
  for (const [index, id] of seen.entries()) {
    const card = cardOf(box, id);
    const withheld = orders.some((order) => withholds(order, card, index + 1) || (order.holdNew && index >= prompted));
    if (hand.includes(id) && bearsOn(card, references) && !withheld && card.value <= valueLeft) {
      offered.push(id);
      valueLeft -= card.value;
    }
  }
  return offered;
}

export function covers({ to }: Limits, rival: Seat): boolean {
  return to?.includes(rival) ?? true;
}

/** Whether the order singles this card out, by its number, its references or its worth. */
export function withholds({ hold, only, hide, maxValue }: Limits, card: Card, number: CardNumber): boolean {
  const isListed = hold?.includes(number) || only?.includes(number) === false;
  return isListed || bearsOn(card, hide ?? []) || card.value > (maxValue ?? Infinity);
}
