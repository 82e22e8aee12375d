// What stops a match's clocks without anyone at the table acting. Each function returns the same match if it has
// nothing to change, and changes nothing when it is applied twice.
import { isDeepStrictEqual } from "node:util";
import { afterStops } from "../../clocks/round-deadline.ts";
import type { Pause } from "../../clocks/running-time.ts";
import { afterOutage, graceOf, stopped } from "../../clocks/seat-clock.ts";
import type { Seat } from "../../games/core/game.ts";
import { clockOf, type Match, seatAt, withSeat } from "./match.ts";

export function withVacations(match: Match, seat: Seat, all: readonly Pause[], now: number): Match {
  const { watch, awayUntil: before } = seatAt(match, seat);
  const vacations = clockOf(match).vacation ? all.filter(({ to }) => to > (watch.since ?? now)) : [];
  const awayUntil = all.find(({ to }) => to > now)?.to;
  if (awayUntil === before && isDeepStrictEqual(vacations, watch.vacations)) return match;
  return withSeat(match, seat, { awayUntil, watch: { ...watch, vacations } });
}

export function withOutages(match: Match, outages: readonly Pause[]): Match {
  const clock = clockOf(match);
  const credited = match.seats.reduce((each, { watch: before }, seat) => {
    const seatClock = outages.reduce((earlier, outage) => afterOutage(earlier, clock, outage), before);
    return seatClock === before ? each : withSeat(each, seat, { watch: seatClock });
  }, match);
  // A pause is added to the round as a whole when it ends, with any outage inside it.
  const round = match.paused ? undefined : match.round && afterStops(match.round, outages, match.clock);
  return !round || round === match.round ? credited : withRoundGrace({ ...credited, round }, round.creditedTo);
}

/** Takes the time that a seat's answer lay unread off its clock, so that it has that time for the rest of its turn. */
export function withoutUnreadTime(match: Match, seat: Seat, { from, to }: Pause): Match {
  const { watch } = seatAt(match, seat);
  if (watch.since === null || to <= Math.max(from, watch.since)) return match;
  return withSeat(match, seat, { watch: { ...stopped(watch, clockOf(match), from), since: to } });
}

/** Keeps the round from ending at this table until its seats have had time to move after `from`. */
export function withRoundGrace(match: Match, from: number): Match {
  const { round, clock } = match;
  if (!round) return match;
  return { ...match, round: { ...round, notBefore: Math.max(round.notBefore, from + graceOf(clock)) } };
}

/** Stops a seat's clock from the moment at which we failed to tell the player of their turn. */
export function holdClock(match: Match, seat: Seat, from: number): Match {
  const { watch } = seatAt(match, seat);
  if (watch.since === null) return match;
  const heldSince = Math.max(from, watch.since);
  return withSeat(match, seat, { watch: { ...stopped(watch, clockOf(match), heldSince), heldSince } });
}

/** Starts a held clock again, and gives the table back the time of the round that the wait took. */
export function releaseClock(match: Match, seat: Seat, at: number): Match {
  const { heldSince, ...seatClock } = seatAt(match, seat).watch;
  if (heldSince === undefined) return match;
  const running = withSeat(match, seat, { watch: { ...seatClock, since: match.paused ? null : at } });
  const { round } = match;
  const waited = at - Math.max(heldSince, round?.heldTo ?? 0);
  return round && waited > 0 ? { ...running, round: { ...round, extra: round.extra + waited, heldTo: at } } : running;
}

export function isHeld({ seats }: Match): boolean {
  return seats.some(({ watch }) => watch.heldSince !== undefined);
}
