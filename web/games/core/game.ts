import type { FunctionComponent } from "preact";
import type { ActiveMatch, GameScreen } from "../../play/active-match.ts";
import type { MatchOptionsInput, MutationCreateMatchArgs, TournamentFormat, View } from "../../shell/schema.ts";
import type { Bound } from "../../ui/fields.tsx";

/** All that the web client knows of one game. */
export interface WebGame<GameView = View> {
  title: string;
  Emblem: FunctionComponent;
  players: string;
  pitch: string;
  /** The heading and the words of each step. */
  howToPlay: [string, string][];
  /** The tournament formats that the server allows it, the usual one first. */
  formats: Formats;
  /** Whether a tournament's tables may be given the same case. */
  sharesCases?: boolean;
  /** A match that needs nobody else, for the front page. `soloLabel` adds a button for it with no opponents. */
  quickStart?: { label: string; soloLabel?: string } & Pick<MutationCreateMatchArgs, "opponents" | "options">;
  /** The button for a rematch, if that would not be the same game over again. */
  rematch?: { submit: string; confirm: string };
  /** The fields for its options. Whatever is left alone is the server's default. */
  Options?: FunctionComponent<OptionsProps>;
  /** Whether most players will want to set those, so that they are shown unfolded. */
  showsOptions?: boolean;
  /** Without this, a match is shown as the prompt's choices and the view's fields. */
  screen?(active: ActiveMatch<GameView>): GameScreen;
}

export type OptionsProps = Bound<MatchOptionsInput> & { isSolo?: boolean };

type Formats = [TournamentFormat, ...TournamentFormat[]];

export const DUEL_FORMATS: Formats = [
  "SWISS",
  "ROUND_ROBIN",
  "SINGLE_ELIMINATION",
  "DOUBLE_ELIMINATION",
  "GROUPS_THEN_KNOCKOUT",
  "HAND_PICKED",
];

/** For a game that seats three or more. */
export const TABLE_FORMATS: Formats = ["TABLES", "HAND_PICKED"];
