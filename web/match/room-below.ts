import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * The ref for a bar that is fixed to the foot of the screen, for which the page then leaves room. Giving room back
 * could move the sheet, so that waits until `question` changes.
 */
export function useRoomBelow(question: string | undefined): RefObject<HTMLElement> {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    let [width, room] = [0, 0];
    const observer = new ResizeObserver(() => {
      const { offsetWidth = 0, offsetHeight = 0 } = bar.current ?? {};
      [width, room] = [offsetWidth, Math.max(offsetHeight, offsetWidth === width ? room : 0)];
      document.documentElement.style.setProperty("--action-bar", `${room}px`);
    });
    if (bar.current) observer.observe(bar.current);
    return () => observer.disconnect();
  }, [question]);
  return bar;
}
