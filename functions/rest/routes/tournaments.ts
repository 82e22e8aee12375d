import { CALENDAR_TYPE } from "../../exchange.ts";
import type { tournamentResolvers } from "../../graphql/resolvers/tournaments.ts";
import type { ProblemCode } from "../../problem.ts";
import type { Route, RoutesOf } from "../route.ts";

const ONE = "/v1/tournaments/{id}";
const ENTRANT = `${ONE}/entrants/{entrant}`;
const ROUND = `${ONE}/rounds/{round}`;
const ENDPOINT = `${ONE}/endpoints/{endpoint}`;
const CHANGE: ProblemCode[] = ["NOT_FOUND", "FORBIDDEN", "WRONG_STATUS", "BUSY"];

function open(path: string, ...problems: ProblemCode[]): Route {
  return { method: "GET", path, status: 200, scope: "anyone", problems: ["NOT_FOUND", ...problems] };
}

function entrant(path: string): Route {
  return { method: "POST", path, status: 200, scope: "play", problems: CHANGE };
}

function desk(method: Route["method"], path: string, ...problems: ProblemCode[]): Route {
  return { method, path, status: 200, scope: "organise", problems: [...CHANGE, ...problems] };
}

export const TOURNAMENT_ROUTES: RoutesOf<typeof tournamentResolvers> = {
  createTournament: {
    method: "POST",
    path: "/v1/tournaments",
    status: 201,
    scope: "organise",
    problems: ["IDEMPOTENCY_KEY_REUSED"],
  },
  tournaments: { method: "GET", path: "/v1/tournaments", status: 200, scope: "read" },
  tournament: open(ONE, "UNAUTHENTICATED"),
  tournamentEntrants: open(`${ONE}/entrants`, "UNAUTHENTICATED"),
  tournamentPairings: open(`${ONE}/pairings`),
  tournamentStandings: open(`${ONE}/standings`),
  tournamentStandingsCsv: { ...open(`${ONE}/standings.csv`), download: "text/csv; charset=utf-8" },
  tournamentBracket: open(`${ONE}/bracket`),
  tournamentCalendar: { ...open(`${ONE}/calendar.ics`), download: CALENDAR_TYPE },
  tournamentLog: { ...open(`${ONE}/log`, "FORBIDDEN"), scope: "read" },
  tournamentHoldups: { ...open(`${ONE}/holdups`), scope: "organise" },
  leaderboard: { method: "GET", path: "/v1/leaderboards/{game}", status: 200, scope: "anyone" },
  playerRatings: open("/v1/players/{id}/ratings"),

  joinTournament: entrant(`${ONE}/join`),
  leaveTournament: entrant(`${ONE}/leave`),
  checkIn: entrant(`${ONE}/check-in`),

  importRoster: { ...desk("POST", `${ONE}/entrants`), file: { argument: "roster", type: "text/csv" } },
  updateTournament: desk("PATCH", ONE),
  startTournament: desk("POST", `${ONE}/start`),
  pauseTournament: desk("POST", `${ONE}/pause`),
  resumeTournament: desk("POST", `${ONE}/resume`),
  finishTournament: desk("POST", `${ONE}/finish`),
  cancelTournament: desk("POST", `${ONE}/cancel`),
  announce: desk("POST", `${ONE}/announcements`, "IDEMPOTENCY_KEY_REUSED"),
  addOrganiser: desk("PUT", `${ONE}/organisers/{player}`),
  removeOrganiser: desk("DELETE", `${ONE}/organisers/{player}`),
  acceptOrganiserInvitation: desk("POST", `${ONE}/organiser-invitation/accept`),
  declineOrganiserInvitation: desk("POST", `${ONE}/organiser-invitation/decline`),
  updateEntrant: desk("PATCH", ENTRANT),
  withdrawEntrant: desk("POST", `${ENTRANT}/withdraw`),
  disqualifyEntrant: desk("POST", `${ENTRANT}/disqualify`),
  reinviteEntrant: desk("POST", `${ENTRANT}/invite`),
  forbidPair: desk("PUT", `${ENTRANT}/forbidden/{other}`),
  allowPair: desk("DELETE", `${ENTRANT}/forbidden/{other}`),
  scheduleRound: desk("POST", `${ONE}/rounds`, "IDEMPOTENCY_KEY_REUSED"),
  cancelRound: desk("POST", `${ROUND}/cancel`, "IDEMPOTENCY_KEY_REUSED"),
  extendRound: desk("POST", `${ROUND}/extend`, "IDEMPOTENCY_KEY_REUSED"),
  awardResult: desk("PUT", `${ROUND}/tables/{table}/result`),
  checkResult: desk("POST", `${ROUND}/tables/{table}/result/check`),
  extendClock: desk("POST", `${ROUND}/tables/{table}/extend`, "IDEMPOTENCY_KEY_REUSED"),

  createTournamentEndpoint: { ...desk("POST", `${ONE}/endpoints`, "IDEMPOTENCY_KEY_REUSED"), status: 201 },
  tournamentEndpoints: { ...open(`${ONE}/endpoints`), scope: "organise" },
  tournamentEndpointDeliveries: { ...open(`${ENDPOINT}/deliveries`), scope: "organise" },
  updateTournamentEndpoint: desk("PATCH", ENDPOINT),
  deleteTournamentEndpoint: { ...desk("DELETE", ENDPOINT), status: 204 },
  pingTournamentEndpoint: desk("POST", `${ENDPOINT}/ping`),
};
