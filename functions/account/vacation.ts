// Starting or ending a vacation touches a player's matches and their tournaments, so it lives above both.

import { formatLocalTime } from "../clocks/clock-text.ts";
import { endVacation, getVacation, startVacation, type VacationResponse } from "../clocks/vacations.ts";
import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { timestamp } from "../lib/time.ts";
import { endOfRound } from "../matches/model/deadline.ts";
import { seatAt, seatOf } from "../matches/model/match.ts";
import { matchesInPlay } from "../matches/store/match-lists.ts";
import { loadMatch } from "../matches/store/repository.ts";
import { recheckMatch } from "../matches/worker/recheck.ts";
import { preferencesOf } from "../notifications/preferences.ts";
import { matchTitle } from "../notifications/resolve-notice.ts";
import { enqueue } from "../outbox/outbox.ts";
import { slotsOf } from "../tournaments/model/timetable.ts";
import { isOver, termsOf } from "../tournaments/model/tournament.ts";
import { readPlayerList, tournamentIn } from "../tournaments/store/player-lists.ts";
import { loadTournament } from "../tournaments/store/repository.ts";

export interface Vacation extends VacationResponse {
  stillRunning: StillRunning[];
}

/** A clock or a round that a vacation does not stop. */
interface StillRunning {
  match: string | null;
  tournament: string | null;
  roundEndsAt: string | null;
  text: string;
}

export async function describeVacation(context: Context, player: string): Promise<Vacation> {
  const vacation = await getVacation(context, player);
  if (vacation.until === null) return { ...vacation, stillRunning: [] };
  const { timeZone } = await preferencesOf(context, player).read();
  const matches = await inMatches(context, player, timeZone);
  const rounds = await inRoundsAhead(context, player, Date.parse(vacation.until));
  return { ...vacation, stillRunning: [...matches, ...rounds] };
}

export async function goOnVacation(context: Context, player: string, length: string): Promise<Vacation> {
  await startVacation(context, player, length);
  const vacation = await recheckClocks(context, player);
  if (vacation.stillRunning.length === 0) return vacation;
  await enqueue(context, {
    kind: "NEWS",
    id: `vacation/${vacation.until}`,
    player,
    subject: "Your vacation does not stop everything",
    paragraphs: [
      "You can still lose these on time while you are away:",
      ...vacation.stillRunning.map(({ text }) => text),
    ],
    path: "/#/settings",
    // A deadline of now keeps it out of the digest, which would arrive after the player has left.
    deadline: context.now(),
  });
  return vacation;
}

export async function returnFromVacation(context: Context, player: string): Promise<Vacation> {
  await endVacation(context, player);
  return recheckClocks(context, player);
}

/** A match that is missed here loses nothing: the referee reads the vacation again before it counts a timeout. */
async function recheckClocks(context: Context, player: string): Promise<Vacation> {
  for await (const id of matchesInPlay(context, player)) await recheckMatch(context, id);
  return describeVacation(context, player);
}

async function inMatches(context: Context, player: string, timeZone: string): Promise<StillRunning[]> {
  const found: StillRunning[] = [];
  for await (const id of matchesInPlay(context, player)) {
    const loaded = assertDefined(await loadMatch(context, id));
    const { match } = loaded;
    const seat = seatOf(match, player);
    if (seat === null || match.outcome || seatAt(match, seat).status !== "JOINED") continue;
    const end = endOfRound(match);
    const reasons: string[] = [];
    if (match.clock?.vacation === false) reasons.push("vacations do not stop its clock");
    if (match.round) {
      const when = end === Infinity ? "some time after the pause" : `on ${formatLocalTime(end, timeZone)}`;
      reasons.push(`its round ends ${when}, and the wait for you counts against you then`);
    }
    if (reasons.length === 0) continue;
    const text = `${matchTitle(loaded)}: ${reasons.join("; ")}.`;
    found.push({
      match: id,
      tournament: match.host?.id ?? null,
      roundEndsAt: end === Infinity ? null : timestamp(end),
      text,
    });
  }
  return found;
}

/** The tournaments in which a round may open before the player is back, and would not wait for them. */
async function inRoundsAhead(context: Context, player: string, until: number): Promise<StillRunning[]> {
  const found: StillRunning[] = [];
  for (const row of await readPlayerList(context, player)) {
    const tournament = await loadTournament(context, tournamentIn(row));
    const { id, name, people, timing, startsAt } = tournament;
    const plays = people.some(
      (each) => each.player === player && (each.status === "ENTERED" || each.status === "WAITING"),
    );
    if (!plays || isOver(tournament) || startsAt >= until) continue;

    const ignoresVacations = termsOf(tournament, 0).clock?.vacation === false;
    const rounds = slotsOf(tournament).flatMap(({ status, opensAt = 0, deadline }, round) => {
      const isAhead = (status === "FORESEEN" || status === "SCHEDULED") && opensAt < until;
      const isTimed = ignoresVacations || deadline !== undefined || timing.roundLasts !== undefined;
      return isAhead && isTimed ? round + 1 : [];
    });
    if (rounds.length === 0) continue;
    const which = rounds.length === 1 ? `round ${rounds[0]}` : `rounds ${rounds[0]} to ${rounds.at(-1)}`;
    const text = `${name}: ${which} may open while you are away, and will not wait for you.`;
    found.push({ match: null, tournament: id, roundEndsAt: null, text });
  }
  return found;
}
