import type { GameLetters } from "../../core/letters.ts";
import type { Walton } from "../rules/state.ts";
import { mustDiscard } from "../rules/view.ts";
import { ending } from "./ending.ts";
import { floorPlan } from "./floor-plan.ts";
import { lesson, PITCH } from "./lesson.ts";
import { news } from "./news.ts";
import { rulebook } from "./rulebook.ts";
import { turn } from "./turn.ts";

export const letters: GameLetters<Walton> = {
  pitch: PITCH,
  rulebook,
  lesson,
  news,
  ending,
  turn,
  floorPlan,
  caution: (move, view) =>
    move.kind === "continue" && !move.keep && mustDiscard(view)
      ? "Chance would pick the cards that you keep."
      : undefined,
};
