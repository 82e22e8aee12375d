import { ascending, assertDefined } from "../../../lib/lists.ts";
import { type Reference, references } from "../board/board.ts";
import { bearsOn } from "../board/catalogue.ts";
import type { Move, MoveOf } from "../rules/moves.ts";
import { keepsOrders, purchasesFor } from "../rules/payments.ts";
import { variantFor } from "../rules/variants.ts";
import { handIn, offersIn, type SeenCard, type View } from "../rules/view.ts";

/** Goes round the references by round and seat. An inquiry that went by the asker's cards would show what they hold. */
export function suggestInquiry({ board, round, screen, detectives }: View): MoveOf<"ask"> {
  const all = references(board);
  const due = variantFor(detectives.length).references;
  const first = ((round - 1) * detectives.length + assertDefined(screen).seat) * due;
  // A stride that shares no factor with 16 reaches every reference, and mixes suspects with rooms.
  const nth = (step: number): Reference =>
    assertDefined(all[((first + step) * 7 + Math.floor(first / all.length)) % all.length]);
  return { kind: "ask", references: Array.from({ length: due }, (_, step) => nth(step)) };
}

/** Their numbers, in order. */
export function mostValuable(cards: SeenCard[], howMany: number): number[] {
  const best = cards.toSorted((one, other) => other.value - one.value).slice(0, howMany);
  return ascending(best.map(({ number }) => number));
}

export function offerable(view: View): SeenCard[] {
  return handIn(view).filter((card) => bearsOn(card, assertDefined(view.inquiry).references));
}

export function suggestOffer(view: View): Move {
  const cards = offerable(view).map(({ number }) => number);
  return cards.length > 0 ? { kind: "offer", cards } : { kind: "pass" };
}

/** The offer of most cards that the hand can pay for, at the lowest price and with no card that is held back. */
export function suggestTrade(view: View): Move {
  const [best] = offersIn(view)
    .toSorted((one, other) => other.cards - one.cards)
    .flatMap((offer) => purchasesFor(view, [offer]))
    .filter(keepsOrders);
  return best ? { kind: "trade", payments: best.payments } : { kind: "pass" };
}
