import { initials, motiveOf, roomNames, scene, weaponOf } from "../../../functions/games/walton/board/board.ts";
import { KINDS, referencesOf } from "../../../functions/games/walton/board/clues.ts";
import { premisesOf } from "../../../functions/games/walton/cases/levels.ts";
import { countSolutions } from "../../../functions/games/walton/cases/solver.ts";

/** How many cards must be turned over, from the top, before one solution is left. */
export function cardsToCertainty(board, level, shuffled) {
  let [tooFew, enough] = [0, shuffled.length];
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >> 1;
    if (countSolutions(board, shuffled.slice(0, middle), premisesOf(level)) === 1) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

/** How many cards the case cannot be solved without, and whether it needs any route at all. */
export function reasoningIn(board, level, clues) {
  const needs = (isLeftOut) =>
    countSolutions(
      board,
      clues.filter((clue) => !isLeftOut(clue)),
      premisesOf(level),
    ) > 1;
  return {
    essential: clues.filter((card) => needs((clue) => clue === card)).length,
    needsRoutes: needs(({ kind }) => KINDS[kind].family === "OPPORTUNITY"),
  };
}

/** How many motives besides the crime's have both testimonies and their evidence. */
export function fullDecoys({ night, clues }) {
  const supported = clues.filter(({ kind }) => kind === "TESTIMONY" || kind === "EVIDENCE").map(({ motive }) => motive);
  const isFull = (motive) =>
    motive !== night.solution.motive && supported.filter((each) => each === motive).length === 3;
  return new Set(supported.filter(isFull)).size;
}

/** The share of a deck's testimonies that are against the killer. */
export function shareAgainstKiller(board, { night, clues }) {
  const accused = clues.filter(({ kind }) => kind === "TESTIMONY").map(({ motive }) => motiveOf(board, motive).suspect);
  return accused.filter((suspect) => suspect === night.solution.killer).length / accused.length;
}

/**
 * How well someone does who cannot read the cards and only counts their references: the chance of naming the killer,
 * and the weapon's room, by taking the most or the least mentioned. Ties are shared.
 */
export function blindGuesses(board, { night, clues }) {
  const mentions = clues.flatMap((clue) => referencesOf(board, clue));
  const times = (reference) => mentions.filter((each) => each === reference).length;
  function hit(candidates, truth, extreme) {
    const best = extreme(...candidates.map(times));
    return times(truth) === best ? 1 / candidates.filter((each) => times(each) === best).length : 0;
  }
  const rooms = roomNames(board).filter((room) => room !== scene(board));
  const { killer, weapon } = night.solution;
  return {
    loudestSuspect: hit(initials(board), killer, Math.max),
    quietestSuspect: hit(initials(board), killer, Math.min),
    loudestRoom: hit(rooms, weaponOf(board, weapon).room, Math.max),
    quietestRoom: hit(rooms, weaponOf(board, weapon).room, Math.min),
  };
}

/**
 * How often the table has to wait for the post. Everyone who is awaited at once is one hand-off, and each of them
 * makes every move that they can before the next.
 */
export function handOffs(table, done) {
  let waits = 0;
  for (; !done() && !table.outcome(); waits++) {
    for (const seat of table.waiting()) {
      while (!done() && table.prompt(seat)) table.play(seat, table.prompt(seat).example);
    }
  }
  return waits;
}

export const HAND_OFFS_ALLOWED = {
  STANDING: (seats) => seats + 1,
  PARALLEL: (seats) => 3 * seats + 1,
  IN_TURN: (seats) => seats * (seats + 1) + 3,
};
