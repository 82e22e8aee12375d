import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { holdTaps } from "../ui/hold-taps.ts";
import { useWideScreen } from "../ui/wide-screen.ts";

/**
 * When news comes by itself, the page scrolls by as much as the news has grown, so that the sheet stays where the
 * player's finger is. After their own move it goes to the top, where the answers are, and stays until they touch it.
 */
export function useSteadySheet(table: RefObject<HTMLElement>, events: number, turns: number): void {
  const isReadingAnswers = useRef(false);
  const find = (selector: string): HTMLElement | null | undefined => table.current?.querySelector(selector);
  const sheetTop = (): number | undefined => find(".papers")?.getBoundingClientRect().top;
  const [top, railHeight] = [sheetTop(), find(".rail")?.offsetHeight];
  const keepHeight = (height: number | undefined): void =>
    table.current?.style.setProperty("--rail-height", `${height ?? 0}px`);

  useLayoutEffect(() => {
    // At the top of the page, no scrolling could make up for news that has shrunk.
    keepHeight(railHeight);
    if (isReadingAnswers.current && scrollY === 0) holdTaps();
    else if (top !== undefined) scrollBy(0, (sheetTop() ?? top) - top);
  }, [events]);
  useLayoutEffect(() => {
    isReadingAnswers.current = turns > 0;
    keepHeight(0);
    scrollTo(0, 0);
  }, [turns]);
  useLayoutEffect(() => keepHeight(0), [useWideScreen()]);
  useEffect(() => {
    const touched = (): void => {
      isReadingAnswers.current = false;
    };
    table.current?.addEventListener("pointerdown", touched);
  }, []);
}
