import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Event } from "../shell/schema.ts";
import { formatTime, pluralise } from "../shell/words.ts";
import { Button } from "../ui/form.tsx";

/** Events, oldest first. Only the last `latest` show until the rest are asked for. */
export function EventLog({ events, latest }: { events: Pick<Event, "id" | "at" | "text">[]; latest: number }): VNode {
  const [whole, setWhole] = useState(false);
  const shown = whole ? events : events.slice(-latest);
  const earlier = pluralise(events.length - shown.length, "earlier entry", "earlier entries");
  return (
    <>
      {shown.length < events.length && <Button look="link" label={`Show ${earlier}`} onClick={() => setWhole(true)} />}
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
