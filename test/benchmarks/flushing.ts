// Times moves and writes with the embedded store in each of some folders. A flush is free on a tmpfs, so the difference
// from one is what flushing costs: node scripts/run.js test/benchmarks/flushing.ts /var/tmp /dev/shm

import { mkdtemp, rm } from "node:fs/promises";
import { cpus, loadavg } from "node:os";
import { join } from "node:path";
import { range } from "../../functions/lib/lists.ts";
import { makeMove } from "../../functions/matches/play/moves.ts";
import { createMatch } from "../../functions/matches/setup/create.ts";
import { joinMatch } from "../../functions/matches/setup/invitations.ts";
import { findOrCreateAccount } from "../../functions/players/accounts.ts";
import { startServer } from "../../infra/local/server.ts";
import { getMatch } from "../support/get-match.ts";
import { percentile } from "../support/statistics.ts";
import { startWatch } from "./stopwatch.ts";

const [WARM_UP, ROUNDS] = [50, 200];

async function openIn(folder) {
  const data = await mkdtemp(join(folder, "poisonpen-benchmark-"));
  const { context, workers, stop } = await startServer({ data, port: 0, rateLimits: false }, { log() {} });
  const emails = ["ann@example.org", "ben@example.org"];
  const players = emails.map(async (email) => (await findOrCreateAccount(context, email)).id);
  await Promise.all(players);
  const request = { game: "berwick", opponents: [{ email: emails[1] }], options: { maxRounds: 1000 } };
  const { id } = await createMatch(context, players[0], request);
  await joinMatch(context, players[1], id);
  const write = (part) => context.store.directory.put({ id: "benchmark", part: `${part}` }, {});

  async function round() {
    await workers.quiet();
    const seen = await Promise.all(players.map((player) => getMatch(context, player, id)));
    const { prompt, mySeat } = seen.find((match) => match.prompt);
    const sinceMove = startWatch();
    await makeMove(context, players[mySeat], id, { prompt: prompt.id, text: prompt.example });
    const move = sinceMove().wall;
    await workers.quiet();
    return {
      "a move": move,
      "with all that follows": sinceMove().wall,
      "one write": await wallOf(() => write(0)),
      "100 writes at once": await wallOf(() => Promise.all(range(100).map(write))),
    };
  }

  return { folder, round, rounds: [], close: () => stop().then(() => rm(data, { recursive: true })) };
}

async function wallOf(work) {
  const read = startWatch();
  await work();
  return read().wall;
}

function mediansOf(rounds) {
  const median = (measure) =>
    percentile(
      rounds.map((round) => round[measure]),
      0.5,
    );
  return Object.fromEntries(Object.keys(rounds[0]).map((measure) => [measure, Number(median(measure).toFixed(1))]));
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : ["/var/tmp", "/dev/shm"];
const servers = await Promise.all(folders.map(openIn));
// In turns, so that a change in the machine's load falls on all of them alike.
for (const _ of range(WARM_UP + ROUNDS)) for (const { round, rounds } of servers) rounds.push(await round());
await Promise.all(servers.map(({ close }) => close()));

console.table(Object.fromEntries(servers.map(({ folder, rounds }) => [folder, mediansOf(rounds.slice(WARM_UP))])));
console.log(`Median ms. ${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
