import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { GameScreen, News } from "../play/active-match.ts";
import type { Event } from "../shell/schema.ts";
import { Button } from "../ui/form.tsx";

const MINE_SHOWN = 8;
const OTHERS_SHOWN = 2;
/** These say nothing once play has begun. */
const SEATING = ["TableCreatedEvent", "TableJoinedEvent"];

interface NewsPanelProps {
  title: string;
  events: Event[];
  screen: GameScreen;
  /** Then it does not say that nothing is new. */
  isOver?: boolean;
}

/** What the player learnt, then what befell the table, then the others' doings in brief. */
export function NewsPanel({ title, events, screen, isOver }: NewsPanelProps): VNode | null {
  const [whole, setWhole] = useState(false);
  const id = useId();
  const ofTable = events.filter(({ data }) => data.type.startsWith("Table"));
  const ofGame = events.filter((event) => !ofTable.includes(event));
  const news: News = screen.news?.(ofGame) ?? { mine: [], others: ofGame.map(({ text }) => text) };
  const notices = ofTable.filter(({ data }) => !SEATING.includes(data.type)).map(({ text }) => text);
  const { mine, latest = MINE_SHOWN, others } = news;
  const parts = [
    ["mine", notices, OTHERS_SHOWN],
    ["mine", mine, latest],
    ["others", others, OTHERS_SHOWN],
  ] as const;
  const hidden = parts.reduce((total, [, items, most]) => total + Math.max(0, items.length - most), 0);
  const isEmpty = parts.every(([, items]) => items.length === 0);
  if (isEmpty && isOver) return null;

  const list = (look: string, items: readonly ComponentChildren[], most: number): VNode | false =>
    items.length > 0 && (
      <ul class={`plain-list ${look}`}>
        {items.map((item, index) => (whole || index >= items.length - most) && <li key={index}>{item}</li>)}
      </ul>
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a desktop, so it must be within the keyboard's reach
    <section class="news" aria-labelledby={id} tabIndex={0}>
      <div class="heading">
        <h2 id={id}>{isEmpty ? "Nothing new" : title}</h2>
        {hidden > 0 && (
          <Button look="link" label={whole ? "Show less" : `${hidden} more`} onClick={() => setWhole(!whole)} />
        )}
      </div>
      <div aria-live="polite">{parts.map(([look, items, most]) => list(look, items, most))}</div>
    </section>
  );
}
