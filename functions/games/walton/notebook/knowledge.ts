import { weaponOf } from "../board/board.ts";
import { type Clue, motivesLeft, weaponsLeft } from "../board/clues.ts";
import { premisesOf } from "../cases/levels.ts";
import {
  allCandidates,
  type Candidates,
  type Solution,
  sameSolution,
  solutionsOf,
  type Theory,
  theories,
} from "../cases/solver.ts";
import type { SeenCard, View } from "../rules/view.ts";

export function cluesOn(cards: readonly SeenCard[]): Clue[] {
  return cards.map(({ meaning }) => meaning);
}

/** The answers that none of these clues strikes out by itself. */
export function candidatesAfter({ board, rules }: View, clues: readonly Clue[]): Candidates {
  const whole = allCandidates(board, premisesOf(rules.level));
  return { ...whole, motives: motivesLeft(board, clues), weapons: weaponsLeft(board, clues) };
}

/** What these clues and the viewer's own wrong accusations leave open. */
export function stillOpen(
  view: View,
  clues: readonly Clue[],
  candidates: Candidates = allCandidates(view.board, premisesOf(view.rules.level)),
): Theory[] {
  const { board, screen } = view;
  const failures = screen?.failures ?? [];

  const narrowedTo = (theory: Theory, { motive, accompliceMotive, weapon }: Solution): Theory => ({
    ...theory,
    motives: [motive],
    accompliceMotives: [accompliceMotive],
    weapons: [weapon],
    paths: theory.paths.filter((path) => path.includes(weaponOf(board, weapon).room)),
  });

  const open = theories(board, clues, candidates);
  if (failures.length === 0) return open;
  // A theory stands for every combination of its lists, so it must be split up to leave one solution out.
  return open.flatMap((theory) => {
    const tried = failures.filter(
      ({ killer, accomplice }) => killer === theory.killer && accomplice === theory.accomplice,
    );
    if (tried.length === 0) return theory;
    return solutionsOf(theory)
      .filter((solution) => !tried.some((failure) => sameSolution(failure, solution)))
      .map((solution) => narrowedTo(theory, solution));
  });
}
