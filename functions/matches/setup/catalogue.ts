import type { Context } from "../../context/context.ts";
import type { Game } from "../../games/core/game.ts";
import { configure, optionsOf } from "./terms.ts";

/** What a client needs to know of a game before it offers to start one. */
export interface GameResponse {
  game: string;
  title: string;
  rulesVersion: number;
  minSeats: number;
  maxSeats: number;
  hasBots: boolean;
  hasNotebook: boolean;
  options: { name: string; default: string | null }[];
  board: string | null;
  packs: string[];
}

export function listGames({ games }: Context): GameResponse[] {
  return games.latest.map(presentGame);
}

function presentGame(game: Game): GameResponse {
  const { name, title, version, seats, box } = game;
  const defaults = new Map(Object.entries(configure(game, {}, seats.max)));
  return {
    game: name,
    title,
    rulesVersion: version,
    minSeats: seats.min,
    maxSeats: seats.max,
    hasBots: game.bot !== undefined,
    hasNotebook: game.notebook !== undefined,
    options: optionsOf(game).map((option) => ({ name: option, default: defaults.get(option)?.toString() ?? null })),
    // A pack contains its solution, so it is never published.
    board: box.option === "pack" ? null : box.standard || null,
    packs: [...(box.samples?.keys() ?? [])],
  };
}
