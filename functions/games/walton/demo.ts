import { chanceFrom } from "../chance.ts";
import type { Demo } from "../game.ts";
import { bot } from "./bot.ts";
import { formatMove } from "./format-move.ts";
import type { Walton } from "./state.ts";

/** Plays as the strong bot would. */
export const demo: Demo<Walton> = {
  seats: 3,
  moves: (view) => [formatMove(bot(view, { strength: "STRONG", mayAccuse: true, chance: chanceFrom("demo") }))],
};
