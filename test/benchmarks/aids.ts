// Times moves between two people on a server that has notebooks and bots, and on one whose games have neither; then
// times the answers of strong bots: node scripts/run.js test/benchmarks/aids.ts
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GAMES } from "../../functions/games/index.ts";
import { range } from "../../functions/lib/lists.ts";
import { findOrCreateAccount, saveAccountName } from "../../functions/players/accounts.ts";
import { issueSessionToken } from "../../functions/players/tokens/authenticate.ts";
import { startServer } from "../../infra/local/server.ts";
import { median, percentile } from "../support/statistics.ts";
import { demand } from "./targets.ts";

const MOVES = 600;
const BOT_TURNS = 100;
const NOISE = 1.1;

async function serve(games) {
  const data = await mkdtemp(join(tmpdir(), "poisonpen-benchmark-"));
  const server = await startServer({ data, port: 0, rateLimits: false }, { games, log: console.error });
  const { context, url } = server;
  const people = await Promise.all(
    ["one@example.org", "two@example.org"].map(async (address) => {
      const { id, ...account } = await findOrCreateAccount(context, address);
      await saveAccountName(context, { id, ...account, name: address.split("@")[0] });
      const headers = { authorization: `Bearer ${await issueSessionToken(context, id, context.random(32))}` };
      async function send(path, json) {
        const answer = await fetch(`${url}/v1/matches${path}`, {
          headers,
          ...(json && { method: "POST", body: JSON.stringify(json) }),
        });
        if (!answer.ok) throw new Error(await answer.text());
        return answer.json();
      }
      return { id, send };
    }),
  );
  return { people, quiet: server.workers.quiet, stop: () => server.stop().then(() => rm(data, { recursive: true })) };
}

/** Gives a function that makes the next move of a match, and waits for all that follows from it. */
async function endlessMatch({ people, quiet }, game) {
  const options = { notebook: false, maxRounds: 1000 };
  const { id } = await people[0].send("", { game, opponents: [{ player: people[1].id }], options });
  let { seats } = await people[1].send(`/${id}/join`, {});
  return async () => {
    const { send } = people[seats.findIndex(({ waiting }) => waiting)];
    const { prompt } = await send(`/${id}`);
    ({ seats } = await send(`/${id}/moves`, { prompt: prompt.id, text: prompt.example }));
    await quiet();
  };
}

async function slowdown(servers, game) {
  const moves = await Promise.all(servers.map((server) => endlessMatch(server, game)));
  const times = servers.map(() => []);
  for (const turn of range(MOVES)) {
    for (const which of turn % 2 ? [0, 1] : [1, 0]) {
      const began = performance.now();
      await moves[which]();
      times[which].push(performance.now() - began);
    }
  }
  const [aided, bare] = times.map(median);
  console.log(
    `${game}: a move takes ${aided.toFixed(1)} ms, and ${bare.toFixed(1)} ms with no notebook or bot in the game.`,
  );
  return aided / bare;
}

/** From sending the move that ends a person's turn until the bots have done and the match is read again. */
async function botsAnswer({ people: [{ send }], quiet }, game, bots) {
  const waits = [];
  while (waits.length < BOT_TURNS) {
    const { id } = await send("", { game, opponents: range(bots).map(() => ({ bot: "STRONG" })) });
    const seen = () => quiet().then(() => send(`/${id}`));
    for (let match = await seen(); match.prompt; ) {
      const began = performance.now();
      match = await send(`/${id}/moves`, { prompt: match.prompt.id, text: match.prompt.example });
      if (match.prompt) continue;
      match = await seen();
      waits.push(performance.now() - began);
    }
  }
  const slowest = percentile(waits, 0.99);
  console.log(
    `${game}: ${bots} strong answer in a median of ${median(waits).toFixed(0)} ms, 99% within ${slowest.toFixed(0)} ms.`,
  );
  return slowest;
}

const servers = [await serve(GAMES), await serve(GAMES.map(({ notebook, bot, ...rules }) => rules))];
const slowdowns = [await slowdown(servers, "berwick"), await slowdown(servers, "walton")];
const waits = [await botsAnswer(servers[0], "berwick", 1), await botsAnswer(servers[0], "walton", 3)];
for (const server of servers) await server.stop();

demand(
  slowdowns.every((ratio) => ratio <= NOISE) && waits.every((wait) => wait <= 1000),
  "neither aid may slow a match that does not use it, and bots answer within a second",
);
