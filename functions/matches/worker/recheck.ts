import { listOutages } from "../../clocks/outages.ts";
import { vacationsOf } from "../../clocks/vacations.ts";
import type { Context } from "../../context/context.ts";
import type { Seat } from "../../games/core/game.ts";
import { assertDefined } from "../../lib/lists.ts";
import { readUnannounced } from "../../outbox/unannounced.ts";
import { byReferee, type MatchChange } from "../model/change.ts";
import { isTimed } from "../model/deadline.ts";
import { hasLeft, type Match, seatAt, seatsWhere } from "../model/match.ts";
import { promptKey } from "../model/notices.ts";
import { holdClock, releaseClock, withOutages, withVacations } from "../model/stoppages.ts";
import { updateAsSystem } from "../store/repository.ts";

/** Brings a match's deadlines up to date with vacations, outages and letters that we could not send. */
export async function recheckMatch(context: Context, id: string): Promise<void> {
  await updateAsSystem(context, id, async ({ match }) => {
    const change = await recheckChange(context, match);
    return change.match === match ? undefined : change;
  });
}

export async function recheckChange(context: Context, match: Match): Promise<MatchChange> {
  if (match.status !== "ACTIVE") return byReferee(match);
  const players = seatsWhere(match, (seatState) => seatState.holder !== null && !hasLeft(seatState));
  let checked = await withVacationsOf(context, match, players);
  for (const seat of isTimed(match) ? players : []) checked = await withFailedLetter(context, checked, seat);
  const credited = withOutages(checked, await listOutages(context));
  return { ...byReferee(credited), notifyDeadlines: credited !== checked };
}

export async function withVacationsOf(context: Context, match: Match, seats: readonly Seat[]): Promise<Match> {
  let updated = match;
  for (const seat of seats) {
    const vacations = await vacationsOf(context, assertDefined(seatAt(match, seat).holder));
    updated = withVacations(updated, seat, vacations, context.now());
  }
  return updated;
}

async function withFailedLetter(context: Context, match: Match, seat: Seat): Promise<Match> {
  const { wanted, watch } = seatAt(match, seat);
  const { failedAt, endedAt } = (wanted && (await readUnannounced(context, promptKey(match, seat)))) ?? {};
  // A clock that has run since the failure ended has had its time back already.
  if (failedAt === undefined || (endedAt ?? Infinity) <= (watch.since ?? 0)) return match;
  const held = holdClock(match, seat, failedAt);
  return endedAt === undefined ? held : releaseClock(held, seat, endedAt);
}
