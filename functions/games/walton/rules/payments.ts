import { sum, without } from "../../../lib/lists.ts";
import { worth } from "../board/catalogue.ts";
import type { CardNumber, Payment } from "./moves.ts";
import { covers, withholds } from "./orders.ts";
import { handIn, type Inquiry, type SeenCard, type View } from "./view.ts";

type Offers = Inquiry["offers"];

/** Some offers, and one way to pay for them all. */
export interface Purchase {
  offers: Offers;
  payments: Payment[];
  /** The cards among them that the payer's standing orders keep from those players. */
  heldBack: CardNumber[];
}

/**
 * Every set of offers that these cards can buy. Of cards that are worth the same, the earlier are spent first. Those
 * that the viewer's orders hold back are spent only if nothing else will do.
 */
export function purchasesFor(view: View, offers: Offers, spendable = handIn(view)): Purchase[] {
  return subsetsOf(offers).flatMap((set) => {
    const orders = view.screen?.orders.filter((order) => set.some(({ seat }) => covers(order, seat))) ?? [];
    const held = spendable.filter((card) => orders.some((order) => withholds(order, card, card.number)));
    const free = without(spendable, held);
    const payments = payFor(free, set) ?? (held.length > 0 ? payFor([...free, ...held], set) : undefined);
    if (!payments) return [];
    const spent = payments.flatMap(({ cards }) => cards);
    return { offers: set, payments, heldBack: held.map(({ number }) => number).filter((card) => spent.includes(card)) };
  });
}

export function keepsOrders({ heldBack }: Purchase): boolean {
  return heldBack.length === 0;
}

function subsetsOf([first, ...rest]: Offers): Offers[] {
  return first ? [[first], ...subsetsOf(rest).flatMap((set) => [set, [first, ...set]])] : [];
}

export function cardsGained({ offers }: Purchase): number {
  return sum(offers.map(({ cards }) => cards));
}

/** Being worth enough in all will not do: no card can be split between two partners. */
function payFor(spendable: readonly SeenCard[], offers: Offers): Payment[] | undefined {
  const [offer, ...others] = offers;
  if (!offer) return [];
  if (worth(spendable) < sum(offers.map(({ total }) => total))) return undefined;
  for (const cards of waysToPay(spendable, offer.total).toSorted((one, other) => worth(one) - worth(other))) {
    const rest = payFor(without(spendable, cards), others);
    if (rest) return [{ seat: offer.seat, cards: cards.map(({ number }) => number) }, ...rest];
  }
  return undefined;
}

/** One for each mix of values that meets the price. */
function waysToPay(spendable: readonly SeenCard[], price: number): SeenCard[][] {
  if (price <= 0) return [[]];
  const [first, ...rest] = spendable;
  if (!first) return [];
  const unlike = rest.filter(({ value }) => value !== first.value);
  return [...waysToPay(rest, price - first.value).map((cards) => [first, ...cards]), ...waysToPay(unlike, price)];
}
