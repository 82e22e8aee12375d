import type { GameLetters } from "../../core/letters.ts";
import type { Suspects } from "../rules/state.ts";
import { ending } from "./ending.ts";
import { news } from "./news.ts";
import { LESSON, PITCH, RULES } from "./rules-text.ts";
import { turn } from "./turn.ts";

export const letters: GameLetters<Suspects> = { pitch: PITCH, rules: RULES, lesson: () => LESSON, news, ending, turn };
