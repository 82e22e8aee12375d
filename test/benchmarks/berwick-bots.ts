// node scripts/run.js test/benchmarks/berwick-bots.ts [MATCHES] [PART ...]

import { cpus } from "node:os";
import { berwick } from "../../functions/games/berwick/index.ts";
import { count, range, sum } from "../../functions/lib/lists.ts";
import { botOf, playOut, roundsToCertainty } from "../games/berwick/bot-matches.ts";
import { positions, verifiedNotebook } from "../games/berwick/positions.ts";
import { mean, median, percentile } from "../support/statistics.ts";
import { timed } from "./stopwatch.ts";
import { demand } from "./targets.ts";

const percent = (share) => `${(100 * share).toFixed(1)}%`;

function margin(figures) {
  const middle = mean(figures);
  return 1.96 * Math.sqrt(sum(figures.map((figure) => (figure - middle) ** 2)) / (figures.length - 1) / figures.length);
}

function timedInto(times, work) {
  const [result, took] = timed(work);
  times.push(took);
  return result;
}

function reportTimes(what, times, limit) {
  const [wall, cpu] = ["wall", "cpu"].map((clock) => times.map((time) => time[clock]));
  console.log(
    `${what}, ${times.length} times: median ${median(wall).toFixed(1)} ms; of CPU, median ${median(cpu).toFixed(1)} ms and 99th percentile ${percentile(cpu, 0.99).toFixed(0)} ms.`,
  );
  demand(median(cpu) < limit, `${what} takes under ${limit} ms of CPU at the median`);
}

/** Each seat, and each place in the order of play, falls to each bot equally often. Shared wins and draws are no wins. */
function pairing(better, worse, matches) {
  const results = range(matches).map((index) => {
    const [seed, seat] = [`${better} ${index}`, index % 2];
    const players = [botOf(worse, `${seed} worse`)].toSpliced(seat, 0, botOf(better, seed));
    const table = playOut(players, { seed, options: { firstInvestigator: Math.floor(index / 2) % 2 } });
    return { won: Number(`${table.outcome().winners}` === `${seat}`), rounds: table.state().round };
  });
  const wins = results.map(({ won }) => won);
  console.log(
    `${better} beat ${worse} in ${percent(mean(wins))} ± ${percent(margin(wins))} of ${matches} matches, which took a mean of ${mean(results.map(({ rounds }) => rounds)).toFixed(1)} rounds.`,
  );
  demand(mean(wins) >= 0.65, `${better} beats ${worse} in at least 65%`);
}

function certainty(murder, cases, times = []) {
  const rounds = range(cases).map((index) => {
    const bot = botOf("STRONG", `alone ${index}`, false);
    return roundsToCertainty((view) => timedInto(times, () => bot(view)), murder, `alone ${index}`);
  });
  const [average, soon] = [mean(rounds), count(rounds, (taken) => taken <= 8) / cases];
  console.log(
    `Against ${cases} murders (${murder}), STRONG was certain after ${average.toFixed(2)} ± ${margin(rounds).toFixed(2)} rounds, ${percent(soon)} within 8.`,
  );
  return { average, soon, error: margin(rounds) };
}

const PARTS = {
  notebook(matches) {
    const times = [];
    let verified = 0;
    for (const index of range(matches)) {
      for (const table of positions(index)) {
        const view = table.view(0);
        timedInto(times, () => berwick.notebook(view));
        verifiedNotebook(table);
        verified++;
      }
    }
    console.log(`In all ${verified} positions the notebook kept the truth and equalled the brute force.`);
    reportTimes("A notebook", times, 5);
  },
  medium: (matches) => pairing("MEDIUM", "WEAK", matches),
  strong: (matches) => pairing("STRONG", "MEDIUM", matches),
  certainty(cases) {
    const times = [];
    const { average, soon } = certainty("two decoys", cases, times);
    demand(average <= 6.7 && soon >= 0.9, "STRONG is certain after a mean of at most 6.7 rounds, 90% within 8");
    reportTimes("A strong bot's move", times, 100);
  },
  murders(cases) {
    const [plain, plotted] = ["random", "the strong bot's"].map((murder) => certainty(murder, cases));
    const isClear = plotted.average - plain.average > Math.hypot(plotted.error, plain.error);
    demand(isClear, "STRONG's murders take longer to solve than random ones, by more than the margin");
  },
};

const [amount = "1000", ...parts] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(amount) || parts.some((part) => !Object.hasOwn(PARTS, part))) {
  throw new Error(`Give a number of matches, and then any of: ${Object.keys(PARTS).join(", ")}.`);
}
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}. Margins are of 95% confidence.`);
for (const part of parts.length > 0 ? parts : Object.keys(PARTS)) PARTS[part](Number(amount));
