import type { Match, View } from "../../../client/index.ts";
import type { Line } from "../ui/screen.ts";

/** All that the terminal client knows of one game. */
export interface TerminalGame<GameView = View> {
  title: string;
  /** What may follow `new GAME`, for the help. */
  example?: string;
  /** Without this, a view is shown as its fields. */
  pages?(view: GameView, match: Match): Pages;
}

/** A view, in words. */
export interface Pages {
  /** What the next move depends on. */
  glance: Line[];
  /** Texts that events only name, each to be shown once when it turns up. */
  readings?: Line[][];
  /** All that the player has found out. */
  sheet: Line[];
  /** All that is printed. */
  board: Line[];
}
