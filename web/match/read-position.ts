import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { AnnotationsContext } from "../play/annotations.ts";
import type { Event } from "../shell/schema.ts";
import { useDraft } from "../shell/session.ts";

/** After a reload or an absence shorter than this, the same events are still shown as new. */
const KEEP_FRESH_MS = 15 * 60_000;

interface Visit {
  /** How many events had been read when the player arrived, or last moved. */
  from: number;
  moved: boolean;
  /** How many have been read in this browser. */
  read: number;
  at: number;
}

export interface ReadPosition {
  title: string;
  fresh: Event[];
  /** The news starts again, from the events that follow those on the screen now. */
  restart(): void;
}

/**
 * Events count as read when the player arrives, or touches the page. So those that come to a screen that nobody is
 * watching are still new on another device. So are the answers to the player's last move, which saves a request.
 */
export function useReadPosition(match: string, events: Event[]): ReadPosition {
  const annotations = useContext(AnnotationsContext);
  const [stored, store] = useDraft<Visit>(`${match}:news`, { from: 0, moved: false, read: 0, at: 0 });
  const [arrived] = useState(Date.now);
  const ownAnswersEnd = useRef(0);
  const read = Math.max(stored.read, annotations?.eventsRead ?? 0);
  const goesOn = read === stored.read && arrived - stored.at < KEEP_FRESH_MS;
  const visit = goesOn ? stored : { from: read, moved: false };

  const actions = {
    look: () => store({ ...visit, read: Math.max(read, events.length), at: Date.now() }),
    report(count = read): void {
      if (annotations && count > Math.max(annotations.eventsRead, ownAnswersEnd.current))
        annotations.annotate({ eventsRead: count });
    },
    lookAndReport(): void {
      if (!document.hidden) actions.look();
      actions.report(document.hidden ? read : events.length);
    },
    touch: () => void (read < events.length && actions.look()),
  };
  const latest = useRef(actions);
  latest.current = actions;

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    latest.current.lookAndReport();
    document.addEventListener("visibilitychange", () => latest.current.lookAndReport(), { signal });
    addEventListener("blur", () => latest.current.report(), { signal });
    for (const event of ["pointerup", "keyup"]) addEventListener(event, () => latest.current.touch(), { signal });
    return () => {
      listening.abort();
      latest.current.report();
    };
  }, []);
  // What came with the player's own move has been seen, but is not worth a request of its own.
  useEffect(() => {
    if (!visit.moved) return;
    actions.look();
    ownAnswersEnd.current = events.length;
  }, [visit.from]);

  return {
    title: visit.moved ? "Since your move" : visit.from === 0 ? "So far" : "Since your last visit",
    fresh: events.slice(visit.from),
    restart: () => store({ from: events.length, moved: true, read: Math.max(read, events.length), at: Date.now() }),
  };
}
