import { isDeepStrictEqual } from "node:util";
import type { Context } from "../../context/context.ts";
import { LIMITS } from "../../lib/limits.ts";
import { checkLength, invalidInput } from "../../lib/problem.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { removeRows } from "../../storage/store.ts";
import { rowLayout, type VersionedRecord, versionedRecord } from "../../storage/versioned-record.ts";
import type { Match } from "../model/match.ts";
import { matchListPage } from "../store/match-lists.ts";
import { loadForSeat } from "../store/repository.ts";

type PencilMarkKind = "SUSPECTED" | "RULED_OUT";

export interface Annotations {
  pencil: { subject: string; mark: PencilMarkKind }[];
  eventsRead: number;
  talkRead: number;
  opened: string[];
  newcomer: boolean;
}

interface AnnotationChanges {
  pencil?: { subject: string; mark?: PencilMarkKind }[];
  eventsRead?: number;
  talkRead?: number;
  opened?: string[];
}

export async function getAnnotations(context: Context, caller: Caller, id: string): Promise<Annotations> {
  const { player, match } = await loadForSeat(context, caller, id);
  return currentAnnotations(context, player, match);
}

export async function currentAnnotations(context: Context, player: string, match: Match): Promise<Annotations> {
  return (await annotationsOf(context, player, match.id)) ?? blankAnnotations(context, player, match);
}

/** Merges the changes into what is stored, so that no write undoes another device's and a repeat writes nothing. */
export async function annotateMatch(
  context: Context,
  caller: Caller,
  id: string,
  changes: AnnotationChanges,
): Promise<Annotations> {
  const { player, match } = await loadForSeat(context, caller, id);
  checkChanges(changes);
  const record = annotationsRecord(context, player, id);
  const updated = await record.update((stored) => stored && merge(stored, changes));
  if (updated) return updated;
  // Only the first write pays for finding out whether the player is a newcomer.
  const blank = await blankAnnotations(context, player, match);
  return (await record.update((stored) => merge(stored ?? blank, changes))) ?? blank;
}

/** Null until the player has annotated the match. */
export function annotationsOf(context: Context, player: string, match: string): Promise<Annotations | null> {
  return annotationsRecord(context, player, match).read();
}

export function eraseAnnotations({ store }: Context, player: string): Promise<void> {
  return removeRows(store, listId(player));
}

function checkChanges({ pencil = [], opened = [], eventsRead = 0, talkRead = 0 }: AnnotationChanges): void {
  checkCounts({ pencil, opened });
  if (eventsRead < 0 || talkRead < 0) throw invalidInput("eventsRead and talkRead cannot be negative.");
  for (const { subject } of pencil) checkLength("subject", subject, "annotationIdCharacters");
  for (const each of opened) checkLength("opened", each, "annotationIdCharacters");
}

function checkCounts({ pencil, opened }: Record<"pencil" | "opened", unknown[]>): void {
  if (pencil.length > LIMITS.pencilMarks) throw invalidInput(`A sheet takes ${LIMITS.pencilMarks} pencil marks.`);
  if (opened.length > LIMITS.openedIds) throw invalidInput(`A match keeps ${LIMITS.openedIds} things as opened.`);
}

/** Returns `stored` itself if nothing changes. */
function merge(stored: Annotations, changes: AnnotationChanges): Annotations {
  const marks = new Map(stored.pencil.map(({ subject, mark }) => [subject, mark]));
  for (const { subject, mark } of changes.pencil ?? []) {
    if (mark) marks.set(subject, mark);
    else marks.delete(subject);
  }
  const merged = {
    pencil: [...marks].map(([subject, mark]) => ({ subject, mark })),
    eventsRead: Math.max(stored.eventsRead, changes.eventsRead ?? 0),
    talkRead: Math.max(stored.talkRead, changes.talkRead ?? 0),
    opened: [...new Set([...stored.opened, ...(changes.opened ?? [])])],
    newcomer: stored.newcomer,
  };
  checkCounts(merged);
  return isDeepStrictEqual(merged, stored) ? stored : merged;
}

async function blankAnnotations(context: Context, player: string, match: Match): Promise<Annotations> {
  const { items } = await matchListPage(context, player, { limit: LIMITS.newcomerMatches });
  const hasPlayed = items.some(
    ({ id, game, status }) => id !== match.id && game === match.game && status === "FINISHED",
  );
  return { pencil: [], eventsRead: 0, talkRead: 0, opened: [], newcomer: !hasPlayed };
}

function annotationsRecord({ store }: Context, player: string, match: string): VersionedRecord<Annotations | null> {
  return versionedRecord<Annotations | null>(store, rowLayout({ id: listId(player), part: match }, "value"), null);
}

function listId(player: string): string {
  return `annotations/${player}`;
}
