import type { GameLetters } from "../../core/letters.ts";
import type { Walton } from "../rules/state.ts";
import { ending } from "./ending.ts";
import { floorPlan } from "./floor-plan.ts";
import { news } from "./news.ts";
import { lesson, PITCH, RULES } from "./rules-text.ts";
import { turn } from "./turn.ts";

export const letters: GameLetters<Walton> = { pitch: PITCH, rules: RULES, lesson, news, ending, turn, floorPlan };
