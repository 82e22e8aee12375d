import { berwick } from "./berwick/index.ts";
import type { Game } from "./core/game.ts";
import { suspects, suspectsVersion1 } from "./suspects/index.ts";
import { walton, waltonVersion1 } from "./walton/index.ts";

/** Every version of every game that a stored match may be pinned to, oldest first. */
const REGISTERED = [berwick, waltonVersion1, walton, suspectsVersion1, suspects];

export const GAMES: readonly Game[] = REGISTERED;

/** The newest rules of each game. */
export const NEWEST_GAMES = GAMES.filter((game) => game === GAMES.findLast(({ name }) => name === game.name));

type TypesOf<Each> = Each extends Game<infer Types> ? Types : never;

/** Each game's types by its name, so that the compiler can check them against the API's. */
export type RegisteredTypes = { [Types in TypesOf<(typeof REGISTERED)[number]> as Types["view"]["game"]]: Types };
