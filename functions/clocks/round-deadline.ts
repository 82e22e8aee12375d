import type { Clock } from "./clock.ts";
import type { Pause } from "./running-time.ts";
import { graceOf } from "./seat-clock.ts";

/** When a tournament's round ends. The tournament and each of its tables keep a copy, and move it by the same rules. */
export interface RoundDeadline {
  deadline: number;
  /** Pauses and outages up to this time have been added to the deadline. */
  creditedTo: number;
}

/** Extends the deadline by each pause or outage that has not been credited yet. `stops` must be in order. */
export function afterStops<Round extends RoundDeadline>(
  round: Round,
  stops: readonly Pause[],
  clock: Clock | null,
): Round {
  let { deadline, creditedTo } = round;
  for (const { from, to } of stops) {
    if (to <= creditedTo) continue;
    const moved = deadline + to - Math.max(from, creditedTo);
    deadline = from < deadline ? Math.max(moved, to + graceOf(clock)) : moved;
    creditedTo = to;
  }
  return creditedTo === round.creditedTo ? round : { ...round, deadline, creditedTo };
}
