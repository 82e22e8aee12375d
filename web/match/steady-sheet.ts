import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * When news comes by itself, the page scrolls by as much as the news has grown, so that the sheet stays where the
 * player's finger is. After their own move, it goes to the top, where the answers are.
 */
export function useSteadySheet(table: RefObject<HTMLElement>, events: number, turns: number): void {
  const find = (selector: string): HTMLElement | null | undefined => table.current?.querySelector(selector);
  const sheetTop = (): number | undefined => find(".papers")?.getBoundingClientRect().top;
  const [top, railHeight] = [sheetTop(), find(".rail")?.offsetHeight];
  const keepHeight = (height: number | undefined): void =>
    table.current?.style.setProperty("--rail-height", `${height ?? 0}px`);

  useLayoutEffect(() => {
    // At the top of the page, no scrolling could make up for news that has shrunk.
    keepHeight(railHeight);
    if (top !== undefined) scrollBy(0, (sheetTop() ?? top) - top);
  }, [events]);
  useLayoutEffect(() => {
    keepHeight(0);
    scrollTo(0, 0);
  }, [turns]);
}
