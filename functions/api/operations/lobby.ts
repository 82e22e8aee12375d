import { getProfile } from "../../account/profile.ts";
import type { ProblemCode } from "../../lib/problem.ts";
import { annotateMatch, getAnnotations } from "../../matches/play/annotations.ts";
import { getNotes, saveNotes } from "../../matches/play/notes.ts";
import { addRemark, listTalk } from "../../matches/play/talk.ts";
import { listLobby } from "../../matches/queries/lobby.ts";
import { listGames } from "../../matches/setup/catalogue.ts";
import { rematch } from "../../matches/setup/rematch.ts";
import { announceMatchesWith, listHistory } from "../../matches/store/match-lists.ts";
import { block, blockedPlayers, unblock } from "../../players/blocks.ts";
import { idempotently } from "./idempotency.ts";
import { done, type Operations, route } from "./operation.ts";

const SEAT_PROBLEMS: ProblemCode[] = ["NOT_FOUND", "FORBIDDEN"];

export const LOBBY_OPERATIONS = {
  games: {
    ...route("GET", "/v1/games", 200, "anyone"),
    resolve: (_, { context }) => ({ items: listGames(context), next: null }),
  },
  lobby: {
    ...route("GET", "/v1/lobby", 200, "read"),
    resolve: (search, { context, caller }) => listLobby(context, caller(), search),
  },
  rematch: {
    ...route("POST", "/v1/matches/{id}/rematch", 201, "play", ...SEAT_PROBLEMS, "WRONG_STATUS", "BUSY"),
    resolve: ({ id }, { context, caller }) => rematch(context, caller(), id),
  },
  player: {
    ...route("GET", "/v1/players/{id}", 200, "read", "NOT_FOUND"),
    resolve: ({ id }, { context }) => getProfile(context, id),
  },
  playerMatches: {
    ...route("GET", "/v1/players/{id}/matches", 200, "read", "NOT_FOUND"),
    resolve: async ({ id, ...paging }, { context }) => listHistory(context, (await getProfile(context, id)).id, paging),
  },
  blocks: {
    ...route("GET", "/v1/me/blocks", 200, "read"),
    resolve: async (_, { context, caller }) => ({ items: await blockedPlayers(context, await caller()), next: null }),
  },
  blockPlayer: {
    ...route("PUT", "/v1/me/blocks/{id}", 204, "play", "NOT_FOUND"),
    resolve: async ({ id }, { context, caller }) => block(context, await caller(), id).then(done),
  },
  unblockPlayer: {
    ...route("DELETE", "/v1/me/blocks/{id}", 204, "play"),
    async resolve({ id }, { context, caller }) {
      await unblock(context, await caller(), id);
      return announceMatchesWith(context, await caller(), id).then(done);
    },
  },
  matchTalk: {
    ...route("GET", "/v1/matches/{id}/talk", 200, "read", ...SEAT_PROBLEMS),
    resolve: ({ id, ...paging }, { context, caller }) => listTalk(context, caller(), id, paging),
  },
  say: {
    ...route("POST", "/v1/matches/{id}/talk", 201, "play", ...SEAT_PROBLEMS, "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) =>
      idempotently("say", args, call, (key) => addRemark(call.context, call.caller(), args.id, args.text, key)),
  },
  matchNotes: {
    ...route("GET", "/v1/matches/{id}/notes", 200, "read", ...SEAT_PROBLEMS),
    resolve: ({ id }, { context, caller }) => getNotes(context, caller(), id),
  },
  saveNotes: {
    ...route("PUT", "/v1/matches/{id}/notes", 200, "play", ...SEAT_PROBLEMS, "STALE_NOTES", "BUSY"),
    resolve: ({ id, ...notes }, { context, caller }) => saveNotes(context, caller(), id, notes),
  },
  matchAnnotations: {
    ...route("GET", "/v1/matches/{id}/annotations", 200, "read", ...SEAT_PROBLEMS),
    resolve: ({ id }, { context, caller }) => getAnnotations(context, caller(), id),
  },
  annotateMatch: {
    ...route("PATCH", "/v1/matches/{id}/annotations", 200, "play", ...SEAT_PROBLEMS, "BUSY"),
    resolve: ({ id, ...changes }, { context, caller }) => annotateMatch(context, caller(), id, changes),
  },
} satisfies Operations;
