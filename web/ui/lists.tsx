import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { firstPages, type Pager } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { Button } from "./form.tsx";
import { Loaded } from "./layout.tsx";

interface PagedProps<Item> {
  page: Pager<Item>;
  /** What to say of a list with nothing in it. */
  empty: string;
  /** It is read afresh whenever this changes. */
  reloadKey?: string | number;
  /** Whether to keep reading it while it is in sight. */
  live?: boolean;
  children(items: Item[], reload: () => void): ComponentChildren;
}

/** A list of the API's, a page at a time. */
export function Paged<Item>({ page, empty, reloadKey, live = false, children }: PagedProps<Item>): VNode {
  const [pages, setPages] = useState(1);
  const loading = useLoad(() => firstPages(page, pages), { key: `${pages} ${reloadKey}`, live: () => live });
  return (
    <Loaded from={loading}>
      {({ items, next }) => (
        <>
          {items.length > 0 ? children(items, loading.reload) : !next && <p class="nothing">{empty}</p>}
          {next && <Button look="link" label="Show more" onClick={() => setPages(pages + 1)} />}
        </>
      )}
    </Loaded>
  );
}

export interface Line {
  key: string | number;
  title: ComponentChildren;
  /** Small print. Whatever is falsy is left out. */
  notes?: ComponentChildren[];
  /** Badges and buttons. */
  end?: ComponentChildren;
}

/** A list whose items have actions. Unlike a table's rows, they wrap to fit a phone. */
export function Lines<Item>({ of, line }: { of: readonly Item[]; line(item: Item): Line }): VNode {
  return (
    <ul class="lines plain-list">
      {of.map(line).map(({ key, title, notes = [], end }) => (
        <li key={key}>
          <div class="about">
            <div>{title}</div>
            {notes.map((note, index) => note && <small key={index}>{note}</small>)}
          </div>
          {end && <div class="row">{end}</div>}
        </li>
      ))}
    </ul>
  );
}

interface PagedLinesProps<Item> extends Omit<PagedProps<Item>, "children"> {
  line(item: Item, list: { items: Item[]; reload(): void }): Line;
}

export function PagedLines<Item>({ line, ...paged }: PagedLinesProps<Item>): VNode {
  return (
    <Paged {...paged}>{(items, reload) => <Lines of={items} line={(item) => line(item, { items, reload })} />}</Paged>
  );
}

/** Names and their values. One with no value is left out. */
export function Facts({ of }: { of: Record<string, ComponentChildren> }): VNode {
  return (
    <dl class="facts">
      {Object.entries(of).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
