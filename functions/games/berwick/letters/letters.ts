import { pluralise } from "../../../lib/words.ts";
import type { GameLetters } from "../../core/letters.ts";
import type { Berwick } from "../rules/state.ts";
import { ending } from "./ending.ts";
import { floorPlan } from "./floor-plan.ts";
import { lesson, PITCH } from "./lesson.ts";
import { news } from "./news.ts";
import { rulebook } from "./rulebook.ts";
import { turn } from "./turn.ts";

export const letters: GameLetters<Berwick> = {
  pitch: PITCH,
  rulebook,
  lesson,
  news,
  ending,
  turn,
  floorPlan,
  caution(move, { roll, wanted }) {
    const unused = move.kind === "ask" && wanted === "INVESTIGATE" ? (roll?.dice.length ?? 0) - move.queries.length : 0;
    return unused > 0 ? `That ends your turn with ${pluralise(unused, "die", "dice")} unused.` : undefined;
  },
};
