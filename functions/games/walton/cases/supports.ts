// Which motives have testimonies and evidence: the crime's, an accomplice's, and decoys.

import { assertDefined, distinct, without } from "../../../lib/lists.ts";
import type { RandomStream } from "../../core/chance.ts";
import { type Board, type Initial, initials, type Motive, motiveOf, motiveTypes } from "../board/board.ts";
import type { ClueOf } from "../board/clues.ts";
import type { Recipe } from "./levels.ts";
import type { Solution } from "./solver.ts";

type Support = ClueOf<"TESTIMONY" | "EVIDENCE">;

export interface Supports {
  /** The testimonies that were given and the evidence that turned up. */
  supports: Support[];
  /** The supported motives that the police leave standing. */
  standing?: number[];
}

/** The most cards that support each motive but the crime's, until the deck has its nine. */
const SUPPORTS_OF_A_DECOY = { full: 3, partial: 2 };

/** As in the printed decks. */
export const FULL_DECOYS_PER_CENT = 46;

/** The crime's motive and the next two. */
const STANDING_MOTIVES = 3;

export function drawSupports(board: Board, recipe: Recipe, solution: Solution, stream: RandomStream): Supports {
  const { version, quota } = recipe;
  if (version === 1) return { supports: supportsOfVersion1(board, solution, stream).slice(0, quota.TESTIMONY) };

  const motives = byPlausibility(board, recipe, solution, stream);
  const most = SUPPORTS_OF_A_DECOY[stream.below(100) < FULL_DECOYS_PER_CENT ? "full" : "partial"];
  const supports = motives
    .slice(0, STANDING_MOTIVES + 1)
    .flatMap((motive, rank) => stream.shuffle(supportsOf(motive, solution)).slice(0, rank === 0 ? undefined : most));
  // Nothing but a dismissal could tell a culprit's real motive from another of theirs.
  const standing = motives
    .slice(0, STANDING_MOTIVES)
    .filter(({ suspect }) => suspect !== solution.killer && suspect !== solution.accomplice);
  return { supports: supports.slice(0, quota.TESTIMONY), standing: standing.map(({ number }) => number) };
}

/**
 * The crime's motive, any accomplice's, and then decoys. The police leave one or two types of motive open, and
 * the decoys are of those as far as they go: one that a single card swept away with its type would fool nobody.
 */
function byPlausibility(board: Board, { quota }: Recipe, solution: Solution, stream: RandomStream): Motive[] {
  const real = realMotives(board, solution);
  const types = distinct([...real.map(({ type }) => type), ...stream.shuffle(motiveTypes(board))]);
  const open = types.slice(0, types.length - quota.MOTIVE_TYPE_DISMISSED);
  const others = stream.shuffle(without(board.motives, real));
  const likely = others.filter(({ type }) => open.includes(type));
  return distinct([...real, ...likely, ...others]);
}

function realMotives(board: Board, { motive, accompliceMotive }: Solution): Motive[] {
  return (accompliceMotive === null ? [motive] : [motive, accompliceMotive]).map((number) => motiveOf(board, number));
}

/** The killer and the accomplice do not testify against each other. */
function supportsOf(motive: Motive, { killer, accomplice }: Solution, silent?: Initial): Support[] {
  const culprits = [killer, accomplice];
  const speakers = motive.witnesses.filter(
    (witness) => witness !== silent && !(culprits.includes(motive.suspect) && culprits.includes(witness)),
  );
  const testimonies = speakers.map((witness): Support => ({ kind: "TESTIMONY", motive: motive.number, witness }));
  return [...testimonies, { kind: "EVIDENCE", motive: motive.number }];
}

/** In the order in which a deck must have them: a perfect decoy's, the crime's, the accomplice's, others. */
function supportsOfVersion1(board: Board, solution: Solution, stream: RandomStream): Support[] {
  const shuffled = (motive: Motive, silent?: Initial) => stream.shuffle(supportsOf(motive, solution, silent));
  const real = realMotives(board, solution);
  const others = stream.shuffle(without(board.motives, real));
  const perfect = assertDefined(others.find((motive) => supportsOf(motive, solution).length === 3));
  return [
    ...[perfect, ...real].flatMap((motive) => shuffled(motive)),
    // Other decoys lose a witness now and then, or the killer's silence would mark the accomplice's motive.
    ...without(others, [perfect]).flatMap((motive) => shuffled(motive, stream.pick(initials(board)))),
  ];
}
