import { remaining } from "../scoring/progress.ts";
import { CASE_SCORING } from "../scoring/results.ts";
import { rankByPoints } from "../scoring/standings.ts";
import type { PairingSystem } from "./system.ts";

/** An entrant is a whole team, which works on each round's case at a table of its own. */
export function sharedCase(rounds: number): PairingSystem {
  return {
    mostRounds: () => rounds,
    opensAhead: () => true,
    admitsLate: true,
    keepsApart: true,
    tiebreaks: [],
    pair(progress) {
      const tables = remaining(progress).map((team) => ({ seats: [team] }));
      return tables.length === 0 ? undefined : { tables, byes: [] };
    },
    standings: (progress) => rankByPoints(progress, CASE_SCORING, []),
  };
}
