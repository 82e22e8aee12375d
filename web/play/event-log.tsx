import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Event } from "../shell/schema.ts";
import { formatTime } from "../shell/words.ts";
import { Button } from "../ui/form.tsx";

type Entry = Pick<Event, "id" | "at" | "text">;

/** About what fills a phone's screen. A short entry still takes a line, and perhaps a time. */
const PAGE_CHARACTERS = 1100;
const ENTRY_CHARACTERS = 50;

/** Events, oldest first, a screenful at a time. It starts at the end. */
export function EventLog({ events }: { events: Entry[] }): VNode {
  /** Where each page that has been turned back from began. */
  const [starts, setStarts] = useState<number[]>([]);
  const end = starts.at(-1) ?? events.length;
  const start = pageStart(events, end);
  const shown = events.slice(start, end);
  return (
    <>
      {shown.length < events.length && (
        <div class="row">
          <Button
            look="quiet"
            label="Earlier"
            aria-disabled={start === 0}
            onClick={() => start > 0 && setStarts([...starts, start])}
          />
          <Button
            look="quiet"
            label="Later"
            aria-disabled={starts.length === 0}
            onClick={() => setStarts(starts.slice(0, -1))}
          />
          <small>{`${start + 1} to ${end} of ${events.length}`}</small>
        </div>
      )}
      <ol class="record plain-list" aria-live="polite">
        {shown.map(({ id, at, text }, index) => (
          <li key={id}>
            {formatTime(at) !== formatTime(shown[index - 1]?.at ?? "1970") && (
              <time dateTime={at}>{formatTime(at)}</time>
            )}
            {text}
          </li>
        ))}
      </ol>
    </>
  );
}

function pageStart(events: Entry[], end: number): number {
  let [start, characters] = [end, 0];
  while (start > 0) {
    characters += ENTRY_CHARACTERS + (events[start - 1]?.text.length ?? 0);
    if (characters > PAGE_CHARACTERS && start < end) break;
    start -= 1;
  }
  return start;
}
