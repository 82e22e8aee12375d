import type { Allowance } from "../players/allowance.ts";
import { Problem } from "../problem.ts";
import { DAY } from "../time.ts";

/** The table in docs/tournaments.md is checked against this one. */
export const TOURNAMENT_LIMITS = {
  entrants: 2000,
  /** Entrants, and all who wait, declined or have gone. */
  listed: 3000,
  /** Where the organiser chooses the number of rounds. */
  rounds: 40,
  /** Rounds on a shared case, where every entrant has a table and a score to store. */
  cases: 12,
  /** Entrants times rounds, which is what the size of the stored state follows. */
  seatings: 48_000,
  /** No round opens beside others while this many matches are unfinished. */
  openMatches: 3000,
  forbiddenPairs: 1000,
  organisers: 10,
  roundDates: 500,
  rosterLines: 10_000,
  titleCharacters: 100,
  noteCharacters: 4000,
  score: 10_000,
  extensionDays: 365,
  pauseDays: 30,
  tournamentsADay: 20,
  rosterInvitationsADay: 4000,
  announcementsADay: 20,
} as const;

export const TOURNAMENT_ALLOWANCES = {
  tournaments: { most: TOURNAMENT_LIMITS.tournamentsADay, window: DAY, what: "new tournaments a day" },
  invitations: { most: TOURNAMENT_LIMITS.rosterInvitationsADay, window: DAY, what: "tournament invitations a day" },
  announcements: { most: TOURNAMENT_LIMITS.announcementsADay, window: DAY, what: "announcements a day" },
} satisfies Record<string, Allowance>;

export function checkWhole(field: string, value: number | undefined, least: number, most: number): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new Problem("INVALID_INPUT", `${field} must be a whole number from ${least} to ${most}, not ${value}.`);
}
