import { beforeAll, expect, it, onTestFinished } from "vitest";
import { chanceFrom } from "../../functions/games/core/chance.ts";
import { distinct, range } from "../../functions/lib/lists.ts";
import { HOUR, MINUTE } from "../../functions/lib/time.ts";
import { createCourier } from "../../functions/workers/courier.ts";
import { createReferee } from "../../functions/workers/referee.ts";
import { TABLE_NAMES } from "../../infra/local/database/dynamodb.ts";
import { seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";
import { endpointReceiver, FROZEN_CLOCK, OPTIONS } from "./support.ts";

let now = FROZEN_CLOCK.now();
const server = sharedServer({}, { now: () => now });
// These tests are the only thing that wakes a worker.
beforeAll(() => server.running().workers.stop());

/** Workers like the server's own, and the prompts that they have mailed. `step` runs before each mail is taken. */
function createWorkers(step = (_prompt) => {}) {
  // Time that a test skips is no outage of the referee, which would stop the clocks.
  const context = { ...server.running().context, skippedTime: () => now - FROZEN_CLOCK.now() };
  const mailed = [];
  async function send({ text, replyTo }) {
    const [match, seat, number] = replyTo.split(".");
    const prompt = /^Your choices$/m.test(text) ? `${match}/${seat}-${number}` : undefined;
    step(prompt);
    mailed.push(prompt);
  }
  const workers = { journal: createReferee(context), outbox: createCourier(context, send) };
  async function sweep() {
    await workers.journal.sweep();
    while ((await workers.outbox.sweep()) > 0);
  }
  return { mailed, workers, sweep };
}

async function startMatch([host, guest], more = {}) {
  const request = { game: "berwick", opponents: [{ player: guest.id }], options: OPTIONS, ...more };
  const { id } = await host.call("createMatch", request);
  await guest.call("joinMatch", { id });
  return { id, players: [host, guest].map((player) => seated(player, id)) };
}

const twoPlayers = async () => [await server.signIn(), await server.signIn()];

it("mails only the open turn, once, when the mail service comes back after days of moves", async () => {
  const { id, players } = await startMatch(await twoPlayers());
  let down = true;
  const { mailed, sweep } = createWorkers(() => {
    if (down) throw new Error("Down.");
  });
  for (const seat of [0, 1]) {
    await sweep();
    now += 2 * HOUR;
    await players[seat].play();
  }
  for (const _ of range(3)) {
    await sweep();
    now += 23 * HOUR;
  }
  const items = (await server.dump("outbox")).map((item) => item.id.S);
  expect(items.filter((item) => item.startsWith(`${id}/0/TURN`))).toHaveLength(2);

  down = false;
  for (const _ of range(2)) {
    now += HOUR / 2;
    await sweep();
  }
  expect(mailed).toEqual([`${id}/${(await players[0].see()).prompt.id}`]);
  await players[0].play("resign");
  await sweep();
});

it("mails each open prompt once and no answered one, with wake-ups dropped, doubled and reordered", async () => {
  const random = chanceFrom("wake-ups")("test");
  const wakeUps = [];
  const stop = server.intercept(async (command, { TableName, Item }, send) => {
    const response = await send();
    const table = ["journal", "outbox"].find((name) => TABLE_NAMES[name] === TableName);
    if (command === "PutItem" && table) {
      const key = { id: Item.id.S, revision: Item.revision && Number(Item.revision.N) };
      wakeUps.push(...range(random.pick([0, 1, 2, 3])).map(() => [table, key]));
    }
    return response;
  });
  onTestFinished(stop);

  const { id, players } = await startMatch(await twoPlayers(), { options: { firstInvestigator: 0, maxRounds: 9 } });
  const shown = new Set([`${id}/1-1`]);
  let open = [];
  const late = [];
  const { mailed, workers, sweep } = createWorkers((prompt) => open.includes(prompt) || late.push(prompt));

  for (const move of range(15)) {
    const prompts = await Promise.all(players.map(async (player) => (await player.see()).prompt));
    open = prompts.flatMap((prompt) => (prompt ? [`${id}/${prompt.id}`] : []));
    for (const _ of range(2)) {
      const batch = random.shuffle(wakeUps.splice(0));
      wakeUps.push(...batch.splice(0, batch.length / 3));
      await Promise.all(batch.map(([table, key]) => workers[table].wake([key])));
    }
    if (move % 3 === 2) {
      await sweep();
      expect(mailed).toEqual(expect.arrayContaining(open.filter((prompt) => !shown.has(prompt))));
    }
    const { prompt } = await random.pick(players.filter((_, seat) => prompts[seat])).play();
    shown.add(`${id}/${prompt?.id}`);
  }
  expect(late).toEqual([]);
  expect(mailed.length).toBeGreaterThan(2);
  expect(mailed).toEqual(distinct(mailed));
  await players[0].play("resign");
  await sweep();
});

// Last, since it leaves many matches to send reminders.
it("announces the open turn by mail and webhook, at whichever step the workers are killed", async () => {
  const players = await twoPlayers();
  const hook = await endpointReceiver(players[0]);
  let [stepsLeft, lifespan] = [Infinity, 0];
  const step = () => {
    if (stepsLeft-- <= 0) throw new Error("Killed.");
  };
  const stop = server.intercept((command, _input, send) => {
    // Dying at a read leaves the same state as dying at the next write.
    if (stepsLeft < 0 || /Put|Update/.test(command)) step();
    return send();
  });
  onTestFinished(stop);

  const repeats = [];
  for (let killed = true; killed; lifespan++) {
    const { id } = await startMatch(players, { opponents: [{ open: true }], clock: { perTurn: "P30D" } });
    const { mailed, sweep } = createWorkers(step);
    stepsLeft = lifespan;
    await sweep().catch((error) => expect(error.message).toBe("Killed."));
    killed = stepsLeft < 0;
    stepsLeft = Infinity;
    now += 2 * MINUTE;
    await sweep();

    expect(distinct(mailed), `Killed at step ${lifespan}`).toEqual([`${id}/0-1`]);
    const hooked = hook.requests.filter(({ body }) => body.includes(id));
    expect(distinct(hooked.map(({ headers }) => headers["webhook-id"]))).toHaveLength(1);
    repeats.push(mailed.length - 1);
  }
  expect(lifespan).toBeGreaterThan(15);
  // A kill between sending and recording repeats the mail, once.
  expect(Math.max(...repeats)).toBe(1);
});
