import { DECK_SIZE, type RulesVersion } from "../cases/levels.ts";

export const FULL_HAND = 6;
export const CARDS_KEPT = 3;

/** Sitting a round out costs a solo player nothing, since they can ask again about something that is used up. */
export const WRONG_GUESS_COST: Record<RulesVersion, number> = { 1: 0, 2: 10 };

/** A point for each card that was never seen, less the cost of wrong guesses. */
export function soloScore(version: RulesVersion, cardsSeen: number, wrongGuesses: number): number {
  return Math.max(0, DECK_SIZE - cardsSeen - WRONG_GUESS_COST[version] * wrongGuesses);
}

/** What the size of the table changes. It is settled by the seats at the start, whoever drops out later. */
export interface Variant {
  name: "SOLO" | "TWO_PLAYER" | "STANDARD";
  /** How many references an inquiry names. */
  references: number;
  /** How many cards an inquiry can bring from the deck. */
  draw: number;
  /** Whether cards gained in a turn join the hand, or are only read and discarded. */
  keepsGains: boolean;
}

export function variantFor(seats: number): Variant {
  if (seats === 1) return { name: "SOLO", references: 2, draw: 3, keepsGains: false };
  if (seats === 2) return { name: "TWO_PLAYER", references: 4, draw: 2, keepsGains: false };
  return { name: "STANDARD", references: 2, draw: 3, keepsGains: true };
}
