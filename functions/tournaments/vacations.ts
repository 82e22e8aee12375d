// Starting or ending a vacation touches a player's matches and their tournaments, so it lives above both.
import { endVacation, getVacation, startVacation, type VacationPicture } from "../clocks/vacations.ts";
import { localTime } from "../clocks/words.ts";
import { sure } from "../games/lists.ts";
import { endOfRound } from "../matches/deadline.ts";
import { matchesInPlay } from "../matches/lists.ts";
import { chairAt, seatOf } from "../matches/match.ts";
import { recheckMatch } from "../matches/recheck.ts";
import { load } from "../matches/sittings.ts";
import { matchTitle } from "../notices/announcement.ts";
import { post } from "../notices/outbox.ts";
import { preferencesOf } from "../notices/preferences.ts";
import type { Office } from "../office.ts";
import { timestamp } from "../time.ts";
import { involvements, tournamentIn } from "./involvements.ts";
import { loadTournament } from "./ledger.ts";
import { isOver, termsOf } from "./state.ts";
import { slotsOf } from "./timetable.ts";

export interface Vacation extends VacationPicture {
  stillRunning: StillRunning[];
}

/** A clock or a round that a vacation does not stop. */
interface StillRunning {
  match: string | null;
  tournament: string | null;
  roundEndsAt: string | null;
  text: string;
}

export async function showVacation(office: Office, player: string): Promise<Vacation> {
  const vacation = await getVacation(office, player);
  if (vacation.until === null) return { ...vacation, stillRunning: [] };
  const { timeZone } = await preferencesOf(office, player).read();
  const found = [
    await inMatches(office, player, timeZone),
    await inRoundsAhead(office, player, Date.parse(vacation.until)),
  ];
  return { ...vacation, stillRunning: found.flat() };
}

export async function goOnVacation(office: Office, player: string, length: string): Promise<Vacation> {
  await startVacation(office, player, length);
  const vacation = await replan(office, player);
  if (vacation.stillRunning.length === 0) return vacation;
  await post(office, {
    kind: "NEWS",
    id: `vacation/${vacation.until}`,
    player,
    subject: "Your vacation does not stop everything",
    paragraphs: [
      "You can still lose these on time while you are away:",
      ...vacation.stillRunning.map(({ text }) => text),
    ],
    path: "/#/settings",
    // So that it does not wait for a digest, by when the player will have left.
    deadline: office.now(),
  });
  return vacation;
}

export async function comeBack(office: Office, player: string): Promise<Vacation> {
  await endVacation(office, player);
  return replan(office, player);
}

/** A match that is missed here loses nothing: the referee reads the vacation again before it counts a timeout. */
async function replan(office: Office, player: string): Promise<Vacation> {
  for await (const id of matchesInPlay(office, player)) await recheckMatch(office, id);
  return showVacation(office, player);
}

async function inMatches(office: Office, player: string, timeZone: string): Promise<StillRunning[]> {
  const found: StillRunning[] = [];
  for await (const id of matchesInPlay(office, player)) {
    const sitting = sure(await load(office, id));
    const { match } = sitting;
    const seat = seatOf(match, player);
    if (seat === null || match.outcome || chairAt(match, seat).status !== "JOINED") continue;
    const end = endOfRound(match);
    const reasons = [
      ...(match.clock?.vacation === false ? ["vacations do not stop its clock"] : []),
      ...(match.round
        ? [
            `its round ends ${end === Infinity ? "some time after the pause" : `on ${localTime(end, timeZone)}`}, and the wait for you counts against you then`,
          ]
        : []),
    ];
    if (reasons.length === 0) continue;
    const text = `${matchTitle(sitting)}: ${reasons.join("; ")}.`;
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
async function inRoundsAhead(office: Office, player: string, until: number): Promise<StillRunning[]> {
  const found: StillRunning[] = [];
  for (const row of await involvements(office, player)) {
    const tournament = await loadTournament(office, tournamentIn(row));
    const { id, name, people, timing, startsAt } = tournament;
    const plays = people.some(
      (each) => each.player === player && (each.status === "ENTERED" || each.status === "WAITING"),
    );
    if (!plays || isOver(tournament) || startsAt >= until) continue;

    const ignoresVacations = termsOf(tournament, 0).clock?.vacation === false;
    const rounds = slotsOf(tournament).flatMap(({ status, opensAt = 0, deadline }, round) => {
      const isAhead = (status === "FORESEEN" || status === "SCHEDULED") && opensAt < until;
      return isAhead && (ignoresVacations || deadline !== undefined || timing.roundLasts !== undefined)
        ? round + 1
        : [];
    });
    if (rounds.length === 0) continue;
    const which = rounds.length === 1 ? `round ${rounds[0]}` : `rounds ${rounds[0]} to ${rounds.at(-1)}`;
    const text = `${name}: ${which} may open while you are away, and will not wait for you.`;
    found.push({ match: null, tournament: id, roundEndsAt: null, text });
  }
  return found;
}
