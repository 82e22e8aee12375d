// node scripts/run.js test/benchmarks/walton.ts

import { cpus } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { chanceFrom } from "../../functions/games/core/chance.ts";
import { drawCase, provableNight } from "../../functions/games/walton/cases/case.ts";
import { LEVELS, premisesOf, recipeFor } from "../../functions/games/walton/cases/levels.ts";
import { solve } from "../../functions/games/walton/cases/solver.ts";
import { walton } from "../../functions/games/walton/index.ts";
import { count, range } from "../../functions/lib/lists.ts";
import { bruteForce } from "../games/walton/brute-force.ts";
import {
  blindGuesses,
  cardsToCertainty,
  fullDecoys,
  HAND_OFFS_ALLOWED,
  handOffs,
  reasoningIn,
  shareAgainstKiller,
} from "../games/walton/measures.ts";
import { mean, median, percentile } from "../support/statistics.ts";
import { boxOf, sitDown } from "../support/table.ts";
import { timed } from "./stopwatch.ts";
import { demand } from "./targets.ts";

const CASES = 1000;
const SHUFFLES = 5;
const ROUNDS = 10;
const { board } = boxOf(walton);

const rounded = (number, places = 1) => Number(number.toFixed(places));
const rising = (figures) => figures.slice(1).every((figure, index) => figure > figures[index]);

function trial(level, seed) {
  const chance = chanceFrom(`benchmark ${seed}`);
  const [drawn, { wall: drawMs }] = timed(() => drawCase(board, recipeFor(walton.version, level), chance));
  const { night, clues } = drawn;
  const premises = premisesOf(level);
  const shuffles = range(SHUFFLES).map((index) => chance(`shuffle/${index}`).shuffle(clues));
  // Any number of cards from none to all, since few cards leave the most solutions to list.
  const [, { wall: solveMs }] = timed(() => solve(board, shuffles[0].slice(0, seed % 71), premises));
  const answers = [solve(board, clues, premises), bruteForce(clues, premises)];
  return {
    drawMs,
    solveMs,
    proved: clues.length === 70 && answers.every((answer) => isDeepStrictEqual(answer, [night.solution])),
    helped: night.solution.accomplice !== null,
    certainty: shuffles.map((shuffled) => cardsToCertainty(board, level, shuffled)),
    ...reasoningIn(board, level, clues),
    fullDecoy: fullDecoys(drawn) > 0,
    againstKiller: shareAgainstKiller(board, drawn),
    ...blindGuesses(board, drawn),
  };
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}; ${CASES} cases a level.`);

const levels = {};
const blind = {};
for (const level of LEVELS) {
  const trials = range(CASES).map((seed) => trial(level, seed));
  const all = (figure) => trials.flatMap((each) => each[figure]);
  levels[level] = {
    proved: count(all("proved"), Boolean),
    accomplices: count(all("helped"), Boolean),
    "draw ms": rounded(median(all("drawMs"))),
    "draw p99": rounded(percentile(all("drawMs"), 0.99)),
    "solve ms": rounded(median(all("solveMs")), 2),
    "solve p99": rounded(percentile(all("solveMs"), 0.99), 2),
    certainty: median(all("certainty")),
    essential: rounded(mean(all("essential"))),
    "need routes": count(all("needsRoutes"), Boolean),
    "full decoy": count(all("fullDecoy"), Boolean),
    "testimony on killer %": rounded(100 * mean(all("againstKiller")), 0),
  };
  const ways = ["loudestSuspect", "quietestSuspect", "loudestRoom", "quietestRoom"];
  blind[level] = Object.fromEntries(ways.map((way) => [way, rounded(100 * mean(all(way)), 0)]));

  demand(levels[level].proved === CASES, `${level}: every case has exactly one solution`);
  demand(levels[level]["draw ms"] < 50, `${level}: a case is drawn in under 50 ms at the median`);
  demand(levels[level]["draw p99"] < 250, `${level}: a case is drawn in under 250 ms at the 99th percentile`);
  demand(levels[level]["solve p99"] < 5, `${level}: a solve takes under 5 ms`);
}
console.table(levels);
demand(rising(LEVELS.map((level) => levels[level].certainty)), "the median cards to certainty rises with each level");
demand(rising(LEVELS.map((level) => levels[level].essential)), "the essential cards rise with each level");

console.log(
  "Per cent right by counting references alone. Pure chance is 17 for the killer and 11 for the weapon's room.",
);
console.table(blind);

const searches = LEVELS.flatMap((level) => {
  const commission = { ...recipeFor(walton.version, level), board, stream: chanceFrom("every solution")(level) };
  return solve(board, [], premisesOf(level)).map(
    (solution) => timed(() => provableNight(commission, solution))[1].wall,
  );
});
console.log(
  `A deck was proved for all ${searches.length} pairs of level and solution, the slowest in ${rounded(Math.max(...searches), 0)} ms.`,
);

console.log(`Hand-offs in the worst of ${ROUNDS} rounds, and the most allowed, by seats.`);
const waits = {};
for (const [offers, allowed] of Object.entries(HAND_OFFS_ALLOWED)) {
  waits[offers] = {};
  for (const seats of [2, 3, 4, 5, 6, 7, 8]) {
    const table = sitDown(walton, { seats, options: { offers } });
    const [setUp, ...rounds] = range(ROUNDS + 1).map((round) => handOffs(table, () => table.state().round > round));
    waits[offers][seats] = `${Math.max(...rounds)} of ${allowed(seats)}`;
    demand(setUp <= 1 && Math.max(...rounds) <= allowed(seats), `${offers}: hand-offs for ${seats}`);
  }
}
console.table(waits);
