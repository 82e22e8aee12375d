// node scripts/run.js test/benchmarks/walton-counting.ts [CASES] [VERSION ...]

import { chanceFrom } from "../../functions/games/core/chance.ts";
import { drawCase } from "../../functions/games/walton/cases/case.ts";
import { LEVELS, recipeFor } from "../../functions/games/walton/cases/levels.ts";
import { walton } from "../../functions/games/walton/index.ts";
import { range } from "../../functions/lib/lists.ts";
import { counterGain, studyDecks } from "../games/walton/deck-counter.ts";
import { boxOf } from "../support/table.ts";
import { demand } from "./targets.ts";

const MOST_GAIN = 0.05;
const SHUFFLES = 2;
const [cases = 1000, ...asked] = process.argv.slice(2).map(Number);
const { board } = boxOf(walton);

console.log(`The counter studies ${cases} cases a level, and then reads ${SHUFFLES} shuffles each of ${cases} others.`);
for (const version of asked.length > 0 ? asked : [2, 1]) {
  const gains = LEVELS.map((level) => {
    const drawn = (purpose) =>
      range(cases).map((seed) => drawCase(board, recipeFor(version, level), chanceFrom(`${purpose} ${seed}`)));
    const stream = chanceFrom("counting")(level);
    const [weights, fresh] = [studyDecks(board, level, drawn("study"), stream), drawn("benchmark")];
    const { gain, wrong } = counterGain(
      board,
      level,
      weights,
      range(SHUFFLES).flatMap(() => fresh),
      stream,
    );
    const [saved, missed] = [gain, wrong].map((share) => `${(100 * share).toFixed(1)}%`);
    console.log(`Version ${version}, ${level}: it reads ${saved} fewer cards, and is wrong in ${missed}.`);
    return gain;
  });
  if (version === 1) demand(Math.max(...gains) > MOST_GAIN, "the counter finds the leak in version 1");
  else demand(Math.max(...gains) < MOST_GAIN, "counting saves under 5% of the cards at every level");
}
