import { useEffect, useState } from "preact/hooks";
import type { Event } from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";

/** A reload or a short absence is the same visit. */
const VISIT_MS = 15 * 60_000;

interface Bookmark {
  /** How many events were old news when this visit began, or when the player last moved. */
  from: number;
  moved: boolean;
  seen: number;
  at: number;
}

export interface ReadPosition {
  title: string;
  news: Event[];
  /** Makes all that is on the screen old news. */
  turnPage(): void;
}

export function useReadPosition(match: string, events: Event[]): ReadPosition {
  const [kept, keep] = useDraft<Bookmark>(`${match}:visit`, { from: 0, moved: false, seen: 0, at: 0 });
  const [began] = useState(Date.now);
  const mark = began - kept.at < VISIT_MS ? kept : { ...kept, from: kept.seen, moved: false };

  useEffect(() => keep({ ...mark, seen: events.length, at: Date.now() }), [events.length]);
  return {
    title: mark.moved ? "Since your move" : mark.from === 0 ? "So far" : "Since your last visit",
    news: events.slice(mark.from),
    turnPage: () => keep({ from: events.length, moved: true, seen: events.length, at: Date.now() }),
  };
}
