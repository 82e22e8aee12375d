// Times a move's commit to the next player's mail being accepted by an SMTP server, and fails if the median is over
// the target: node scripts/run.js test/benchmarks/post.ts

import { mkdtemp, rm } from "node:fs/promises";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { makeMove } from "../../functions/matches/play/moves.ts";
import { createMatch } from "../../functions/matches/setup/create.ts";
import { joinMatch } from "../../functions/matches/setup/invitations.ts";
import { addEndpoint } from "../../functions/notifications/manage-endpoints.ts";
import { findOrCreateAccount } from "../../functions/players/accounts.ts";
import { startServer } from "../../infra/local/server.ts";
import { getMatch } from "../support/get-match.ts";
import { receiver } from "../support/receivers.ts";
import { openSmtp } from "../support/smtp.ts";
import { percentile } from "../support/statistics.ts";
import { startWatch } from "./stopwatch.ts";
import { demand } from "./targets.ts";

const TARGET_MS = 250;
const [WARM_UP, TURNS] = [5, 20];

const [data, smtp, silent] = [
  await mkdtemp(join(tmpdir(), "poisonpen-benchmark-")),
  await openSmtp(),
  await receiver(),
];
const server = await startServer({ data, port: 0, rateLimits: false, smtp: smtp.setting }, { log() {} });
// Shared with the workers, so that they too may reach the silent peer.
const context = Object.assign(server.context, { loopbackEndpoints: true });
silent.answerAlways(() => {});

let sinceCommit = startWatch();
const { insert } = context.store.journal;
context.store.journal.insert = (key, entry) => {
  sinceCommit = startWatch();
  return insert(key, entry);
};

let onMail = () => {};
smtp.received.push = () => onMail();

async function run(name, prepare = async (_player) => {}) {
  const emails = [0, 1].map((seat) => `${name.replace(/\W/g, "")}${seat}@example.org`);
  const ids = await Promise.all(emails.map(async (email) => (await findOrCreateAccount(context, email)).id));
  const as = (seat) => Promise.resolve(ids[seat]);
  const request = { game: "berwick", opponents: [{ email: emails[1] }], options: { maxRounds: 1000 } };
  const { id } = await createMatch(context, as(0), request);
  await joinMatch(context, as(1), id);
  await server.workers.quiet();
  await Promise.all(ids.map(prepare));

  const turns = [];
  while (turns.length < WARM_UP + TURNS) {
    const seen = await Promise.all([0, 1].map((seat) => getMatch(context, as(seat), id)));
    const seat = seen.findIndex(({ prompt }) => prompt);
    const { prompt } = seen[seat];
    const mailed = new Promise((resolve) => {
      onMail = () => resolve(sinceCommit());
    });
    const { seats } = await makeMove(context, as(seat), id, { prompt: prompt.id, text: prompt.example });
    if (seen[1 - seat].prompt || !seats[1 - seat].waiting) {
      // No mail follows this move, or none that can be told from here. Its work must not count against the next.
      await pause(100);
      continue;
    }
    turns.push(await mailed);
  }

  const quantile = (field, share) => {
    const figures = turns.slice(WARM_UP).map((turn) => turn[field]);
    return Math.round(percentile(figures, share));
  };
  return {
    name,
    "median ms": quantile("wall", 0.5),
    "p90 ms": quantile("wall", 0.9),
    "median CPU ms": quantile("cpu", 0.5),
  };
}

const runs = [
  await run("mail alone"),
  await run("beside silent webhooks", (owner) => addEndpoint(context, { owner, keeper: owner }, { url: silent.url })),
];
await silent.close();
await server.stop();
await Promise.all([smtp.close(), rm(data, { recursive: true })]);

console.table(runs);
console.log(`${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
demand(
  runs.every((figures) => figures["median ms"] < TARGET_MS),
  `the median must be under ${TARGET_MS} ms`,
);
