import { assertDefined } from "../../../lib/lists.ts";
import type { Demo } from "../../core/game.ts";
import type { Suspects } from "../rules/state.ts";

/** One detective's theory of the practice case, which starts out partly wrong. */
const THEORY = [
  ["say I do not trust Miss Miller.", "answer 1 Miss Miller", "answer 2 In the kitchen"],
  ["answer 2 In the garage"],
  ["connect 22 10", "answer 3 With the wrench"],
];

export const demo: Demo<Suspects> = {
  seats: 2,
  options: { pack: "practice" },
  moves: ({ stage }, { kind, example }, seat) =>
    kind === "DISCUSS" && seat === 0 ? [...assertDefined(THEORY[stage - 1]), "confirm"] : [example],
};
