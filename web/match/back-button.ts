import { useEffect, useRef } from "preact/hooks";

const OPENED_TAB = "opened a tab";

/** Wraps `choose`, so that the browser's Back goes to the first tab before it leaves the match. */
export function useBackToFirstTab(choose: (label: string) => void): (label: string) => void {
  const latest = useRef(choose);
  latest.current = choose;

  useEffect(() => {
    const { hash } = location;
    function onBack(): void {
      if (location.hash !== hash || history.state === OPENED_TAB) return;
      if (document.querySelector(".papers [role=tab]")?.ariaSelected === "true") history.back();
      else latest.current("");
    }
    addEventListener("popstate", onBack);
    return () => removeEventListener("popstate", onBack);
  }, []);

  return (label) => {
    if (history.state !== OPENED_TAB) history.pushState(OPENED_TAB, "");
    choose(label);
  };
}
