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
import { comeBack, goOnVacation, showVacation } from "../../tournaments/vacations.ts";
import { typedMove } from "../games.ts";
import { type Resolvers, requestKey } from "./shared.ts";

export const matchResolvers = {
  match: ({ id }, { office, caller }) => getMatchWithRematch(office, caller(), id),
  matches: ({ waiting, ...paging }, { office, caller, mayWant }) =>
    listMatches(office, caller(), waiting, paging, ["prompt", "view", "claim"].some(mayWant)),
  matchEvents: ({ id, ...paging }, { office, caller }) => listEvents(office, caller(), id, paging),
  matchExport: ({ id }, { office, caller }) => exportMatch(office, caller(), id),
  createMatch(args, call) {
    const key = requestKey(args, call);
    return createMatch(call.office, call.caller(), args, key);
  },
  joinMatch: ({ id, salt }, { office, caller }) => joinMatch(office, caller(), id, salt),
  declineMatch: ({ id }, { office, caller }) => declineMatch(office, caller(), id),
  cancelMatch: ({ id }, { office, caller }) => cancelMatch(office, caller(), id),
  makeMove(args, call) {
    const { id, prompt, text, move } = args;
    const submission = { prompt, text, move: move && typedMove(move), requestKey: requestKey(args, call) };
    return makeMove(call.office, call.caller(), id, submission);
  },
  checkMove: ({ id, prompt, text, move }, { office, caller }) =>
    checkMove(office, caller(), id, { prompt, text, move: move && typedMove(move) }),
  matchNotebook: ({ id }, { office, caller }) => getNotebook(office, caller(), id),
  matchReplay: ({ id, ...asked }, { office, caller }) => replayMatch(office, caller(), id, asked),
  matchReview: ({ id }, { office, caller }) => reviewMatch(office, caller(), id),
  vacation: async (_, { office, caller }) => showVacation(office, await caller()),
  startVacation: async ({ length }, { office, caller }) => goOnVacation(office, await caller(), length),
  endVacation: async (_, { office, caller }) => comeBack(office, await caller()),
} satisfies Resolvers;
