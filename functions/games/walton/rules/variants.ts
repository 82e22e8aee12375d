export const FULL_HAND = 6;
export const CARDS_KEPT = 3;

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
