import type { Game, Match } from "../../../client/index.ts";
import { columns } from "../ui/screen.ts";
import { berwick } from "./berwick.ts";
import type { Pages, TerminalGame } from "./game.ts";
import { suspects } from "./suspects.ts";
import { walton } from "./walton.ts";

export const GAMES: Record<Game, TerminalGame> = { berwick, walton, suspects };

const NOTHING = ["There is nothing to show yet."];

export function pagesOf(match: Match): Pages {
  if (!match.view) return { summary: [], sheet: NOTHING, board: NOTHING };
  const { game, ...fields } = match.view;
  const pages = GAMES[game].pages?.(match.view, match);
  if (pages) return pages;
  const lines = columns(Object.entries(fields).map(([name, value]) => [name, JSON.stringify(value)]));
  return { summary: lines, sheet: lines, board: lines };
}
