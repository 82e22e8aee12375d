// Move text in any game. Everything here works from one seat's view, so what it reads says nothing of any secret.

import type { GameTypes } from "../../games/core/game.ts";
import { affirmed, cues, findMentions, lexicon, valuesOf } from "../../games/core/mentions.ts";
import type { Refusal } from "../../games/core/refusal.ts";
import { joinWords, wordsOf } from "../../lib/words.ts";
import { type LoadedMatch, namesAt } from "../model/match.ts";

export const RESIGN = "resign";
export const CLAIM = "claim";

/** The moves that every game has, which the referee handles itself. */
export type TableMove = typeof RESIGN | typeof CLAIM;

export type AnyMove = GameTypes["move"] | TableMove;

type View = GameTypes["view"];

const TABLE_CUES = lexicon(
  cues<TableMove>({
    resign: "resign, resigning, concede, i give up, i quit, i surrender, i forfeit, in the towel, abandon",
    claim: "i claim, claim the win, claim the match, claim the game, claim victory, claim it, to claim, please claim",
  }),
);

export function parseMoveText({ match, game }: LoadedMatch, view: View, text: string): AnyMove | Refusal {
  const words = wordsOf(text).join(" ");
  return words === RESIGN || words === CLAIM ? words : game.parseMove(text, view, namesAt(match));
}

/** What a sentence, or a move with a slip in it, most likely asks for. */
export function guessMoves({ match, game }: LoadedMatch, view: View, text: string): AnyMove[] {
  const [tableMove] = valuesOf(affirmed(findMentions(text, TABLE_CUES)), "cue") as TableMove[];
  const guessed = game.guessMoves?.(text, view, namesAt(match)) ?? [];
  // "I give up die 3" is a move. "I give up, I have no idea" only sounds like one.
  const isParticular = guessed.some((move) => game.formatMove(move).includes(" "));
  return tableMove && !isParticular ? [tableMove] : guessed;
}

/** The move as a player would say it, in words that read back as the same move. */
export function spellMove({ match, game }: LoadedMatch, view: View, move: AnyMove): string {
  return typeof move === "string" ? move : (game.spellMove?.(move, view, namesAt(match)) ?? game.formatMove(move));
}

/** A sentence to end a refusal of unreadable text, or nothing if there is no good guess. */
export function didYouMean(loaded: LoadedMatch, view: View, text: string): string {
  const guessed = guessMoves(loaded, view, text).map((move) => `"${spellMove(loaded, view, move)}"`);
  return guessed.length > 0 ? ` Did you mean ${joinWords(guessed)}?` : "";
}
