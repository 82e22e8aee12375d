import { count, distinct, range, sum, without } from "../../../lib/lists.ts";
import type { RandomStream } from "../../core/chance.ts";
import { type Reference, references } from "../board/board.ts";
import { allClues, bearsOn } from "../board/catalogue.ts";
import { CIRCUMSTANTIAL, type Clue, clueKey, referencesOf } from "../board/clues.ts";
import { PILES, pileOf, recipeFor } from "../cases/levels.ts";
import { sizeOf } from "../cases/solver.ts";
import { candidatesAfter, cluesOn, stillOpen } from "../notebook/knowledge.ts";
import { variantFor } from "../rules/variants.ts";
import { handIn, type SeenCard, type View } from "../rules/view.ts";
import { best, oddsIn } from "./odds.ts";

/** The base cost of an offer, in cards. Each matching card that has already been seen adds one. */
const USUAL_PRICE = 10;

/** A card that may be in the deck, and the share of the viewer's doubt that looking for it is expected to remove. */
interface Lead {
  references: Reference[];
  expectedGain: number;
}

/** The references that between them cover the most promising of the cards that the viewer has not seen. */
export function bestInquiry(view: View, stream: RandomStream): Reference[] {
  const all = stream.shuffle(references(view.board));
  const leads = leadsIn(view);
  const asked: Reference[] = [];
  for (const _ of range(variantFor(view.detectives.length).references)) {
    const fresh = leads.filter((lead) => !lead.references.some((reference) => asked.includes(reference)));
    // An offer is bought whole, so cards that have been seen before only add to the price.
    const alreadySeen = (reference: Reference) => count(view.cards, (card) => bearsOn(card, [reference]));
    const gainPerCost = (reference: Reference) =>
      sum(fresh.map((lead) => (lead.references.includes(reference) ? lead.expectedGain : 0))) /
      (USUAL_PRICE + alreadySeen(reference));
    asked.push(best(without(all, asked), gainPerCost));
  }
  return asked;
}

function leadsIn(view: View): Lead[] {
  const { board, rules, cards } = view;
  const { quota } = recipeFor(rules.version, rules.level);
  const known = cluesOn(cards);
  const seen = new Set(known.map(clueKey));
  const { weigh } = oddsIn(view);
  const open = stillOpen(view, known);
  const candidates = { ...candidatesAfter(view, known), killers: distinct(open.map(({ killer }) => killer)) };
  const circumstances = known.filter(({ kind }) => CIRCUMSTANTIAL.includes(kind));
  const doubt = weigh(open);

  return PILES.flatMap((pile) => {
    const inPile = ({ kind }: Clue) => pileOf(kind) === pile;
    const missing = quota[pile] - count(known, inPile);
    if (missing <= 0) return [];
    const unseen = allClues(board)
      .filter((clue) => inPile(clue) && !seen.has(clueKey(clue)))
      .map((clue) => ({ clue, truth: weigh(stillOpen(view, [...circumstances, clue], candidates)) / doubt }));
    const totalTruth = sum(unseen.map(({ truth }) => truth));
    return unseen
      .filter(({ truth }) => truth > 0)
      .map(({ clue, truth }) => ({
        references: referencesOf(board, clue),
        expectedGain: Math.min(1, (missing * truth) / totalTruth) * (1 - truth),
      }));
  });
}

/** A few cards in hand, without which a rival who had seen all the viewer's others would be furthest from certain. */
export function cardsToWithhold(view: View, most: number): SeenCard[] {
  const hand = handIn(view);
  const doubtWithout = (hidden: SeenCard[]) =>
    sum(stillOpen({ ...view, screen: null }, cluesOn(without(view.cards, hidden))).map(sizeOf));
  const hidden: SeenCard[] = [];
  for (const _ of range(Math.min(most, hand.length))) {
    hidden.push(best(without(hand, hidden), (card) => doubtWithout([...hidden, card])));
  }
  return hidden;
}
