import { sum, without } from "../../../lib/lists.ts";
import { worth } from "../board/catalogue.ts";
import type { Payment } from "./moves.ts";
import type { Inquiry, SeenCard } from "./view.ts";

type Offers = Inquiry["offers"];

/** Some offers, and one way to pay for them all. */
export interface Purchase {
  offers: Offers;
  payments: Payment[];
}

/** Every set of offers that these cards can buy. Of cards that are worth the same, the earlier are spent first. */
export function affordablePurchases(spendable: readonly SeenCard[], offers: Offers): Purchase[] {
  return subsetsOf(offers).flatMap((set) => {
    const payments = payFor(spendable, set);
    return payments ? { offers: set, payments } : [];
  });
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
