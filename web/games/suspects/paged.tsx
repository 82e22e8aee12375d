import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/form.tsx";
import { holdTaps } from "../../ui/hold-taps.ts";

/** Up to the end of a sentence, or failing that of a word, or failing that anywhere. */
const PARAGRAPH = /.{1,600}$|.{200,600}[.!?”"'’]\s|.{200,600}\s|.{600}/gmu;

/** A case's text, in paragraphs that each fit on a page. */
export function Paragraphs({ text }: { text: string }): VNode {
  return (
    <>
      {text.match(PARAGRAPH)?.map((words, index) => (
        <p key={index}>{words}</p>
      ))}
    </>
  );
}

export interface Paging {
  /** From 0. */
  page: number;
  pages: number;
  setPages(pages: number): void;
  turn(page: number): void;
}

export function usePaging(): Paging {
  const [wanted, setWanted] = useState(0);
  const [pages, setPages] = useState(1);
  function turn(to: number): void {
    if (to < 0 || to >= pages) return;
    holdTaps();
    setWanted(to);
  }
  return { page: Math.min(wanted, pages - 1), pages, setPages, turn };
}

interface PagedProps {
  look?: string;
  /** For pages that can also be turned from elsewhere. */
  paging?: Paging;
  children: ComponentChildren;
}

/**
 * Shows as many of its elements as fit in the CSS `--page-height`, with buttons for the rest. They are measured,
 * because an uploaded case can hold anything.
 */
export function Paged({ look = "", paging, children }: PagedProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const own = usePaging();
  const { page, pages, setPages, turn } = paging ?? own;
  const shown = useRef(page);

  useLayoutEffect(() => {
    const paginate = (): void => void (box.current && setPages(showPage(box.current, page)));
    paginate();
    if (shown.current !== page) {
      box.current?.focus({ preventScroll: true });
      box.current?.closest(".papers")?.scrollIntoView();
    }
    shown.current = page;
    addEventListener("resize", paginate);
    return () => removeEventListener("resize", paginate);
  });

  return (
    <>
      <div ref={box} class={`paged ${look}`} tabIndex={-1}>
        {children}
      </div>
      {pages > 1 && (
        <div class="pager">
          <Button look="quiet" label="Previous page" aria-disabled={page === 0} onClick={() => turn(page - 1)} />
          <small>{`${page + 1} of ${pages}`}</small>
          <Button label="Next page" aria-disabled={page === pages - 1} onClick={() => turn(page + 1)} />
        </div>
      )}
    </>
  );
}

/** Hides the elements of every other page, and gives the number of pages. A heading stays with what follows it. */
function showPage(box: HTMLElement, page: number): number {
  const items = [...box.children] as HTMLElement[];
  const height = Number.parseFloat(getComputedStyle(box).getPropertyValue("--page-height"));
  for (const item of items) item.hidden = false;
  let [last, top] = [0, items[0]?.offsetTop ?? 0];
  const pageOfEach = items.map((item, index) => {
    const { offsetTop, offsetHeight } = (item.tagName === "H3" && items[index + 1]) || item;
    if (offsetTop + offsetHeight - top > height && item.offsetTop > top) [last, top] = [last + 1, item.offsetTop];
    return last;
  });
  for (const [index, item] of items.entries()) item.hidden = pageOfEach[index] !== Math.min(page, last);
  return last + 1;
}
