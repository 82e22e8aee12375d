import { TOURNAMENT_LIMITS } from "../limits.ts";
import type { Entrant, Progress } from "../scoring/progress.ts";

/** How often two entrants have come together, in either order. */
export type Meetings = (one: Entrant, other: Entrant) => number;

export function meetingsIn(groups: readonly (readonly Entrant[])[]): Meetings {
  const key = (one: Entrant, other: Entrant) =>
    Math.min(one, other) * TOURNAMENT_LIMITS.entrants + Math.max(one, other);
  const times = new Map<number, number>();
  for (const group of groups) {
    for (const one of group) {
      for (const other of group) {
        if (one < other) times.set(key(one, other), (times.get(key(one, other)) ?? 0) + 1);
      }
    }
  }
  return (one, other) => times.get(key(one, other)) ?? 0;
}

/** A pairing counts even if it was forfeited: nobody wants the same absentee twice. */
export function pastMeetings({ rounds }: Progress): Meetings {
  return meetingsIn(rounds.flatMap((round) => round.tables.map((table) => table.seats)));
}
