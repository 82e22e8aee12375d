import type { Seat } from "../../core/game.ts";
import type { Reference } from "../board/board.ts";
import { type Box, cardOf } from "../board/box.ts";
import { bearsOn, type CardId } from "../board/catalogue.ts";
import type { Detective } from "./state.ts";

/** What a seat's standing orders offer to this asker. Under a cap, the cards that it saw first go first. */
export function offerByOrders(box: Box, detective: Detective, asker: Seat, references: Reference[]): CardId[] {
  const orders = detective.orders.filter(({ to }) => to?.includes(asker) ?? true);
  let valueLeft = Math.min(...orders.map(({ maxTotal = Infinity }) => maxTotal));

  const offered: CardId[] = [];
  for (const [index, id] of detective.seen.entries()) {
    const card = cardOf(box, id);
    const withheld = orders.some(
      ({ hold = [], hide = [], maxValue = Infinity }) =>
        hold.includes(index + 1) || bearsOn(card, hide) || card.value > maxValue,
    );
    if (detective.hand.includes(id) && bearsOn(card, references) && !withheld && card.value <= valueLeft) {
      offered.push(id);
      valueLeft -= card.value;
    }
  }
  return offered;
}
