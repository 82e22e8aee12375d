// Lets many deadlines fall in one minute, and fails unless the referee handles all of them, at a cost for each that is
// the same beside many idle matches as beside none: node scripts/run.js test/benchmarks/deadlines.ts [DUE] [IDLE]

import { mkdtemp, rm } from "node:fs/promises";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { DAY, MINUTE } from "../../functions/lib/time.ts";
import { deadlineOf } from "../../functions/matches/model/deadline.ts";
import { insertMatch } from "../../functions/matches/setup/create.ts";
import { newSeat } from "../../functions/matches/setup/seating.ts";
import { resolveTerms } from "../../functions/matches/setup/terms.ts";
import { loadMatch, MATCH_ID_BYTES } from "../../functions/matches/store/repository.ts";
import { findOrCreateAccount, playerOf } from "../../functions/players/accounts.ts";
import { TABLES } from "../../functions/storage/tables.ts";
import { createReferee } from "../../functions/workers/referee.ts";
import { startServer } from "../../infra/local/server.ts";
import { startWatch } from "./stopwatch.ts";
import { demand } from "./targets.ts";

const [DUE = 10_000, IDLE = 10_000] = process.argv.slice(2).map(Number);
if (![DUE, IDLE].every((size) => Number.isInteger(size) && size > 0))
  throw new Error("Sizes are whole numbers from 1.");
const SAMPLE = Math.min(DUE, 200);

const data = await mkdtemp(join(tmpdir(), "poisonpen-benchmark-"));
const server = await startServer({ data, port: 0, rateLimits: false }, { log: console.error });
await server.workers.stop();

// All the time that passes is skipped, or the referee would take the silence for an outage and stop the clocks.
const began = Date.now();
let skipped = 0;
const context = { ...server.context, now: () => began + skipped, skippedTime: () => skipped };
const referee = createReferee(context);
const players = await Promise.all(
  ["one@example.org", "two@example.org"].map(async (address) => playerOf(await findOrCreateAccount(context, address))),
);

const tally = { calls: 0, rows: 0 };
const { client } = server.database;
const send = client.send.bind(client);
client.send = async (command) => {
  if (!command.constructor.name.includes("GetItem")) tally.calls++;
  const answer = await send(command);
  tally.rows += answer.ScannedCount ?? 0;
  return answer;
};
// Which gets share a call depends on timing, so each is counted as if it had gone alone.
for (const table of Object.keys(TABLES).map((name) => context.store[name])) {
  const { get } = table;
  table.get = (key) => {
    tally.calls++;
    return get(key);
  };
}

/** Begins matches over one minute. Each is stored as the referee leaves it after the last reminder, to save the wait. */
async function begin(count, days) {
  const terms = await resolveTerms(
    context,
    players[0].id,
    { game: "berwick", clock: { perTurn: `P${days}D` } },
    2,
    "FORFEIT",
  );
  const seats = players.map((player) => newSeat(terms, "JOINED", player.id, player));
  const { journal } = context.store;
  const insert = (key, entry) => journal.insert(key, { ...entry, returning: 1, dueAt: context.now() + days * DAY });
  const arranger = { ...context, store: { ...context.store, journal: { ...journal, insert } } };
  const [ids, start] = [[], skipped];
  while (ids.length < count) {
    skipped = start + Math.floor((MINUTE * ids.length) / count);
    const id = context.random(MATCH_ID_BYTES).toString("hex");
    const { match } = await insertMatch(arranger, { ...terms, id, seats, request: "", host: null });
    if (!match.seats.some((seat) => deadlineOf(match, seat) === context.now() + days * DAY))
      throw new Error("The mark is not at the deadline.");
    ids.push(id);
  }
  return ids;
}

async function costOfSweep(due) {
  const [before, read] = [{ ...tally }, startWatch()];
  await referee.sweep();
  const { wall, cpu } = read();
  const each = (total) => Number((total / due).toFixed(2));
  return {
    calls: each(tally.calls - before.calls),
    rows: each(tally.rows - before.rows),
    ms: each(cpu),
    seconds: Math.round(wall / 1000),
  };
}

/** The first sweep commits each timeout. The second does what follows from it, which on AWS falls to the stream. */
async function run(due, idle) {
  const ids = await begin(due, 1);
  skipped += DAY;
  const [timeout, sequel] = [await costOfSweep(due), await costOfSweep(due)];
  let handled = 0;
  for (const id of ids) {
    const isOver = (await loadMatch(context, id)).match.status === "FINISHED";
    if (isOver && (await context.store.outbox.get({ id: `${id}/0/RESULT/mail` }))) handled++;
  }
  return {
    due,
    idle,
    handled,
    "timeout calls": timeout.calls,
    "sequel calls": sequel.calls,
    "rows queried": timeout.rows + sequel.rows,
    "timeout CPU ms": timeout.ms,
    "sequel CPU ms": sequel.ms,
    "wall s": timeout.seconds + sequel.seconds,
  };
}

const alone = await run(SAMPLE, 0);
await begin(IDLE, 30);
const runs = [alone, await run(SAMPLE, IDLE), ...(DUE > SAMPLE ? [await run(DUE, IDLE)] : [])];
await server.stop();
await rm(data, { recursive: true });

console.table(runs);
console.log(`${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
const costsMore = (each) => ["timeout calls", "sequel calls", "rows queried"].some((cost) => each[cost] > alone[cost]);
demand(
  runs.every((each) => each.handled >= each.due && !costsMore(each)),
  "every deadline must be handled, at no greater cost beside idle matches",
);
