import { outages } from "../clocks/outages.ts";
import { vacationsOf } from "../clocks/vacations.ts";
import type { Seat } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import { readUnannounced } from "../notices/unannounced.ts";
import type { Office } from "../office.ts";
import { BY_REFEREE, type Change } from "./change.ts";
import { isTimed } from "./deadline.ts";
import { chairAt, hasLeft, type Match, seatsWhere } from "./match.ts";
import { callTo } from "./occasions.ts";
import { intervene } from "./sittings.ts";
import { held, released, withOutages, withVacations } from "./stoppages.ts";

/** Brings a match's deadlines up to date with vacations, outages and letters that we could not send. */
export async function recheckMatch(office: Office, id: string): Promise<void> {
  await intervene(office, id, async ({ match }) => {
    const change = await rechecked(office, match);
    return change.match === match ? undefined : change;
  });
}

export async function rechecked(office: Office, match: Match): Promise<Change> {
  const change = { deed: BY_REFEREE, match, events: [] };
  if (match.status !== "ACTIVE") return change;
  const players = seatsWhere(match, (chair) => chair.holder !== null && !hasLeft(chair));
  let checked = await withVacationsOf(office, match, players);
  for (const seat of isTimed(match) ? players : []) checked = await withFailedLetter(office, checked, seat);
  const rested = withOutages(checked, await outages(office));
  return { ...change, match: rested, tellsDeadlines: rested !== checked };
}

export async function withVacationsOf(office: Office, match: Match, seats: readonly Seat[]): Promise<Match> {
  let noted = match;
  for (const seat of seats) {
    noted = withVacations(noted, seat, await vacationsOf(office, sure(chairAt(match, seat).holder)), office.now());
  }
  return noted;
}

async function withFailedLetter(office: Office, match: Match, seat: Seat): Promise<Match> {
  const { wanted, watch } = chairAt(match, seat);
  const { failedAt, endedAt } = (wanted && (await readUnannounced(office, callTo(match, seat)))) ?? {};
  // A clock that has run since the failure ended has had its time back already.
  if (failedAt === undefined || (endedAt ?? Infinity) <= (watch.since ?? 0)) return match;
  const stopped = held(match, seat, failedAt);
  return endedAt === undefined ? stopped : released(stopped, seat, endedAt);
}
