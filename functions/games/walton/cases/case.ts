import { range, sum, without } from "../../../lib/lists.ts";
import type { Chance } from "../../core/chance.ts";
import { UnplayableBox } from "../../core/game.ts";
import { type Board, weaponOf } from "../board/board.ts";
import { allClues } from "../board/catalogue.ts";
import { type Clue, referencesOf } from "../board/clues.ts";
import { type DeckRequest, type Draft, draftDeck, faultsOf, type Mentions, mentionsIn, swap } from "./draft-deck.ts";
import { premisesOf, type Recipe, type RulesVersion } from "./levels.ts";
import { drawNight, drawSolution, type Night } from "./night.ts";
import { countSolutions, type Solution } from "./solver.ts";
import { essentialCircumstances, withThinProof } from "./thin-proof.ts";

export interface Case {
  night: Night;
  /** In the catalogue's order. Together they leave only the night's solution. */
  clues: Clue[];
}

const CANDIDATES: Record<RulesVersion, number> = { 1: 3, 2: 5 };
const NIGHTS_TO_PROVE = 1000;
const SWAPS_TO_PROVE = 60;
const SWAPS_TO_DISGUISE = 70;

/**
 * Draws a solution, then a night that ends in it, then the level's number of each kind of card from that night, such
 * that one solution is left and every reference is on two cards or more. Of several such decks it keeps the one nearest
 * to the level's number of indispensable cards.
 *
 * The same chance and recipe give the same case, whatever the table and however it is shuffled.
 */
export function drawCase(board: Board, recipe: Recipe, chance: Chance): Case {
  const { version, level, essentialCards } = recipe;
  const stream = chance(`case/${level}`);
  const request = { ...recipe, board, stream };
  // Drawn once and kept, so that a solution is no rarer for being hard to build a deck around.
  const solution = drawSolution(board, level, stream);
  const usual = mentionsOnAnotherNight(request);

  const candidates = range(CANDIDATES[version]).map(() => {
    const { night, draft: proved } = provableNight(request, solution);
    // Version 1's disguise changes which cards are essential, so it must come before they are counted.
    const draft = version === 1 ? disguise(request, proved, solution, usual, []) : proved;
    const essential = (version === 1 ? essentialCardsIn : essentialCircumstances)(request, draft.deck);
    return { night, draft, essential, distance: Math.abs(essential.length - essentialCards) };
  });
  const { night, draft, essential } = candidates.reduce((best, next) => (next.distance < best.distance ? next : best));
  const { deck } = version === 1 ? draft : disguise(request, draft, solution, usual, essential);
  return { night, clues: allClues(board).filter((clue) => deck.includes(clue)) };
}

/** On the standard board every solution has one at every level, which the benchmark shows by finding them all. */
export function provableNight(request: DeckRequest, solution: Solution): { night: Night; draft: Draft } {
  for (let nights = 0; nights < NIGHTS_TO_PROVE; nights++) {
    const night = drawNight(request.board, request, solution, request.stream);
    const first = draftDeck(request, night);
    const draft = request.version === 1 ? prove(request, first) : withThinProof(request, first, solution);
    if (draft) return { night, draft };
  }
  const crime = `motive ${solution.motive} with weapon ${solution.weapon}`;
  // A board that has been altered can be sound, and yet have a solution that no deck singles out.
  throw new UnplayableBox(`On this board, no deck could be found that proves ${crime} at the level ${request.level}.`);
}

/** Those of these cards that the deck cannot be solved without. */
function essentialCardsIn({ board, level }: DeckRequest, deck: Clue[], cards = deck): Clue[] {
  return cards.filter((clue) => countSolutions(board, without(deck, [clue]), premisesOf(level)) > 1);
}

/** Swaps cards until the deck has no fault. Some nights cannot be proved, and are given up. */
function prove(request: DeckRequest, first: Draft): Draft | undefined {
  const { stream } = request;
  let [draft, faults] = [first, faultsOf(request, first)];
  for (let swaps = 0; faults > 0 && swaps < SWAPS_TO_PROVE; swaps++) {
    const trial = swap(draft, stream.pick(draft.deck), stream);
    const trialFaults = trial === draft ? faults : faultsOf(request, trial);
    if (trialFaults <= faults) [draft, faults] = [trial, trialFaults];
  }
  return faults === 0 ? draft : undefined;
}

/**
 * True cards tend to mention the killer often and the weapon's room seldom, which a player could notice without reading
 * any. This swaps cards until they are mentioned about as often as on an unrelated night, and leaves the essential
 * cards so.
 */
function disguise(
  request: DeckRequest,
  first: Draft,
  { killer, accomplice, weapon }: Solution,
  usual: Mentions,
  essential: Clue[],
): Draft {
  const { board, stream } = request;
  const guilty = [killer, accomplice ?? [], weaponOf(board, weapon).room].flat();

  function biasesOf({ deck }: Draft): { reference: string; excess: number }[] {
    const mentions = mentionsIn(board, deck);
    const gaps = guilty.map((reference) => ({ reference, excess: mentions(reference) - usual(reference) }));
    return gaps.filter(({ excess }) => excess !== 0);
  }
  const totalBias = (biases: { excess: number }[]) => sum(biases.map(({ excess }) => Math.abs(excess)));

  const isSound = (trial: Draft) =>
    faultsOf(request, trial) === 0 && essentialCardsIn(request, trial.deck, essential).length === essential.length;

  let [draft, biases] = [first, biasesOf(first)];
  for (let swaps = 0; biases.length > 0 && swaps < SWAPS_TO_DISGUISE; swaps++) {
    const { reference, excess } = stream.pick(biases);
    const side = excess > 0 ? draft.deck : draft.spares;
    const movable = side.filter((clue) => referencesOf(board, clue).includes(reference));
    const trial = movable.length > 0 ? swap(draft, stream.pick(movable), stream) : draft;
    const trialBiases = biasesOf(trial);
    if (totalBias(trialBiases) < totalBias(biases) && isSound(trial)) [draft, biases] = [trial, trialBiases];
  }
  return draft;
}

function mentionsOnAnotherNight(request: DeckRequest): Mentions {
  const { board, level, stream } = request;
  const night = drawNight(board, request, drawSolution(board, level, stream), stream);
  return mentionsIn(board, draftDeck(request, night).deck);
}
