// Cases are uploaded, so a drawing knows only its card's kind and name. None shows anything that could pass for a clue.

import type { VNode } from "preact";
import type { PaperKind } from "./papers.ts";

const BUST = "M5 32c0-7 5-9 11-9s11 2 11 9z";
const HEAD = "M16 8a6 7 0 1 0 .1 0";
const WOMAN = /\b(miss|mrs|ms|lady|madame|frau|aunt|sister|maid|mother|grandma\w*|bride)\b(?!')/i;
const MAN = /\b(mr|sir|lord|herr|uncle|colonel|captain|lieutenant|commander|canon|father)\b(?!')/i;

const HAIR = {
  woman: [
    "M9 20C6 3 26 3 23 20l-2-8-5-2-5 2z",
    "M10 14c-1-9 13-9 12 0l-6-4zm6-12a3 3 0 1 0 .1 0",
    "M7 13l3-2c0-9 12-9 12 0l3 2z",
  ],
  man: [
    "M7 11h3c0-9 12-9 12 0h3zm6 8h6l-3-1z",
    "M8 11h3V2h10v9h3z",
    "M10 13c0-8 12-8 12 0l-4-3zm2 6 4-1 4 1z",
    "M10 11 8 6h16l-2 5z",
  ],
  anyone: ["M10 14c-1-9 13-9 12 0l-3-4-7 1z", "M9 12c0-8 13-8 13-2l4 2z", "M10 15C6 4 26 4 22 15l-2-5h-8z"],
};

/** A tinted shape, and the lines on it. */
const SHAPES: Record<Exclude<PaperKind, "PERSON" | "STOP">, [string, string][]> = {
  PLACE: [
    ["M8 29V4h16v25z", "M3 29h26M12 8h8v7h-8zm8 11v2"],
    ["M7 29V14a9 9 0 0 1 18 0v15z", "M3 29h26M16 5v24M7 17h18"],
    ["M6 6h17l5 5-5 5H6z", "M14 16v13m-5 0h10M10 11h11"],
    ["M16 30 8 16a9 9 0 1 1 16 0z", "M16 9a3 3 0 1 0 .1 0"],
  ],
  OBJECT: [
    ["M4 11h24v17H4z", "M16 11v17M4 19h24M16 11c-9-9-9 3 0 0 9 3 9-9 0 0"],
    ["M9 29V13l7-6 7 6v16z", "M16 13c0-8 4-11 9-10M13 20h6m-6 4h6"],
    ["M13 4a9 9 0 1 0 .1 0", "m20 20 9 9M8 13a5 5 0 0 1 5-5"],
    ["M4 8h24v6h-2v14H6V14H4z", "M6 14h20M13 19h6"],
  ],
  PAPER: [["M7 3h13l6 6v20H7z", "M11 13h11m-11 5h11m-11 5h7"]],
};

export function Drawing({ kind, name }: { kind: PaperKind; name: string }): VNode {
  const hash = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  const oneOf = <Item,>(items: Item[]): Item | undefined => items[hash % items.length];
  const [shape, lines] =
    kind === "PERSON" ? [BUST, "m13 24 3 4 3-4"] : (oneOf(SHAPES[kind === "STOP" ? "PAPER" : kind]) ?? []);
  return (
    <svg class={`sketch tint-${hash % 5}`} viewBox="0 0 32 32" aria-hidden="true">
      <path class="tinted" d={shape} />
      <path d={lines} />
      {kind === "PERSON" && <path class="pale" d={HEAD} />}
      {kind === "PERSON" && (
        <path class="inked" d={oneOf(HAIR[WOMAN.test(name) ? "woman" : MAN.test(name) ? "man" : "anyone"])} />
      )}
    </svg>
  );
}
