import type { Context } from "../../context/context.ts";
import { LIMITS } from "../../lib/limits.ts";
import type { Page } from "../../lib/paging.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { hasTakenSeat, seatAt } from "../model/match.ts";
import type { MatchResponse } from "../model/present.ts";
import { type Annotations, currentAnnotations } from "../play/annotations.ts";
import { listMatches } from "../store/match-lists.ts";
import { loadForViewer } from "../store/repository.ts";
import { type Cursors, checkCursors, type MatchUpdate, takeSnapshot, updateAfter } from "./updates.ts";

export interface MatchVisit {
  update: MatchUpdate;
  annotations: Annotations | null;
  eventsBeforeMove: number;
  waiting: Page<MatchResponse>;
}

/** Three reads in one request, since a match by post is opened about as often as a move is made. */
export async function visitMatch(context: Context, caller: Caller, id: string, cursors: Cursors): Promise<MatchVisit> {
  const loaded = await loadForViewer(context, caller, id);
  const { match, player, viewer } = loaded;
  const snapshot = await takeSnapshot(context, loaded);
  checkCursors(snapshot, cursors);
  const [update, annotations, waiting] = await Promise.all([
    updateAfter(context, snapshot, cursors, () => true),
    hasTakenSeat(match, viewer) ? currentAnnotations(context, player, match) : null,
    listMatches(context, caller, true, { limit: LIMITS.pageSize }, false),
  ]);
  return { update, annotations, eventsBeforeMove: viewer === null ? 0 : seatAt(match, viewer).toldBeforeMove, waiting };
}
