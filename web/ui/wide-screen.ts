import { useEffect, useState } from "preact/hooks";

/** As in match.css. */
const WIDE = matchMedia("(width >= 64rem)");

/** Whether there is room for a whole sheet beside the move. */
export function useWideScreen(): boolean {
  const [isWide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    const follow = (): void => setWide(WIDE.matches);
    WIDE.addEventListener("change", follow);
    return () => WIDE.removeEventListener("change", follow);
  }, []);
  return isWide;
}
