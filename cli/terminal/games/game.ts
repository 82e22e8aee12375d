import type { Match, View } from "../../../client/index.ts";
import type { Line } from "../ui/screen.ts";

/** All that the terminal client knows of one game. */
export interface TerminalGame<GameView = View> {
  title: string;
  /** What may follow `new GAME`, for the help. */
  example?: string;
  /** A canonical move as it is shown, with rivals' names for their seats. */
  withNames?(move: string, match: Match): string;
  /** Without this, a view is shown as its fields. */
  pages?(view: GameView, match: Match): Pages;
}

export interface Pages {
  /** What the next move depends on. */
  summary: Line[];
  /** Texts that events only name, each to be shown once when it turns up. */
  showOnce?: Line[][];
  /** All that the player has found out. */
  sheet: Line[];
  /** The parts that never change: the board, or a case's introduction and documents. */
  board: Line[];
}
