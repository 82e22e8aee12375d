// Finds the cards that a player describes without giving their numbers.

import { without } from "../../../lib/lists.ts";
import { CARDINALS, joinWords, wordsOf } from "../../../lib/words.ts";
import type { Mention } from "../../core/mentions.ts";
import { nameOf } from "../board/board.ts";
import { bearsOn } from "../board/catalogue.ts";
import { CARDS_KEPT } from "../rules/variants.ts";
import { handIn, type SeenCard, type View } from "../rules/view.ts";
import type { Said } from "./lexicon.ts";

const ALL_BUT =
  /\b(?:everything|all|the lot)(?: \p{L}+){0,4}? (?:except|but|apart from|other than)(?: for)?(?: cards?)?((?:,? (?:and )?\d+)+)/giu;
const BEST =
  /\b(?:(?:three|3) )?(?:best|most valuable|highest|top)\b(?: (?:three|3))?(?: (?:cards|ones))?(?! (?:wishes|regards|guess|of|me)\b)/gi;
const WHOLE_HAND = /\b(?:my (?:whole|entire) hand|all (?:\w+ )?(?:of )?my cards|everything (?:i have|in my hand))/gi;
const RANGE = /\b(?<=cards )(\d+) ?(?:to|-|–|through) ?(\d+)\b/gi;
const WORTH = /\b(?:everything|all|the (?:\w+ )?(?:cards|ones)) worth (\d)\b/gi;
const CHEAPEST = /\b(two|three|four|[2-4]) (?:cheapest|lowest)(?: cards| ones)?/gi;
const DESCRIBED = /\b(?:the|my) (?:(?:two|three|four|\d) )?((?:(?!the |my |and )[\p{L}']+ ){1,2})(?:card|one)(s?)\b/giu;

/** Rewrites "everything except 6", "my best three" and "the coroner card" as the numbers of cards in hand. */
export function withCardNumbers(text: string, view: View): string {
  const hand = handIn(view);
  const byValue = hand.toSorted((one, other) => other.value - one.value);
  const listed = (cards: SeenCard[]): string => `cards ${joinWords(cards.map(({ number }) => number))}`;
  const where = (isWanted: (card: SeenCard) => boolean): string => listed(hand.filter(isWanted));
  return text
    .replace(ALL_BUT, (_, spared: string) => where(({ number }) => !wordsOf(spared).includes(`${number}`)))
    .replace(WHOLE_HAND, (written) => (view.wanted === "TRADE" ? listed(hand) : written))
    .replace(RANGE, (_, from: string, to: string) =>
      where(({ number }) => number >= Number(from) && number <= Number(to)),
    )
    .replace(WORTH, (_, worth: string) => where(({ value }) => value === Number(worth)))
    .replace(CHEAPEST, (_, count: string) =>
      listed(byValue.slice(-(Number(count) || CARDINALS.indexOf(count.toLowerCase()) + 1))),
    )
    .replace(BEST, (written) => (view.wanted === "TRADE" ? written : listed(byValue.slice(0, CARDS_KEPT))))
    .replace(DESCRIBED, (written, description: string, plural: string) => {
      const words = without(wordsOf(description), ["s"]);
      const has = (about: string): boolean => words.every((word) => word.length > 3 && wordsOf(about).includes(word));
      const byReference = hand.filter(({ references }) =>
        has(references.map((each) => nameOf(view.board, each)).join(" ")),
      );
      const fitting =
        words[0] === "first"
          ? hand.slice(0, 1)
          : byReference.length > 0
            ? byReference
            : hand.filter((card) => has(card.text));
      return fitting.length === 1 || (plural && fitting.length > 1) ? listed(fitting) : written;
    });
}

/** The cards in hand that are named by number, or failing that by what they are about. */
export function cardsIn(said: Said, view: View): Said {
  const numbered = said.filter(({ number }) => number !== undefined);
  const described = said.flatMap((mention) =>
    handIn(view)
      .filter((card) => isAbout(card, mention))
      .map(({ number }) => ({ ...mention, number })),
  );
  return numbered.length > 0 ? numbered : described;
}

function isAbout(card: SeenCard, { suspect, room, motive, weapon }: Mention): boolean {
  const { meaning } = card;
  const isNamed =
    ("motive" in meaning && meaning.motive === motive) || ("weapon" in meaning && meaning.weapon === weapon);
  return isNamed || bearsOn(card, [suspect ?? room ?? ""]);
}
