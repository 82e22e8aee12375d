import { listGames } from "../../matches/catalogue.ts";
import { listHistory } from "../../matches/lists.ts";
import { listLobby } from "../../matches/lobby.ts";
import { getNotes, saveNotes } from "../../matches/notes.ts";
import { rematch } from "../../matches/rematch.ts";
import { listTalk, say } from "../../matches/talk.ts";
import { block, blockedPlayers, unblock } from "../../players/blocks.ts";
import { getProfile } from "../../players/profile.ts";
import type { ProblemCode } from "../../problem.ts";
import { idempotently } from "./idempotency.ts";
import { done, type Operations, route } from "./operation.ts";

const SEAT_PROBLEMS: ProblemCode[] = ["NOT_FOUND", "FORBIDDEN"];

export const LOBBY_OPERATIONS = {
  games: {
    ...route("GET", "/v1/games", 200, "anyone"),
    resolve: (_, { office }) => ({ items: listGames(office), next: null }),
  },
  lobby: {
    ...route("GET", "/v1/lobby", 200, "read"),
    resolve: (search, { office, caller }) => listLobby(office, caller(), search),
  },
  rematch: {
    ...route("POST", "/v1/matches/{id}/rematch", 201, "play", ...SEAT_PROBLEMS, "WRONG_STATUS", "BUSY"),
    resolve: ({ id }, { office, caller }) => rematch(office, caller(), id),
  },
  player: {
    ...route("GET", "/v1/players/{id}", 200, "read", "NOT_FOUND"),
    resolve: ({ id }, { office }) => getProfile(office, id),
  },
  playerMatches: {
    ...route("GET", "/v1/players/{id}/matches", 200, "read", "NOT_FOUND"),
    resolve: async ({ id, ...paging }, { office }) => listHistory(office, (await getProfile(office, id)).id, paging),
  },
  blocks: {
    ...route("GET", "/v1/me/blocks", 200, "read"),
    resolve: async (_, { office, caller }) => ({ items: await blockedPlayers(office, await caller()), next: null }),
  },
  blockPlayer: {
    ...route("PUT", "/v1/me/blocks/{id}", 204, "play", "NOT_FOUND"),
    resolve: async ({ id }, { office, caller }) => block(office, await caller(), id).then(done),
  },
  unblockPlayer: {
    ...route("DELETE", "/v1/me/blocks/{id}", 204, "play"),
    resolve: async ({ id }, { office, caller }) => unblock(office, await caller(), id).then(done),
  },
  matchTalk: {
    ...route("GET", "/v1/matches/{id}/talk", 200, "read", ...SEAT_PROBLEMS),
    resolve: ({ id, ...paging }, { office, caller }) => listTalk(office, caller(), id, paging),
  },
  say: {
    ...route("POST", "/v1/matches/{id}/talk", 201, "play", ...SEAT_PROBLEMS, "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) =>
      idempotently("say", args, call, (key) => say(call.office, call.caller(), args.id, args.text, key)),
  },
  matchNotes: {
    ...route("GET", "/v1/matches/{id}/notes", 200, "read", ...SEAT_PROBLEMS),
    resolve: ({ id }, { office, caller }) => getNotes(office, caller(), id),
  },
  saveNotes: {
    ...route("PUT", "/v1/matches/{id}/notes", 200, "play", ...SEAT_PROBLEMS, "STALE_NOTES", "BUSY"),
    resolve: ({ id, ...notes }, { office, caller }) => saveNotes(office, caller(), id, notes),
  },
} satisfies Operations;
