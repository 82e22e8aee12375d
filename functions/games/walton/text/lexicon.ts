import { distinct } from "../../../lib/lists.ts";
import { VERDICT_CUES, type VerdictCue } from "../../core/guess-accusation.ts";
import {
  cues,
  following,
  hasCue,
  type Lexicon,
  lexicon,
  type Mention,
  nicknames,
  partialNames,
  type Term,
} from "../../core/mentions.ts";
import type { Board, Reference } from "../board/board.ts";
import { playerNames, roomNames, suspectNames } from "./parse-move.ts";

type CardCue = "keep" | "discard" | "hold" | "hide" | "give" | "take" | "draw" | "all" | "cap";

type Cue = VerdictCue | CardCue | "ready" | "ask" | "yes" | "nothing" | "accomplice" | "adjourn";

export type Said = Mention<Cue>[];

const CUES = cues<Cue>({
  ready: "ready, readiness",
  ask: "ask, asking, about",
  take: "trade, trading, accept",
  draw: "draw, drawing",
  keep: "keep, keeping",
  discard: "discard, discarding",
  hold: "hold, holding, withhold",
  hide: "hide, hiding",
  accomplice: "accomplice",
  adjourn: "adjourn",
});

const LOOSE_CUES = cues<Cue>(
  {
    ready:
      "redy, begin, beginning, start, commence, let go, lets go, let play, all set, good to go, game on, deal me in, kick off, get going, fire away",
    ask: "inquire, enquire, question, inquiry, enquiry, know, request, anything on, try, go with",
    give: "give, giving, offer, offered, offering, pay, paying, payment, hand over, for, using, use, spend, return, gets, receive, have, part with",
    take: "take, taking, have that, have it, have them, have both, swap, exchange, buy, deal, sold, want, gimme, offers, proceeding",
    draw: "deck, pick up, hit me, top me up, top, add, cards",
    all: "all, both, each, everything, the lot, them",
    keep: "retain, hang on to, hold on to, save, conserve, staying, stay with me",
    discard: "drop, ditch, bin, chuck, toss, lose, throw away, throw out, get rid of",
    hold: "hold back, keep back",
    hide: "secret",
    cap: "cap, maximum, at most, no more than, in total, altogether",
    yes: "yes, yep, yeah, ok, okay, sure, fine, go ahead, go on then, please, pls",
    nothing:
      "nothing, none, decline, no thanks, no thank you, no thx, nah, nope, neither, either, leave it, sit this one out, skip, forgo, afford",
    accomplice: "helped, help, aided, assisted, abetted, together with, along with",
  },
  true,
);

/** Players' names come first, so give them only where a move names a player: one may be called Greg. */
export function lexiconOf(board: Board, players: readonly string[]): Lexicon<Cue> {
  const things: [string, Term<Cue>][] = [
    ...board.motives.map(({ name, number }): [string, Term<Cue>] => [name, { motive: number }]),
    ...board.weapons.map(({ name, number }): [string, Term<Cue>] => [name, { weapon: number }]),
  ];
  const seats = players.map((name, seat): [string, Term<Cue>] => [name, { seat }]);
  return lexicon<Cue>(
    [
      ...playerNames(players).map(([name, seat]) => [name, { seat }] as const),
      ...players.map((_, seat) => [`seat ${seat}`, { seat }] as const),
      ...suspectNames(board).map(([name, suspect]) => [name, { suspect }] as const),
      ...roomNames(board).map(([name, room]) => [name, { room }] as const),
      ...things,
      ...CUES,
      ...VERDICT_CUES,
      ...LOOSE_CUES,
      ...partialNames(things),
    ],
    "orders order persist clear value cap only new card cards with and the seat offer for nothing",
    [
      ...players.flatMap((name, seat) =>
        /\bbot\b/.test(name) ? ["bots", "computer"].map((word) => [word, { seat }] as const) : [],
      ),
      ...partialNames(seats),
      ...nicknames([...seats, ...board.suspects.map(({ initial, name }) => [name, { suspect: initial }] as const)]),
    ],
  );
}

export function after(said: Said, wanted: Cue[], ...until: Cue[]): Said {
  return said.filter((each) => hasCue([each], ...wanted)).flatMap((cue) => following(said, cue, ...until));
}

export function inSentencesWith(said: Said, ...wanted: Cue[]): Said {
  const sentences = said.filter((each) => hasCue([each], ...wanted)).map(({ sentence }) => sentence);
  return said.filter(({ sentence }) => sentences.includes(sentence));
}

export function referencesIn(said: Said): Reference[] {
  return distinct(said.flatMap(({ suspect, room }) => suspect ?? room ?? []));
}
