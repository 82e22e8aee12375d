import { VERDICT_CUES, type VerdictCue } from "../../core/guess-accusation.ts";
import { cues, type Lexicon, lexicon, partialNames, type Term } from "../../core/mentions.ts";
import type { Board } from "../board/board.ts";
import { playerNames, roomNames, suspectNames } from "./parse-move.ts";

type CardCue = "keep" | "discard" | "hold" | "hide" | "give" | "take" | "draw" | "all";

export type Cue = VerdictCue | CardCue | "ready" | "ask" | "yes" | "nothing" | "accomplice" | "adjourn";

const CUES = cues<Cue>({
  ready: "ready, begin, start, let go, let play, all set, good to go, game on, deal me in",
  ask: "ask, asking, about, inquire, enquire, question, inquiry, enquiry, know, request",
  give: "give, giving, offer, offering, pay, paying, payment, hand over, for, using, use, spend, exchange, return, cards",
  take: "take, taking, trade, trading, accept, swap, buy, deal",
  draw: "draw, drawing, deck",
  all: "all, both, everything, the lot, them",
  keep: "keep, keeping, retain, hang on to, hold on to, save",
  discard: "discard, discarding, drop, ditch, throw away, get rid of",
  hold: "hold, holding, hold back, keep back, withhold",
  hide: "hide, hiding",
  yes: "yes, ok, okay, sure, fine, go ahead",
  nothing: "nothing, none, decline, no thanks, no thank you, neither",
  accomplice: "accomplice, helped, help, aided, assisted, abetted, together with, along with",
  adjourn: "adjourn",
});

/** Players' names come first, so give them only where a move names a player: one may be called Greg. */
export function lexiconOf(board: Board, players: readonly string[]): Lexicon<Cue> {
  const things: [string, Term<Cue>][] = [
    ...board.motives.map(({ name, number }): [string, Term<Cue>] => [name, { motive: number }]),
    ...board.weapons.map(({ name, number }): [string, Term<Cue>] => [name, { weapon: number }]),
  ];
  return lexicon<Cue>(
    [
      ...playerNames(players).map(([name, seat]) => [name, { seat }] as const),
      ...players.map((_, seat) => [`seat ${seat}`, { seat }] as const),
      ...suspectNames(board).map(([name, suspect]) => [name, { suspect }] as const),
      ...roomNames(board).map(([name, room]) => [name, { room }] as const),
      ...things,
      ...CUES,
      ...VERDICT_CUES,
      ...partialNames(things),
    ],
    "orders order persist clear value cap card with and the seat",
  );
}
