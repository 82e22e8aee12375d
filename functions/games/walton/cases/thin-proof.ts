// A deck taken at random clears each decoy several times over, and early. Its last doubt is then over some motive that
// nothing supports, which a player who counts can ignore. So version 2 clears the decoys by one proof alone.

import { assertDefined, distinct, without } from "../../../lib/lists.ts";
import { weaponOf } from "../board/board.ts";
import { CIRCUMSTANTIAL, type Clue, motivesLeft, ofKind, referencesOf, weaponsLeft } from "../board/clues.ts";
import { type DeckRequest, type Draft, FEWEST_MENTIONS, faultsOf, mentionsIn } from "./draft-deck.ts";
import { type Pile, pileOf, premisesOf } from "./levels.ts";
import { allCandidates, type Solution, sizeOf, theories } from "./solver.ts";

/** A night yields about a hundred sightings, and each one that a proof may use costs a solve. */
const MOST_OF_A_PILE = 20;

/** Whether these circumstances leave more than one solution, beside the rest of a deck. */
type LeavesDoubt = (circumstances: Clue[]) => boolean;

/**
 * Chooses the draft's circumstances afresh: a proof of the level's sort with no card to spare, and then cards that
 * cannot stand in for the level's number of its cards. Nothing, if the night has no proof that fits the make-up.
 */
export function withThinProof(request: DeckRequest, draft: Draft, solution: Solution): Draft | undefined {
  const { board, quota, stream } = request;
  const truths = [...draft.deck, ...draft.spares];
  const circumstances = circumstancesIn(truths);
  const rest = without(draft.deck, circumstances);
  const leavesDoubt = doubtBeside(request, rest);
  const proof = proofAmong(request, circumstances, solution, leavesDoubt);
  if (!proof) return undefined;

  const chosen = [...proof];
  let essential = stream.shuffle(proof).slice(0, request.essentialCards);
  const essentialBeside = (added: Clue) => essential.filter((each) => leavesDoubt([...without(chosen, [each]), added]));

  function mostWanted(cards: Clue[]): Clue {
    const mentions = mentionsIn(board, [...rest, ...chosen]);
    const isNeeded = (card: Clue) => referencesOf(board, card).some((each) => mentions(each) < FEWEST_MENTIONS);
    return assertDefined(cards.find(isNeeded) ?? cards[0]);
  }

  for (const pile of pilesOf(circumstances)) {
    const room = () => quota[pile] - inPile(chosen, pile).length;
    const others = without(inPile(circumstances, pile), chosen);
    for (let untried = others; room() > 0 && untried.length > 0; ) {
      const card = mostWanted(untried);
      if (essentialBeside(card).length === essential.length) chosen.push(card);
      untried = without(untried, [card]);
    }
    // The make-up comes first, so a pile that is still short takes cards that make the case easier.
    for (const card of without(others, chosen).slice(0, Math.max(room(), 0))) {
      essential = essentialBeside(card);
      chosen.push(card);
    }
    if (room() !== 0) return undefined;
  }
  const deck = [...rest, ...chosen];
  const thinned = { deck, spares: without(truths, deck) };
  return faultsOf(request, thinned) === 0 ? thinned : undefined;
}

/** The circumstances that the case cannot be solved without. */
export function essentialCircumstances(request: DeckRequest, deck: Clue[]): Clue[] {
  const [circumstances, leavesDoubt] = [circumstancesIn(deck), doubtBeside(request, deck)];
  return circumstances.filter((card) => leavesDoubt(without(circumstances, [card])));
}

/** Drops every card that the proof can do without, the least favoured first. */
function proofAmong(
  { board, stream, proofRestsOn }: DeckRequest,
  circumstances: Clue[],
  { weapon }: Solution,
  leavesDoubt: LeavesDoubt,
): Clue[] | undefined {
  const pool = pilesOf(circumstances).flatMap((pile) => inPile(circumstances, pile).slice(0, MOST_OF_A_PILE));
  if (leavesDoubt(pool)) return undefined;
  // A sighting where the weapon lay clears four suspects at once, and would be the whole proof.
  const isShortcut = (card: Clue) => card.kind === "SIGHTING" && card.room === weaponOf(board, weapon).room;
  const favour = (card: Clue) => (isShortcut(card) ? -2 : proofRestsOn.indexOf(pileOf(card.kind)));
  return stream
    .shuffle(pool)
    .toSorted((one, other) => favour(one) - favour(other))
    .reduce((needed, card) => (leavesDoubt(without(needed, [card])) ? needed : without(needed, [card])), pool);
}

/** The alibis, routes and clearances, which rule things out only when they are put together. */
function circumstancesIn(cards: readonly Clue[]): Clue[] {
  return cards.filter(({ kind }) => CIRCUMSTANTIAL.includes(kind) && kind !== "TESTIMONY");
}

function doubtBeside({ board, level }: DeckRequest, deck: Clue[]): LeavesDoubt {
  const whole = allCandidates(board, premisesOf(level));
  const candidates = { ...whole, motives: motivesLeft(board, deck), weapons: weaponsLeft(board, deck) };
  const testimonies = ofKind(deck, "TESTIMONY");
  return (circumstances) => {
    const open = theories(board, [...testimonies, ...circumstances], candidates);
    return open.length > 1 || open.some((theory) => sizeOf(theory) > 1);
  };
}

function pilesOf(cards: readonly Clue[]): Pile[] {
  return distinct(cards.map(({ kind }) => pileOf(kind)));
}

function inPile(cards: readonly Clue[], pile: Pile): Clue[] {
  return cards.filter(({ kind }) => pileOf(kind) === pile);
}
