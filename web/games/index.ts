import type { ActiveMatch, GameScreen } from "../play/active-match.ts";
import type { Game, View } from "../shell/schema.ts";
import { berwick } from "./berwick/index.ts";
import { defaultScreen } from "./core/default-screen.tsx";
import type { WebGame } from "./core/game.ts";
import { suspects } from "./suspects/index.ts";
import { walton } from "./walton/index.ts";

export const GAMES: Record<Game, WebGame> = { berwick, walton, suspects };

export const GAME_NAMES = Object.keys(GAMES) as Game[];

/** The one that forms start with. */
export const DEFAULT_GAME: Game = "berwick";

export function screenOf(active: ActiveMatch<View>): GameScreen {
  return GAMES[active.view.game].screen?.(active) ?? defaultScreen(active);
}
