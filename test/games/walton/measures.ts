import { initials, roomNames, scene, weaponOf } from "../../../functions/games/walton/board/board.ts";
import { motivesLeft, referencesOf, weaponsLeft } from "../../../functions/games/walton/board/clues.ts";
import { premisesOf } from "../../../functions/games/walton/cases/levels.ts";
import { allCandidates, countSolutions, theories } from "../../../functions/games/walton/cases/solver.ts";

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

/** How many wrong suspects, motives and weapons no card rules out by itself, so that cards must be put together. */
export function indirectSteps(board, level, clues) {
  const company = clues.filter(({ kind }) => kind === "COMPANY");
  const killersAfter = company.map((clue) =>
    theories(board, [clue], allCandidates(board, premisesOf(level))).map(({ killer }) => killer),
  );
  const suspects = initials(board).filter((suspect) => killersAfter.every((killers) => killers.includes(suspect)));
  const motives = motivesLeft(board, clues).filter(({ suspect }) => suspects.includes(suspect));
  return suspects.length + motives.length + weaponsLeft(board, clues).length - 3;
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
