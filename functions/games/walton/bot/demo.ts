import { chanceFrom } from "../../core/chance.ts";
import type { Demo } from "../../core/game.ts";
import type { Walton } from "../rules/state.ts";
import { formatMove } from "../text/format-move.ts";
import { bot } from "./bot.ts";

/** Plays as the strong bot would. */
export const demo: Demo<Walton> = {
  seats: 3,
  moves: (view) => [formatMove(bot(view, { strength: "STRONG", mayAccuse: true, chance: chanceFrom("demo") }))],
};
