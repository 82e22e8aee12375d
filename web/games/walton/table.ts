import type { ActiveMatch } from "../../play/active-match.ts";
import type { Event, WaltonCard, WaltonView } from "../../shell/schema.ts";

import { ruledOutBy, type Spot } from "../core/spots.ts";

export type WaltonMatch = ActiveMatch<WaltonView>;

export interface TableProps {
  active: WaltonMatch;
}

export const CARDS_KEPT = 3;
/** No event tells of these. */
export const FIRST_HAND = 6;

/** What the viewer must answer now. A replay's views say what was wanted then, but it takes no moves. */
export function wantedOf({ match, view }: WaltonMatch): WaltonView["wanted"] {
  return match.prompt && view.wanted;
}

export function handOf({ cards, screen }: WaltonView): WaltonCard[] {
  return cards.filter(({ number }) => screen?.hand.includes(number));
}

export function worthOf(cards: WaltonCard[]): number {
  return cards.reduce((total, { value }) => total + value, 0);
}

/** The cards that the viewer first saw in the fresh events. Cards are numbered in order of first sight. */
export function freshCards({ view, events, fresh }: WaltonMatch): WaltonCard[] {
  const numbersIn = (some: Event[]): number[] =>
    some.flatMap(({ data }) =>
      data.type === "WaltonReadEvent" || data.type === "WaltonRevealedEvent" ? data.card : [],
    );
  const known = Math.max(view.screen ? FIRST_HAND : 0, ...numbersIn(events.slice(0, events.length - fresh.length)));
  return view.cards.slice(known);
}

/** The cards that rivals bought from the viewer in the fresh events. */
export function soldCards({ view, fresh }: WaltonMatch): WaltonCard[] {
  let isBuyer = false;
  const sold = fresh.flatMap(({ data, seat }) => {
    if (data.type === "WaltonTradedEvent") isBuyer = seat === view.screen?.seat;
    return data.type === "WaltonGaveEvent" && !isBuyer ? data.cards : [];
  });
  return view.cards.filter(({ number }) => sold.includes(number));
}

export function isSolved({ notebook }: WaltonMatch): boolean {
  return notebook?.solutions === 1;
}

/** What a wrong guess takes off a solo score. */
export function wrongGuessCost({ variant, rules }: WaltonView): number {
  return variant === "SOLO" && rules.version > 1 ? 10 : 0;
}

/** By a card outright, or by the notebook's deductions if the table has them. */
export function isRuledOut({ view: { sheet }, notebook }: WaltonMatch, spot: Spot): boolean {
  return (
    sheet.motives.some(({ motive, dismissed }) => dismissed && spot.endsWith(`motive:${motive}`)) ||
    sheet.weapons.some(({ weapon, dismissed }) => dismissed && spot === `weapon:${weapon}`) ||
    ruledOutBy(notebook)(spot)
  );
}
