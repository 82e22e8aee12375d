// npm run bench [live] [calls] [visits] [match] [start] [lists]

import { count, distinct, range } from "../../../functions/lib/lists.ts";
import { HOUR, SECOND } from "../../../functions/lib/time.ts";
import { median } from "../../support/statistics.ts";
import { demand } from "../targets.ts";
import { callsOfMatch } from "./calls.ts";
import { openLambda } from "./lambda.ts";
import { delays, openIdleSockets } from "./live.ts";
import { startPeer } from "./peer.ts";
import { startPoisonpen } from "./poisonpen.ts";

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";

const FILE_STORES = ["node-persist 4", "node-persist 3"];
const TURNS = 10;
const STARTS = 41;

const show = (what, value, unit) => console.log(`${what.padEnd(64)} ${value.toFixed(2).padStart(8)} ${unit}`);

function hold(what, value, target) {
  show(what, value, `${value <= target ? "within" : "MISSES"} ${target}`);
  demand(value <= target, `${what}: at most ${target}`);
}

async function live() {
  const server = await startPoisonpen({ WORKERS: "on" });
  async function bySocket(name) {
    const times = await delays(server, "socket", 100);
    hold(`From a move's answer to the rival's socket, in ms${name}`, median(times), 100);
    show("  the slowest of 100", Math.max(...times), "ms");
  }
  show("From a move's answer to the rival's quickest poll", median(await delays(server, "polling", 30)), "ms");
  await bySocket("");
  await openIdleSockets(server, 1000);
  await bySocket(", 1,000 idle");
  await server.stop();
}

async function calls() {
  const moves = 100;
  const clocks = { "no clock": { off: true }, "a turn's clock": { perTurn: "P3D" }, "a bank": { bank: "P60D" } };
  for (const [where, apart] of Object.entries({ "One process": false, "Three functions": true })) {
    for (const [timing, clock] of Object.entries(clocks)) {
      for (const [pace, gap] of Object.entries({ seconds: 5 * SECOND, hours: 3 * HOUR })) {
        const { calls: made, letters } = await callsOfMatch({ apart, clock, gap, moves });
        const each = (fits) => (count(made, fits) / moves).toFixed(2);
        const split = (field) =>
          distinct(made.map((call) => call[field]).toSorted()).map(
            (name) => `${name} ${each((call) => call[field] === name)}`,
          );
        hold(`Calls a move. ${where}, ${timing}, ${pace} apart`, made.length / moves, 12);
        console.log(
          `  writes ${each(({ command }) => /^(Put|Update|Delete)/.test(command))}, letters ${letters / moves}`,
        );
        for (const field of ["by", "command", "table"]) console.log(`  ${split(field).join(", ")}`);
      }
    }
  }
}

async function visitAll({ queuesWrites }, matches) {
  if (queuesWrites) await Promise.all(matches.map((match) => match.visit()));
  else for (const match of matches) await match.visit();
}

/** The median CPU of a visit for each contestant. They take turns, so that all meet the machine in the same mood. */
async function race(contestants, { matches, from, each }) {
  const tables = new Map();
  for (const [name, contestant] of Object.entries(contestants)) {
    const own = [];
    for (const _ of range(matches)) own.push(await contestant.newMatch());
    for (const _ of range(from)) await visitAll(contestant, own);
    tables.set(name, { contestant, own, costs: [] });
  }
  for (const _ of range(TURNS)) {
    for (const { contestant, own, costs } of tables.values()) {
      const before = await contestant.cpu();
      for (const _ of range(each)) await visitAll(contestant, own);
      costs.push(((await contestant.cpu()) - before) / each / matches);
    }
  }
  const costs = Object.fromEntries([...tables].map(([name, table]) => [name, median(table.costs)]));
  for (const [name, cost] of Object.entries(costs))
    show(`A visit about move ${from + (each * TURNS) / 2}: ${name}`, cost, "ms");
  return { ...costs, peer: Math.min(...FILE_STORES.map((store) => costs[store] ?? Infinity)) };
}

