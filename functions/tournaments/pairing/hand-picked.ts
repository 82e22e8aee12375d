import { DUEL_SCORING, TABLE_SCORING } from "../scoring/results.ts";
import { rankByPoints } from "../scoring/standings.ts";
import type { Tiebreak } from "../scoring/tiebreaks.ts";
import type { PairingSystem } from "./system.ts";

/** It keeps the score and pairs nobody: the organiser gives each round. */
export function handPicked(rounds: number, duels: boolean, tiebreaks: readonly Tiebreak[]): PairingSystem {
  return {
    mostRounds: () => rounds,
    opensAhead: () => true,
    admitsLate: true,
    keepsApart: false,
    tiebreaks,
    pair: () => undefined,
    standings: (progress) => rankByPoints(progress, duels ? DUEL_SCORING : TABLE_SCORING, tiebreaks),
  };
}
