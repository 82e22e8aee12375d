import type { Context } from "../../context/context.ts";
import type { Notebook } from "../../games/core/aids.ts";
import { LIMITS } from "../../lib/limits.ts";
import type { Page } from "../../lib/paging.ts";
import { invalidInput } from "../../lib/problem.ts";
import { comparable } from "../model/changed-viewers.ts";
import { eventCount, hasTakenSeat } from "../model/match.ts";
import type { MatchResponse } from "../model/present.ts";
import { type Remark, remarkCount, remarksAfter } from "../play/talk.ts";
import { presentWithRematch } from "../setup/rematch.ts";
import type { ViewerMatch } from "../store/repository.ts";
import { type EventResponse, eventsAfter } from "./events.ts";
import { notebookOf } from "./notebook.ts";

/** One viewer's copy of a match, at one moment. */
export interface MatchSnapshot {
  loaded: ViewerMatch;
  match: MatchResponse;
  remarks: number;
  /** It is made only of what the viewer can read, so a private act leaves it as it was. */
  version: string;
}

export interface MatchUpdate extends Pick<MatchSnapshot, "match" | "version"> {
  events: Page<EventResponse>;
  talk: Page<Remark>;
  notebook: Notebook | null;
}

export interface Cursors {
  afterEvent?: string;
  afterRemark?: string;
}

const NOTHING = { items: [], next: null };

export async function takeSnapshot(context: Context, loaded: ViewerMatch): Promise<MatchSnapshot> {
  const [match, remarks] = await Promise.all([
    presentWithRematch(context, loaded),
    hasTakenSeat(loaded.match, loaded.viewer) ? remarkCount(context, loaded.match.id) : 0,
  ]);
  const parts = [comparable(match), `${eventCount(loaded.match, loaded.viewer)}`, `${remarks}`];
  return {
    loaded,
    match,
    remarks,
    version: context.store.keys.digest("version", ...parts).toString("base64url", 0, 12),
  };
}

/** The parts that are not `wanted` are left empty. */
export async function updateAfter(
  context: Context,
  { loaded, match, remarks, version }: MatchSnapshot,
  cursors: Cursors,
  wanted: (part: keyof MatchUpdate) => boolean,
  limit: number = LIMITS.pageSize,
): Promise<MatchUpdate> {
  const [afterEvent, afterRemark] = [Number(cursors.afterEvent ?? 0), Number(cursors.afterRemark ?? 0)];
  const { viewer } = loaded;
  const [events, talk] = await Promise.all([
    wanted("events") ? eventsAfter(context, loaded, viewer, afterEvent, limit) : NOTHING,
    wanted("talk") && remarks > afterRemark ? remarksAfter(context, loaded, afterRemark, limit) : NOTHING,
  ]);
  const isNotebookNew = wanted("notebook") && eventCount(loaded.match, viewer) > afterEvent;
  return { version, match, events, talk, notebook: isNotebookNew ? notebookOf(loaded, viewer) : null };
}

/** A cursor from the future would hide what is to come. */
export function checkCursors({ loaded, remarks }: MatchSnapshot, cursors: Cursors): void {
  const last = { afterEvent: eventCount(loaded.match, loaded.viewer), afterRemark: remarks };
  for (const name of ["afterEvent", "afterRemark"] as const) {
    const cursor = cursors[name] ?? "0";
    if (!/^\d{1,9}$/.test(cursor) || Number(cursor) > last[name])
      throw invalidInput(`${name} must be the id of an item that you have read in this match.`);
  }
}
