import { sum } from "../../lib/lists.ts";
import type { Block } from "../letter.ts";
import { blockAsText } from "./text-blocks.ts";

/** In pixels and characters, on a phone 375 px wide. `npm run bench:letters` measures the real heights. */
const [LINE, CHARACTERS_A_LINE, GAP] = [19, 50, 5];
const [BUTTON_PADDING, MARGIN, HAND_ROW, DICE, PLAN] = [16, 12, 64, 115, 225];

/** A rough height, and on the tall side, for deciding whether a letter must be split. */
export function heightOf(blocks: Block[]): number {
  return sum(blocks.map(heightOfBlock));
}

function heightOfBlock(block: Block): number {
  if ("plan" in block) return PLAN;
  if ("dice" in block) return DICE;
  if ("hand" in block) return 2 * LINE + HAND_ROW * Math.ceil(block.hand.length / 3);
  const lines = blockAsText(block)
    .replace(/https?:\S+|^-+$/gm, "")
    .split("\n")
    .filter(Boolean);
  const heights = lines.map(
    (line) => LINE * Math.ceil(line.length / CHARACTERS_A_LINE) + GAP + (line.startsWith("    ") ? BUTTON_PADDING : 0),
  );
  return sum(heights) + ("card" in block || "title" in block ? MARGIN : 0);
}
