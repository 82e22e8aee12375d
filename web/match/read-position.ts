import { useEffect, useState } from "preact/hooks";
import type { Event } from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";

/** After a reload or an absence shorter than this, the same events are still shown as new. */
const KEEP_UNREAD_MS = 15 * 60_000;

interface StoredPosition {
  /** How many events had been read when the player arrived, or last moved. */
  from: number;
  moved: boolean;
  seen: number;
  at: number;
}

export interface ReadPosition {
  title: string;
  unread: Event[];
  markAllRead(): void;
}

export function useReadPosition(match: string, events: Event[]): ReadPosition {
  const [stored, store] = useDraft<StoredPosition>(`${match}:visit`, { from: 0, moved: false, seen: 0, at: 0 });
  const [began] = useState(Date.now);
  const position = began - stored.at < KEEP_UNREAD_MS ? stored : { ...stored, from: stored.seen, moved: false };

  useEffect(() => store({ ...position, seen: events.length, at: Date.now() }), [events.length]);
  return {
    title: position.moved ? "Since your move" : position.from === 0 ? "So far" : "Since your last visit",
    unread: events.slice(position.from),
    markAllRead: () => store({ from: events.length, moved: true, seen: events.length, at: Date.now() }),
  };
}
