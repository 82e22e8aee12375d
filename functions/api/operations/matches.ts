import type { ProblemCode } from "../../lib/problem.ts";
import { checkMove, makeMove } from "../../matches/play/moves.ts";
import { listEvents } from "../../matches/queries/events.ts";
import { exportMatch } from "../../matches/queries/export.ts";
import { getNotebook } from "../../matches/queries/notebook.ts";
import { replayMatch } from "../../matches/queries/replay.ts";
import { reviewMatch } from "../../matches/queries/review.ts";
import { checkCursors, takeSnapshot, updateAfter } from "../../matches/queries/updates.ts";
import { visitMatch } from "../../matches/queries/visit.ts";
import { createMatch } from "../../matches/setup/create.ts";
import { cancelMatch, declineMatch, joinMatch } from "../../matches/setup/invitations.ts";
import { presentWithRematch } from "../../matches/setup/rematch.ts";
import { listMatches } from "../../matches/store/match-lists.ts";
import { loadForViewer } from "../../matches/store/repository.ts";
import { typedMove } from "./games.ts";
import { idempotencyKeyOf } from "./idempotency.ts";
import { type Operations, route } from "./operation.ts";

const CHANGE_PROBLEMS: ProblemCode[] = ["NOT_FOUND", "WRONG_STATUS", "BUSY"];
const MOVE_PROBLEMS: ProblemCode[] = [...CHANGE_PROBLEMS, "FORBIDDEN", "STALE_PROMPT", "ILLEGAL_MOVE"];

export const MATCH_OPERATIONS = {
  createMatch: {
    ...route("POST", "/v1/matches", 201, "play", "FORBIDDEN", "IDEMPOTENCY_KEY_REUSED"),
    resolve: (args, call) => createMatch(call.context, call.caller(), args, idempotencyKeyOf(args, call)),
  },
  matches: {
    ...route("GET", "/v1/matches", 200, "read"),
    resolve: ({ waiting, summary, ...paging }, { context, caller, maySelect }) =>
      listMatches(
        context,
        caller(),
        waiting,
        paging,
        !summary && ["prompt", "view", "claim", "rulesUrl"].some(maySelect),
      ),
  },
  match: {
    ...route("GET", "/v1/matches/{id}", 200, "read", "NOT_FOUND"),
    resolve: async ({ id }, { context, caller }) =>
      presentWithRematch(context, await loadForViewer(context, caller(), id)),
  },
  matchUpdate: {
    ...route("GET", "/v1/matches/{id}/update", 200, "read", "NOT_FOUND"),
    async resolve({ id, ...cursors }, { context, caller, maySelect }) {
      const snapshot = await takeSnapshot(context, await loadForViewer(context, caller(), id));
      checkCursors(snapshot, cursors);
      return updateAfter(context, snapshot, cursors, maySelect);
    },
  },
  matchVisit: {
    ...route("GET", "/v1/matches/{id}/visit", 200, "read", "NOT_FOUND"),
    resolve: ({ id, ...cursors }, { context, caller }) => visitMatch(context, caller(), id, cursors),
  },
  joinMatch: {
    ...route("POST", "/v1/matches/{id}/join", 200, "play", ...CHANGE_PROBLEMS, "FORBIDDEN"),
    resolve: ({ id, salt }, { context, caller }) => joinMatch(context, caller(), id, salt),
  },
  declineMatch: {
    ...route("POST", "/v1/matches/{id}/decline", 200, "play", ...CHANGE_PROBLEMS, "FORBIDDEN"),
    resolve: ({ id }, { context, caller }) => declineMatch(context, caller(), id),
  },
  cancelMatch: {
    ...route("POST", "/v1/matches/{id}/cancel", 200, "play", ...CHANGE_PROBLEMS, "FORBIDDEN"),
    resolve: ({ id }, { context, caller }) => cancelMatch(context, caller(), id),
  },
  makeMove: {
    ...route("POST", "/v1/matches/{id}/moves", 200, "play", ...MOVE_PROBLEMS),
    resolve(args, call) {
      const { id, prompt, text, move } = args;
      const submission = { prompt, text, move: move && typedMove(move), requestKey: idempotencyKeyOf(args, call) };
      return makeMove(call.context, call.caller(), id, submission);
    },
  },
  checkMove: {
    ...route("POST", "/v1/matches/{id}/moves/check", 200, "play", ...MOVE_PROBLEMS),
    resolve: ({ id, prompt, text, move }, { context, caller }) =>
      checkMove(context, caller(), id, { prompt, text, move: move && typedMove(move) }),
  },
  matchNotebook: {
    ...route("GET", "/v1/matches/{id}/notebook", 200, "read", "NOT_FOUND", "FORBIDDEN", "WRONG_STATUS"),
    resolve: ({ id }, { context, caller }) => getNotebook(context, caller(), id),
  },
  matchReplay: {
    ...route("GET", "/v1/matches/{id}/replay", 200, "read", "NOT_FOUND", "FORBIDDEN", "WRONG_STATUS"),
    resolve: ({ id, ...range }, { context, caller }) => replayMatch(context, caller(), id, range),
  },
  matchReview: {
    ...route("GET", "/v1/matches/{id}/review", 200, "read", "NOT_FOUND", "FORBIDDEN", "WRONG_STATUS"),
    resolve: ({ id }, { context, caller }) => reviewMatch(context, caller(), id),
  },
  matchEvents: {
    ...route("GET", "/v1/matches/{id}/events", 200, "read", "NOT_FOUND"),
    resolve: ({ id, ...paging }, { context, caller }) => listEvents(context, caller(), id, paging),
  },
  matchExport: {
    ...route("GET", "/v1/matches/{id}/export", 200, "read", "NOT_FOUND", "FORBIDDEN", "WRONG_STATUS"),
    resolve: ({ id }, { context, caller }) => exportMatch(context, caller(), id),
  },
} satisfies Operations;
