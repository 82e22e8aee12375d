import type { GameLetters } from "../../core/letters.ts";
import type { Suspects } from "../rules/state.ts";
import { ending } from "./ending.ts";
import { LESSON, PITCH } from "./lesson.ts";
import { news } from "./news.ts";
import { rulebook } from "./rulebook.ts";
import { turn } from "./turn.ts";

export const letters: GameLetters<Suspects> = { pitch: PITCH, rulebook, lesson: () => LESSON, news, ending, turn };
