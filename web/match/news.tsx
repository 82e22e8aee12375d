import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { GameScreen, News } from "../play/active-match.ts";
import type { Event } from "../shell/schema.ts";
import { Button } from "../ui/form.tsx";

const MINE_SHOWN = 8;
const OTHERS_SHOWN = 2;
/** These say nothing once play has begun. */
const SEATING = ["TableCreatedEvent", "TableJoinedEvent"];

/** What the player learnt, then what befell the table, then the others' doings in brief. */
export function NewsPanel({ title, events, screen }: { title: string; events: Event[]; screen: GameScreen }): VNode {
  const [whole, setWhole] = useState(false);
  const id = useId();
  const ofTable = events.filter(({ data }) => data.type.startsWith("Table"));
  const ofGame = events.filter((event) => !ofTable.includes(event));
  const news: News = screen.news?.(ofGame) ?? { mine: [], others: ofGame.map(({ text }) => text) };
  const notices = ofTable.filter(({ data }) => !SEATING.includes(data.type)).map(({ text }) => text);
  const mine = [...news.mine, ...notices];
  const mineShown = news.latest === undefined ? MINE_SHOWN : news.latest + Math.min(notices.length, OTHERS_SHOWN);
  const hidden = Math.max(0, mine.length - mineShown) + Math.max(0, news.others.length - OTHERS_SHOWN);

  const list = (look: string, items: ComponentChildren[], most: number): VNode | false =>
    items.length > 0 && (
      <ul class={`plain-list ${look}`}>
        {items.map((item, index) => (whole || index >= items.length - most) && <li key={index}>{item}</li>)}
      </ul>
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a desktop, so it must be within the keyboard's reach
    <section class="news" aria-labelledby={id} tabIndex={0}>
      <div class="heading">
        <h2 id={id}>{mine.length + news.others.length === 0 ? "Nothing new" : title}</h2>
        {hidden > 0 && (
          <Button look="link" label={whole ? "Show less" : `${hidden} more`} onClick={() => setWhole(!whole)} />
        )}
      </div>
      <div aria-live="polite">
        {list("mine", mine, mineShown)}
        {list("others", news.others, OTHERS_SHOWN)}
      </div>
    </section>
  );
}