async function visits() {
  const peers = {};
  for (const store of FILE_STORES) peers[store] = await startPeer(store);
  const [ours, lambda] = [await startPoisonpen(), await (await openLambda()).start("api")];

  const early = await race(
    { ours, lambda, ...peers, memory: await startPeer("memory") },
    { matches: 40, from: 45, each: 1 },
  );
  for (const worker of ["referee", "courier"]) {
    const before = await ours.cpu();
    await ours.ask({ do: worker });
    show(`The ${worker}, for each move, working off the backlog`, ((await ours.cpu()) - before) / 40 / 55, "ms");
  }
  // A store that makes each move wait a second would take a quarter of an hour to get there.
  const late = await race({ ours, "node-persist 3": peers["node-persist 3"] }, { matches: 1, from: 900, each: 20 });

  hold("Move 50, against the peer's faster file store", early.ours / early.peer, 1.25);
  hold("Move 1,000, against the same", late.ours / late.peer, 0.25);
  show("The function alone, against the peer's visit", early.lambda / early.peer, "times");
  show("Peak memory of the function", await lambda.ask({ do: "memory" }), "MB");
}

/** From its creation to its end. Ours keeps the lists and clocks and writes every letter; the peer has none of those. */
async function match() {
  const [ours, peer] = [await startPoisonpen({ WORKERS: "on" }), await startPeer("node-persist 3")];
  const costs = { ours: [], peer: [] };
  let moves = 0;
  async function measure(name, server, play) {
    const before = await server.cpu();
    await play();
    costs[name].push((await server.cpu()) - before);
  }
  for (const _ of range(TURNS / 2)) {
    await measure("ours", ours, async () => {
      const own = await ours.newMatch({ options: { maxRounds: 30 } });
      moves = 0;
      for (let status = "ACTIVE"; status === "ACTIVE"; moves++) {
        status = await own.visit();
        await ours.ask({ do: "quiet" });
      }
    });
    await measure("peer", peer, async () => {
      const own = await peer.newMatch();
      for (const _ of range(moves)) await own.visit();
    });
  }
  show(`A match of ${moves} moves, with its background work`, median(costs.ours), "ms");
  show("As many moves on the peer, on node-persist 3", median(costs.peer), "ms");
  show("A whole match, against the peer's", median(costs.ours) / median(costs.peer), "times");
}

async function start() {
  const { start, local } = await openLambda();
  const { id, players } = await local.newMatch();
  const ask = (query) => ["POST", "/graphql", { query }];
  const firsts = {
    floor: ["floor", ...ask("{ found }")],
    REST: ["api", "GET", `/v1/matches/${id}`],
    GraphQL: ["api", ...ask(`{ match(id: "${id}") { prompt { id } } }`)],
  };
  const [times, cpu] = range(2).map(() => ({ floor: [], REST: [], GraphQL: [] }));
  for (const _ of range(STARTS)) {
    for (const [name, [bundle, ...request]] of Object.entries(firsts)) {
      const began = performance.now();
      const running = await start(bundle);
      await running.send(players[0].token, ...request);
      times[name].push(performance.now() - began);
      cpu[name].push(await running.cpu());
      await running.stop();
    }
  }
  for (const [name, each] of Object.entries(times)) show(`Process start to first answer: ${name}`, median(each), "ms");
  for (const [name, each] of Object.entries(cpu)) show(`CPU until then: ${name}`, median(each), "ms");
  show("REST, against the floor", median(times.REST) / median(times.floor), "times");
  hold("GraphQL, against the floor", median(times.GraphQL) / median(times.floor), 1.3);
}

async function lists() {
  const stores = [];
  for (const count of [1000, 100_000]) {
    const server = await startPoisonpen();
    const { id, players } = await server.newMatch();
    await server.ask({ do: "referee" });
    await server.ask({ do: "fill", like: id, count });
    stores.push({ count, server, token: players[0].token, send: server.connect().send, costs: [] });
  }
  for (const _ of range(3 * TURNS)) {
    for (const { server, token, send, costs } of stores) {
      const before = await server.cpu();
      for (const _ of range(50)) {
        const { items } = await send(token, "GET", "/v1/matches?waiting=true");
        if (items.length !== 1) throw new Error("The list is wrong.");
      }
      costs.push(((await server.cpu()) - before) / 50);
    }
  }
  // The first turns only warm the smaller store up, which filling has done for the larger.
  const [few, many] = stores.map(({ costs }) => median(costs.slice(-TURNS)));
  show("My waiting matches, among 1,000", few, "ms");
  show("My waiting matches, among 100,000", many, "ms");
  hold("100,000 against 1,000", many / few, 1.2);
}

const PARTS = { live, calls, visits, match, start, lists };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
process.exit();
