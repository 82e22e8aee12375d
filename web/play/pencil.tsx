import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { AnnotationsContext } from "./annotations.ts";

const MARKS = {
  NONE: { next: "RULED_OUT", words: "none", look: "", path: "M6 18l1-4 9-9 3 3-9 9zm8-11 3 3" },
  RULED_OUT: { next: "SUSPECTED", words: "ruled out", look: "out", path: "M6 6.5 18 18M18 5.5 6.5 18.5" },
  SUSPECTED: {
    next: null,
    words: "suspected",
    look: "suspected",
    path: "M8 8.5c0-5 8-5 8 0 0 3-4 3-4 6.5M12 19.5v.01",
  },
} as const;

/** The player's private mark on one thing. It also marks a `pencilled` element beside it. */
export function Pencil({ subject, label }: { subject: string; label: string }): VNode | null {
  const annotations = useContext(AnnotationsContext);
  if (!annotations) return null;
  const { next, words, look, path } = MARKS[annotations.pencil[subject] ?? "NONE"];
  return (
    <button
      type="button"
      class={`pencil ${look}`}
      title="Your own mark: ruled out, suspected or none"
      aria-label={`Pencil mark on ${label}: ${words}`}
      onClick={() => annotations.annotate({ pencil: { [subject]: next } })}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}
