import type { Seat } from "../../../games/core/game.ts";
import { isRefusal } from "../../../games/core/refusal.ts";
import { wordsOf } from "../../../lib/words.ts";
import { type LoadedMatch, viewOf } from "../../../matches/model/match.ts";
import { CLAIM, RESIGN } from "../../../matches/play/move-text.ts";
import { type Grammar, isFreeText } from "./find-moves.ts";
import { isPleasantry } from "./prose.ts";

/** Moves in every game, which its own grammar does not know. */
const TABLE_MOVES: string[] = [RESIGN, CLAIM];
const NONSENSE = "zqxj";
const LONGEST_VERB = 20;
/** A shorter word on a line of its own may be a name: "Drew" is no slip for "draw". */
const SHORTEST_LONE_SLIP = 6;

/** Made from the seat's view alone, so that what is taken for a move says nothing of any secret. */
export function grammarOf(loaded: LoadedMatch, seat: Seat): Grammar {
  const view = viewOf(loaded, seat);

  function complaintAbout(text: string): string | undefined {
    if (TABLE_MOVES.includes(wordsOf(text).join(" "))) return undefined;
    if (!view) return "";
    const move = loaded.game.parseMove(text, view);
    return isRefusal(move) ? move.detail.replace(/found ".*"/, "") : undefined;
  }

  // A game turns down every word that is none of its verbs with the same sentence, which lists them.
  const noVerb = complaintAbout(NONSENSE) ?? "";
  const isVerb = (word: string): boolean => complaintAbout(word) !== noVerb;
  const verbs = wordsOf(noVerb).filter(isVerb);
  const reads = (text: string): boolean => complaintAbout(text) === undefined;

  /** Passed over as prose, "rerol 1" would let the move after it be played on the old dice. */
  const isMisspelt = (word: string, rest: string): boolean =>
    verbs.some(
      (verb) =>
        (/\w/.test(rest) || verb.length >= SHORTEST_LONE_SLIP) &&
        areOneSlipApart(word.toLowerCase(), verb) &&
        reads(verb + rest) &&
        !isFreeText(verb + rest, { reads }),
    );

  return {
    reads,
    opens(line) {
      const [word] = /^\p{L}+/u.exec(line) ?? [];
      if (word === undefined || word.length > LONGEST_VERB || isPleasantry(line)) return false;
      return isVerb(word) || reads(line) || isMisspelt(word, line.slice(word.length));
    },
  };
}

/** Words that are the same once each has lost a letter at most. */
function areOneSlipApart(one: string, other: string): boolean {
  const shortened = (word: string): string[] => [
    word,
    ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1)),
  ];
  return shortened(one).some((word) => shortened(other).includes(word));
}
