import { sum } from "../../../lib/lists.ts";
import { worth } from "../board/catalogue.ts";
import type { Payment } from "./moves.ts";
import type { Inquiry, SeenCard } from "./view.ts";

type Offers = Inquiry["offers"];

/** Some offers, and one way to pay for them all. */
export interface Bargain {
  offers: Offers;
  payments: Payment[];
}

/** Every set of offers that these cards can buy. Of cards that are worth the same, the earlier are spent first. */
export function bargains(purse: readonly SeenCard[], offers: Offers): Bargain[] {
  return setsOf(offers).flatMap((set) => {
    const payments = payFor(purse, set);
    return payments ? { offers: set, payments } : [];
  });
}

function setsOf([first, ...rest]: Offers): Offers[] {
  return first ? [[first], ...setsOf(rest).flatMap((set) => [set, [first, ...set]])] : [];
}

export function cardsGained({ offers }: Bargain): number {
  return sum(offers.map(({ cards }) => cards));
}

/** Being worth enough in all will not do: no card can be split between two partners. */
function payFor(purse: readonly SeenCard[], offers: Offers): Payment[] | undefined {
  const [offer, ...others] = offers;
  if (!offer) return [];
  if (worth(purse) < sum(offers.map(({ total }) => total))) return undefined;
  for (const cards of waysToPay(purse, offer.total).toSorted((one, other) => worth(one) - worth(other))) {
    const left = purse.filter((card) => !cards.includes(card));
    const rest = payFor(left, others);
    if (rest) return [{ seat: offer.seat, cards: cards.map(({ number }) => number) }, ...rest];
  }
  return undefined;
}

/** One for each mix of values that meets the price. */
function waysToPay(purse: readonly SeenCard[], price: number): SeenCard[][] {
  if (price <= 0) return [[]];
  const [first, ...rest] = purse;
  if (!first) return [];
  const unlike = rest.filter(({ value }) => value !== first.value);
  return [...waysToPay(rest, price - first.value).map((cards) => [first, ...cards]), ...waysToPay(unlike, price)];
}
