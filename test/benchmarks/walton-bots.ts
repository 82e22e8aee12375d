// node scripts/run.js test/benchmarks/walton-bots.ts [MATCHES] [LEVEL]

import { cpus } from "node:os";
import { playMatch } from "../../cli/support/simulation.ts";
import { summarise } from "../../cli/support/statistics.ts";
import { walton } from "../../functions/games/walton/index.ts";
import { range } from "../../functions/lib/lists.ts";
import { notebookFaults, positionsOf, reasonFaults } from "../games/walton/positions.ts";
import { median, percentile } from "../support/statistics.ts";
import { boxOf } from "../support/table.ts";
import { timed } from "./stopwatch.ts";
import { demand } from "./targets.ts";

const matches = Number(process.argv[2] ?? 1000);
const level = process.argv[3] ?? "BEGINNER";
const POSITIONS = 2 * matches;
const POSITIONS_PER_AUDIT_OF_REASONS = 10;

const percent = ({ value, low, high }) =>
  `${(100 * value).toFixed(1)}% (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`;

function stopwatch() {
  const [cpu, wall] = [[], []];
  const spread = (times) => `median ${median(times).toFixed(2)}, p99 ${percentile(times, 0.99).toFixed(2)}`;
  return {
    median: () => median(cpu),
    toString: () => `ms of CPU ${spread(cpu)}; of wall time ${spread(wall)}`,
    time(work) {
      const [result, took] = timed(work);
      cpu.push(took.cpu);
      wall.push(took.wall);
      return result;
    },
  };
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}.`);

const [moves, inquiries] = [stopwatch(), stopwatch()];
const game = {
  ...walton,
  bot(view, manner) {
    const move = () => walton.bot(view, manner);
    if (manner.strength !== "STRONG") return move();
    return moves.time(view.wanted === "ASK" ? () => inquiries.time(move) : move);
  },
};

function pairing(one, three) {
  const series = { game, box: boxOf(walton), options: { level }, bots: [one, three, three, three], seed: "benchmark" };
  const played = range(matches).map((number) => playMatch(series, number));
  const { seats, rounds } = summarise(played, series.bots.length);
  const [{ won, alone }] = seats;
  console.log(
    `${one} against three ${three}, ${matches} matches at ${level}: won ${percent(won)}, alone ${percent(alone)}, in ${rounds.value.toFixed(1)} rounds.`,
  );
  return won.value;
}

demand(pairing("STRONG", "WEAK") >= 0.6, "one strong bot wins 60% against three weak ones");
console.log(`A strong bot's move: ${moves}.\nIts inquiry: ${inquiries}.`);
demand(inquiries.median() < 100, "a strong bot's slowest kind of move takes under 100 ms at the median");

const positions = [];
for (let number = 0; positions.length < POSITIONS; number++) positions.push(...positionsOf(number));
const notebooks = stopwatch();
const written = positions.map(({ view }) => notebooks.time(() => walton.notebook(view)));
console.log(`A notebook: ${notebooks}.`);
demand(notebooks.median() < 5, "a notebook takes under 5 ms at the median");

const faults = positions.flatMap((position, index) => [
  ...notebookFaults(position, written[index]),
  ...(index % POSITIONS_PER_AUDIT_OF_REASONS === 0 ? reasonFaults(position, written[index]) : []),
]);
console.log(`${positions.length} notebooks, at every level, differ from brute force in ${faults.length} places.`);
demand(faults.length === 0, `every notebook is right: ${JSON.stringify(faults.slice(0, 3))}`);

pairing("MEDIUM", "WEAK");
pairing("STRONG", "MEDIUM");
