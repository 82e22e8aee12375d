import type { Scope } from "../../players/scopes.ts";
import type { ProblemCode } from "../../problem.ts";
import { leaderboard, playerRatings } from "../../ratings/leaderboard.ts";
import { readLog } from "../../tournaments/audit-log.ts";
import { tournamentCalendar } from "../../tournaments/calendar.ts";
import { createTournament } from "../../tournaments/create.ts";
import { listHoldups } from "../../tournaments/holdups.ts";
import { loadTournament } from "../../tournaments/ledger.ts";
import { listEntrants, listTournaments } from "../../tournaments/lists.ts";
import { listPairings } from "../../tournaments/pairings.ts";
import { picture, type TournamentPicture } from "../../tournaments/picture.ts";
import { exportStandings, listBracket, listStandings } from "../../tournaments/places.ts";
import { checkIn, joinTournament, leaveTournament } from "../../tournaments/registration.ts";
import type { Tournament } from "../../tournaments/state.ts";
import type { Call } from "./call.ts";
import { idempotencyKeyOf } from "./idempotency.ts";
import { CALENDAR_TYPE, type Operations, type Route, route } from "./operation.ts";

export const TOURNAMENT = "/v1/tournaments/{id}";
export const CHANGE_PROBLEMS: ProblemCode[] = ["NOT_FOUND", "FORBIDDEN", "WRONG_STATUS", "BUSY"];

function publicRoute(path: string, ...problems: ProblemCode[]): Route {
  return route("GET", path, 200, "anyone", "NOT_FOUND", ...problems);
}

function entrantRoute(path: string): Route {
  return route("POST", path, 200, "play", ...CHANGE_PROBLEMS);
}

export const TOURNAMENT_OPERATIONS = {
  createTournament: {
    ...route("POST", "/v1/tournaments", 201, "organise", "IDEMPOTENCY_KEY_REUSED"),
    resolve({ idempotencyKey, ...request }, call) {
      const key = idempotencyKeyOf({ idempotencyKey }, call);
      return presentTournament(call, createTournament(call.office, call.caller(), request, key));
    },
  },
  tournaments: {
    ...route("GET", "/v1/tournaments", 200, "read"),
    resolve: (paging, { office, caller }) => listTournaments(office, caller(), paging),
  },
  tournament: {
    ...publicRoute(TOURNAMENT, "UNAUTHENTICATED"),
    resolve: ({ id }, call) => presentTournament(call, loadTournament(call.office, id), viewerOf(call, "read")),
  },
  tournamentEntrants: {
    ...publicRoute(`${TOURNAMENT}/entrants`, "UNAUTHENTICATED"),
    resolve: async ({ id, status, ...paging }, call) =>
      listEntrants(call.office, await viewerOf(call, "organise"), id, status, paging),
  },
  tournamentPairings: {
    ...publicRoute(`${TOURNAMENT}/pairings`),
    resolve: ({ id, round, ...paging }, { office }) => listPairings(office, id, round, paging),
  },
  tournamentStandings: {
    ...publicRoute(`${TOURNAMENT}/standings`),
    resolve: ({ id, groups, ...paging }, { office }) => listStandings(office, id, groups, paging),
  },
  tournamentStandingsCsv: {
    ...publicRoute(`${TOURNAMENT}/standings.csv`),
    download: "text/csv; charset=utf-8",
    resolve: ({ id }, { office }) => exportStandings(office, id),
  },
  tournamentBracket: {
    ...publicRoute(`${TOURNAMENT}/bracket`),
    resolve: ({ id, ...paging }, { office }) => listBracket(office, id, paging),
  },
  tournamentCalendar: {
    ...publicRoute(`${TOURNAMENT}/calendar.ics`),
    download: CALENDAR_TYPE,
    resolve: ({ id }, { office }) => tournamentCalendar(office, id),
  },
  tournamentLog: {
    ...route("GET", `${TOURNAMENT}/log`, 200, "read", "NOT_FOUND", "FORBIDDEN"),
    resolve: ({ id, ...paging }, { office, caller }) => readLog(office, caller(), id, paging),
  },
  tournamentHoldups: {
    ...route("GET", `${TOURNAMENT}/holdups`, 200, "organise", "NOT_FOUND"),
    resolve: ({ id, ...paging }, { office, caller }) => listHoldups(office, caller(), id, paging),
  },
  leaderboard: {
    ...route("GET", "/v1/leaderboards/{game}", 200, "anyone"),
    resolve: ({ game, ...paging }, { office }) => leaderboard(office, game, paging),
  },
  playerRatings: {
    ...publicRoute("/v1/players/{id}/ratings"),
    resolve: ({ id }, { office }) => playerRatings(office, id),
  },

  joinTournament: {
    ...entrantRoute(`${TOURNAMENT}/join`),
    resolve: ({ id, ...choice }, call) =>
      presentTournament(call, joinTournament(call.office, call.caller(), id, choice)),
  },
  leaveTournament: {
    ...entrantRoute(`${TOURNAMENT}/leave`),
    resolve: ({ id }, call) => presentTournament(call, leaveTournament(call.office, call.caller(), id)),
  },
  checkIn: {
    ...entrantRoute(`${TOURNAMENT}/check-in`),
    resolve: ({ id }, call) => presentTournament(call, checkIn(call.office, call.caller(), id)),
  },
} satisfies Operations;

/** Public data needs no token, but one that is sent must be valid. A token without the scope counts as anonymous. */
async function viewerOf({ token, scopes, caller }: Call, scope: Scope): Promise<string | undefined> {
  const player = token === undefined ? undefined : await caller();
  return scopes.includes(scope) ? player : undefined;
}

export async function presentTournament(
  call: Call,
  loading: Promise<Tournament>,
  viewing: Promise<string | undefined> = call.caller(),
): Promise<TournamentPicture> {
  const [viewer, tournament] = await Promise.all([viewing, loading]);
  return picture(call.office, tournament, viewer);
}
