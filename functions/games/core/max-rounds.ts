import { type Refusal, refuse } from "./refusal.ts";

/** The house rule that ends every match: after this many rounds, each seat has one final guess. */
export const MAX_ROUNDS = { usual: 30, most: 1000 } as const;

export function checkMaxRounds(maxRounds: number): Refusal | undefined {
  if (Number.isInteger(maxRounds) && maxRounds >= 1 && maxRounds <= MAX_ROUNDS.most) return undefined;
  return refuse("MAX_ROUNDS", `maxRounds must be a whole number from 1 to ${MAX_ROUNDS.most}, not ${maxRounds}.`);
}
