// Times the pairing of every round of a Swiss, and fails if any is over the target:
// node scripts/run.js test/benchmarks/pairing.ts

import { deflateRawSync } from "node:zlib";
import { chanceFrom } from "../../functions/games/core/chance.ts";
import { systemOf } from "../../functions/tournaments/pairing/formats.ts";
import { nextRound, withRound } from "../../functions/tournaments/pairing/next-round.ts";
import { newProgress } from "../../functions/tournaments/scoring/progress.ts";
import { tableResultOf } from "../../functions/tournaments/scoring/results.ts";
import { timed } from "./stopwatch.ts";
import { demand } from "./targets.ts";

const TARGET_MS = 5000;
const WINNERS = [[0], [0], [0], [0], [1], [1], [1], [1], []];

function run(entrants, rounds) {
  const format = { kind: "SWISS", rounds };
  const luck = chanceFrom("benchmark")(`${entrants}`);
  const times = [];
  let progress = newProgress(entrants);
  while (progress.rounds.length < rounds) {
    const [{ round }, time] = timed(() => nextRound(format, progress, luck));
    const tables = round.tables.map(({ seats }) => ({
      seats,
      result: tableResultOf(2, { winners: luck.pick(WINNERS) }),
    }));
    progress = withRound(progress, { ...round, tables });
    times.push(Math.round(time.wall));
  }
  const games = progress.rounds.flatMap(({ tables }) => tables.map(({ seats }) => `${seats.toSorted()}`));
  return {
    entrants,
    rounds,
    "first ms": times[0],
    "second ms": times[1],
    "last ms": times.at(-1),
    "slowest ms": Math.max(...times),
    rematches: games.length - new Set(games).size,
    "standings ms": Math.round(timed(() => systemOf(format).standings(progress))[1].wall),
    "deflated KB": Math.round(deflateRawSync(JSON.stringify(progress)).length / 1000),
  };
}

const runs = [run(200, 11), run(2000, 11), run(2000, 24)];
console.table(runs);
demand(
  runs.every((figures) => figures["slowest ms"] < TARGET_MS && figures.rematches === 0),
  `every round must be paired in under ${TARGET_MS} ms, with no rematch`,
);
