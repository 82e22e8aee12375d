import type { lobbyResolvers } from "../../graphql/resolvers/lobby.ts";
import type { ProblemCode } from "../../problem.ts";
import type { RoutesOf } from "../route.ts";

const SEATED: ProblemCode[] = ["NOT_FOUND", "FORBIDDEN"];

export const LOBBY_ROUTES: RoutesOf<typeof lobbyResolvers> = {
  games: { method: "GET", path: "/v1/games", status: 200, scope: "anyone" },
  lobby: { method: "GET", path: "/v1/lobby", status: 200, scope: "read" },
  rematch: {
    method: "POST",
    path: "/v1/matches/{id}/rematch",
    status: 201,
    scope: "play",
    problems: [...SEATED, "WRONG_STATUS", "BUSY"],
  },
  player: { method: "GET", path: "/v1/players/{id}", status: 200, scope: "read", problems: ["NOT_FOUND"] },
  playerMatches: {
    method: "GET",
    path: "/v1/players/{id}/matches",
    status: 200,
    scope: "read",
    problems: ["NOT_FOUND"],
  },
  blocks: { method: "GET", path: "/v1/me/blocks", status: 200, scope: "read" },
  blockPlayer: { method: "PUT", path: "/v1/me/blocks/{id}", status: 204, scope: "play", problems: ["NOT_FOUND"] },
  unblockPlayer: { method: "DELETE", path: "/v1/me/blocks/{id}", status: 204, scope: "play" },
  matchTalk: { method: "GET", path: "/v1/matches/{id}/talk", status: 200, scope: "read", problems: SEATED },
  say: {
    method: "POST",
    path: "/v1/matches/{id}/talk",
    status: 201,
    scope: "play",
    problems: [...SEATED, "IDEMPOTENCY_KEY_REUSED"],
  },
  matchNotes: { method: "GET", path: "/v1/matches/{id}/notes", status: 200, scope: "read", problems: SEATED },
  saveNotes: {
    method: "PUT",
    path: "/v1/matches/{id}/notes",
    status: 200,
    scope: "play",
    problems: [...SEATED, "STALE_NOTES", "BUSY"],
  },
};
