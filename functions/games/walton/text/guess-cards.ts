// Finds the cards that a player describes without giving their numbers.

import { without } from "../../../lib/lists.ts";
import { joinWords, wordsOf } from "../../../lib/words.ts";
import type { Mention } from "../../core/mentions.ts";
import { bearsOn } from "../board/catalogue.ts";
import { CARDS_KEPT } from "../rules/variants.ts";
import { handIn, type SeenCard, type View } from "../rules/view.ts";
import type { Said } from "./lexicon.ts";

const ALL_BUT =
  /\b(?:everything|all|the lot)(?: \p{L}+){0,4}? (?:except|but|apart from|other than)(?: for)?(?: cards?)?((?:,? (?:and )?\d+)+)/giu;
const BEST =
  /\b(?:(?:three|3) )?(?:best|most valuable|highest|top)\b(?: (?:three|3))?(?: (?:cards|ones))?(?! (?:wishes|regards|guess|of|me)\b)/gi;
const DESCRIBED = /\b(?:the|my) ((?:[\p{L}']+ ){1,2})(?:card|one)\b/giu;

/** Rewrites "everything except 6", "my best three" and "the coroner card" as the numbers of cards in hand. */
export function withCardNumbers(text: string, view: View): string {
  const hand = handIn(view);
  const listed = (cards: SeenCard[]): string => `cards ${joinWords(cards.map(({ number }) => number))}`;
  return text
    .replace(ALL_BUT, (_, spared: string) =>
      listed(hand.filter(({ number }) => !wordsOf(spared).includes(`${number}`))),
    )
    .replace(BEST, (written) =>
      view.wanted === "TRADE"
        ? written
        : listed(hand.toSorted((one, other) => other.value - one.value).slice(0, CARDS_KEPT)),
    )
    .replace(DESCRIBED, (written, description: string) => {
      const words = without(wordsOf(description), ["s"]);
      const fitting = hand.filter((card) =>
        words.every((word) => word.length > 3 && wordsOf(card.text).includes(word)),
      );
      return fitting.length === 1 ? listed(fitting) : written;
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
