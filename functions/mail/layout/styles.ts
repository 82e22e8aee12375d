import { html, type Markup } from "../../lib/html.ts";

export const FONTS = { sans: "Arial,Helvetica,sans-serif", serif: "Georgia,Times,serif" };

/** A mid-tone, which shows on light and on dark alike. */
export const BORDER = "1px solid #a3967c";

type Colours = [text: string, background?: string];

/**
 * Light, then dark. Gmail ignores the dark ones and inverts the light, so every background comes with its text colour,
 * and the two differ in lightness and not only in hue.
 */
const PALETTE = {
  page: [
    ["#26201a", "#f8f4e9"],
    ["#ece5d5", "#1d1a16"],
  ],
  card: [
    ["#26201a", "#fffefa"],
    ["#ece5d5", "#2c2721"],
  ],
  accent: [["#7a1f1f"], ["#f0a48f"]],
  faint: [["#655c4c"], ["#b3a892"]],
  move: [
    ["#6b1a1a", "#f7e3d7"],
    ["#ffd9cc", "#47241d"],
  ],
  wall: [
    ["#f8f4e9", "#4a4034"],
    ["#1d1a16", "#b3a892"],
  ],
  start: [
    ["#26201a", "#dbe8d3"],
    ["#ece5d5", "#27402c"],
  ],
  scene: [
    ["#26201a", "#f2c4b8"],
    ["#ece5d5", "#63281f"],
  ],
} satisfies Record<string, [Colours, Colours]>;

export type Paint = keyof typeof PALETTE;

export const DARK_STYLES = `@media (prefers-color-scheme:dark){${Object.entries(PALETTE)
  .map(([name, [, dark]]) => `.${name}{${declarations(dark, "!important")}}`)
  .join("")}}`;

/** An element's `class` and `style`. The light colours are inline, since many clients drop style sheets. */
export function paint(name: Paint, style = ""): Markup {
  return html`class="${name}" style="${declarations(PALETTE[name][0])};${style}"`;
}

function declarations([text, background]: Colours, priority = ""): string {
  return `color:${text}${priority}${background ? `;background:${background}${priority}` : ""}`;
}
