// A bot that counts the deck. It studies solved decks of a level, and learns how many cards of each kind tend to be about
// the killer, the accomplice, their motives and the weapon, and how many about anyone else. It then weighs the solutions
// that logic leaves open by how well the cards so far fit those counts. The model is a conditional logit.

import { motiveOf, weaponOf } from "../../../functions/games/walton/board/board.ts";
import { referencesOf } from "../../../functions/games/walton/board/clues.ts";
import { DECK_SIZE, pileOf, premisesOf } from "../../../functions/games/walton/cases/levels.ts";
import { countSolutions, sameSolution, solve } from "../../../functions/games/walton/cases/solver.ts";
import { count, distinct, range, sum } from "../../../functions/lib/lists.ts";
import { cardsToCertainty } from "./measures.ts";

/** It calls itself certain at these odds. */
const CERTAIN = 0.99;

/** With more solutions open than this it is never near certain, and weighing them would be slow. */
const MOST_SOLUTIONS = 40;
const POSITIONS_A_DECK = 16;
const STEP = 0.15;

/** How a card stands to a solution, with no names: "COMPANY killer other". */
function bearingOf(board, clue, solution) {
  const weapon = weaponOf(board, solution.weapon);
  const roles = { [solution.accomplice]: "accomplice", [solution.killer]: "killer", [weapon.room]: "weapon's room" };
  const about = referencesOf(board, clue).map((reference) => roles[reference] ?? "other");
  const pile = pileOf(clue.kind);
  if (clue.motive) {
    if (clue.motive === solution.motive) return `${pile} the motive`;
    if (clue.motive === solution.accompliceMotive) return `${pile} the accomplice's motive`;
    return `${pile} ${about[0]} ${motiveOf(board, clue.motive).type === motiveOf(board, solution.motive).type}`;
  }
  if (clue.weapon) {
    const { type, signs } = weaponOf(board, clue.weapon);
    return `${pile} ${about} ${type === weapon.type} ${signs.some((sign) => weapon.signs.includes(sign))}`;
  }
  return `${clue.kind} ${clue.kind === "COMPANY" ? about : about.toSorted()}`;
}

/** What would be true of these cards if this were the solution, as pairs of a name and an amount. */
function countsIn(board, cards, solution) {
  const tally = new Map([["TESTIMONY the motive", 0]]);
  for (const clue of cards) {
    const bearing = bearingOf(board, clue, solution);
    tally.set(bearing, (tally.get(bearing) ?? 0) + 1);
  }
  const real = [solution.motive, solution.accompliceMotive];
  const decoys = cards.filter(({ kind, motive }) => pileOf(kind) === "TESTIMONY" && !real.includes(motive));
  const sizes = distinct(decoys.map(({ motive }) => motive)).map((one) =>
    count(decoys, ({ motive }) => motive === one),
  );
  const helped = solution.accomplice !== null;
  const exact = [
    `helped ${helped}`,
    `decoys ${helped} ${sizes.length}`,
    `decoys' cards ${helped} ${decoys.length}`,
    `full decoys ${count(sizes, (size) => size === 3)}`,
    ...[...tally].map(([bearing, times]) => `${bearing} ${Math.min(times, 4)}`),
  ];
  // A card that has not turned up counts for more as the deck runs out.
  const lateness = -Math.log(1 - cards.length / (DECK_SIZE + 1));
  return [...exact.map((name) => [name, 1]), ...exact.map((name) => [`${name}, late`, lateness]), ...tally];
}

function positionAt(board, level, cards) {
  if (countSolutions(board, cards, premisesOf(level)) > MOST_SOLUTIONS) return [];
  return solve(board, cards, premisesOf(level)).map((solution) => ({
    solution,
    counts: countsIn(board, cards, solution),
  }));
}

function chancesIn(position, weights) {
  const scores = position.map(({ counts }) => sum(counts.map(([name, amount]) => amount * (weights.get(name) ?? 0))));
  const odds = scores.map((score) => Math.exp(score - Math.max(...scores)));
  const all = sum(odds);
  return odds.map((each) => each / all);
}

/** Learns its weights by AdaGrad, from positions part of the way through shuffles of these cases. */
export function studyDecks(board, level, cases, stream) {
  const [weights, squares] = [new Map(), new Map()];
  for (const { night, clues } of range(POSITIONS_A_DECK).flatMap(() => cases)) {
    const position = positionAt(board, level, stream.shuffle(clues).slice(0, 20 + stream.below(DECK_SIZE - 24)));
    if (position.length < 2) continue;
    const slopes = new Map();
    for (const [index, chance] of chancesIn(position, weights).entries()) {
      const error = Number(sameSolution(position[index].solution, night.solution)) - chance;
      for (const [name, amount] of position[index].counts) slopes.set(name, (slopes.get(name) ?? 0) + error * amount);
    }
    for (const [name, slope] of slopes) {
      squares.set(name, (squares.get(name) ?? 0.1) + slope ** 2);
      weights.set(name, (weights.get(name) ?? 0) + (STEP * slope) / Math.sqrt(squares.get(name)));
    }
  }
  return weights;
}

/**
 * Turns over a shuffle of each case. Gives the share of cards that the counter saves, beside a reader who waits for
 * proof, and the share of its answers that are wrong.
 */
export function counterGain(board, level, weights, cases, stream) {
  const runs = cases.map(({ night, clues }) => {
    const shuffled = stream.shuffle(clues);
    const proof = cardsToCertainty(board, level, shuffled);
    for (let read = 1; read < proof; read++) {
      const position = positionAt(board, level, shuffled.slice(0, read));
      const sure = position[chancesIn(position, weights).findIndex((chance) => chance >= CERTAIN)];
      if (sure) return { proof, read, wrong: !sameSolution(sure.solution, night.solution) };
    }
    return { proof, read: proof, wrong: false };
  });
  return {
    gain: 1 - sum(runs.map(({ read }) => read)) / sum(runs.map(({ proof }) => proof)),
    wrong: count(runs, ({ wrong }) => wrong) / runs.length,
  };
}
