import { createMatch } from "../../matches/create.ts";
import { listEvents } from "../../matches/events.ts";
import { exportMatch } from "../../matches/export.ts";
import { cancelMatch, declineMatch, joinMatch } from "../../matches/invitations.ts";
import { listMatches } from "../../matches/lists.ts";
import { checkMove, makeMove } from "../../matches/moves.ts";
import { getNotebook } from "../../matches/notebook.ts";
import { getMatchWithRematch } from "../../matches/rematch.ts";
import { replayMatch } from "../../matches/replay.ts";
import { reviewMatch } from "../../matches/review.ts";
import type { ProblemCode } from "../../problem.ts";
import { comeBack, goOnVacation, showVacation } from "../../tournaments/vacations.ts";
import { typedMove } from "./games.ts";
import { idempotencyKeyOf } from "./idempotency.ts";
import { type Operations, route } from "./operation.ts";

const CHANGE_PROBLEMS: ProblemCode[] = ["NOT_FOUND", "WRONG_STATUS", "BUSY"];
const MOVE_PROBLEMS: ProblemCode[] = [...CHANGE_PROBLEMS, "FORBIDDEN", "STALE_PROMPT", "ILLEGAL_MOVE"];

export const MATCH_OPERATIONS = {
  createMatch: {
    ...route("POST", "/v1/matches", 201, "play", "FORBIDDEN", "IDEMPOTENCY_KEY_REUSED"),
    resolve(args, call) {
      const key = idempotencyKeyOf(args, call);
      return createMatch(call.office, call.caller(), args, key);
    },
  },
  matches: {
    ...route("GET", "/v1/matches", 200, "read"),
    resolve: ({ waiting, ...paging }, { office, caller, maySelect }) =>
      listMatches(office, caller(), waiting, paging, ["prompt", "view", "claim"].some(maySelect)),
  },
  match: {
    ...route("GET", "/v1/matches/{id}", 200, "read", "NOT_FOUND"),
    resolve: ({ id }, { office, caller }) => getMatchWithRematch(office, caller(), id),
  },
  joinMatch: {
    ...route("POST", "/v1/matches/{id}/join", 200, "play", ...CHANGE_PROBLEMS, "FORBIDDEN"),
    resolve: ({ id, salt }, { office, caller }) => joinMatch(office, caller(), id, salt),
  },
  declineMatch: {
    ...route("POST", "/v1/matches/{id}/decline", 200, "play", ...CHANGE_PROBLEMS, "FORBIDDEN"),
    resolve: ({ id }, { office, caller }) => declineMatch(office, caller(), id),
  },
  cancelMatch: {
    ...route("POST", "/v1/matches/{id}/cancel", 200, "play", ...CHANGE_PROBLEMS, "FORBIDDEN"),
    resolve: ({ id }, { office, caller }) => cancelMatch(office, caller(), id),
  },
  makeMove: {
    ...route("POST", "/v1/matches/{id}/moves", 200, "play", ...MOVE_PROBLEMS),
    resolve(args, call) {
      const { id, prompt, text, move } = args;
      const submission = { prompt, text, move: move && typedMove(move), requestKey: idempotencyKeyOf(args, call) };
      return makeMove(call.office, call.caller(), id, submission);
    },
  },
  checkMove: {
    ...route("POST", "/v1/matches/{id}/moves/check", 200, "play", ...MOVE_PROBLEMS),
    resolve: ({ id, prompt, text, move }, { office, caller }) =>
      checkMove(office, caller(), id, { prompt, text, move: move && typedMove(move) }),
  },
  matchNotebook: {
    ...route("GET", "/v1/matches/{id}/notebook", 200, "read", "NOT_FOUND", "FORBIDDEN", "WRONG_STATUS"),
    resolve: ({ id }, { office, caller }) => getNotebook(office, caller(), id),
  },
  matchReplay: {
    ...route("GET", "/v1/matches/{id}/replay", 200, "read", "NOT_FOUND", "FORBIDDEN", "WRONG_STATUS"),
    resolve: ({ id, ...range }, { office, caller }) => replayMatch(office, caller(), id, range),
  },
  matchReview: {
    ...route("GET", "/v1/matches/{id}/review", 200, "read", "NOT_FOUND", "FORBIDDEN", "WRONG_STATUS"),
    resolve: ({ id }, { office, caller }) => reviewMatch(office, caller(), id),
  },
  vacation: {
    ...route("GET", "/v1/me/vacation", 200, "read"),
    resolve: async (_, { office, caller }) => showVacation(office, await caller()),
  },
  startVacation: {
    ...route("PUT", "/v1/me/vacation", 200, "play", "BUSY"),
    resolve: async ({ length }, { office, caller }) => goOnVacation(office, await caller(), length),
  },
  endVacation: {
    ...route("DELETE", "/v1/me/vacation", 200, "play", "BUSY"),
    resolve: async (_, { office, caller }) => comeBack(office, await caller()),
  },
  matchEvents: {
    ...route("GET", "/v1/matches/{id}/events", 200, "read", "NOT_FOUND"),
    resolve: ({ id, ...paging }, { office, caller }) => listEvents(office, caller(), id, paging),
  },
  matchExport: {
    ...route("GET", "/v1/matches/{id}/export", 200, "read", "NOT_FOUND", "FORBIDDEN", "WRONG_STATUS"),
    resolve: ({ id }, { office, caller }) => exportMatch(office, caller(), id),
  },
} satisfies Operations;
