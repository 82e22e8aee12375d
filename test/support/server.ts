import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { paginateScan } from "@aws-sdk/client-dynamodb";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { accountAt, saveAccount } from "../../functions/players/accounts.ts";
import { issueToken } from "../../functions/players/tokens.ts";
import { TABLE_NAMES } from "../../infra/local/dynamodb.ts";
import { startServer } from "../../infra/local/server.ts";
import { DOORS, http, rest } from "./doors.ts";

export function scratchFolder() {
  return mkdtemp(join(tmpdir(), "poisonpen-test-"));
}

/** A scratch folder that is removed when the test is over. */
export async function temporaryFolder() {
  const folder = await scratchFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

/** One server for a whole test file. Its tests keep apart by using players of their own. */
export function sharedServer(setting = {}, world = {}) {
  const server = {};
  beforeAll(async () => void Object.assign(server, await openServer(setting, world)));
  afterAll(() => server.close());
  return server;
}

export async function withServer(setting, world, use) {
  const server = await openServer(setting, world);
  try {
    return await use(server);
  } finally {
    await server.close();
  }
}

/** The real local server on a folder of its own, and ways to talk to it. */
export async function openServer(setting = {}, world = {}) {
  const data = setting.data ?? (await scratchFolder());
  const logged = [];
  const start = () =>
    startServer(
      { port: 0, rateLimits: false, ...setting, data },
      { log: (level, event, facts) => logged.push({ level, event, ...facts }), ...world },
    );
  let running = await start();

  return {
    ...clientOf(
      () => running.url,
      (email, name) => enrol(running.office, email, name),
    ),
    data,
    logged,
    running: () => running,
    settle: () => running.workers.settle(),

    async restart() {
      await running.stop();
      running = await start();
    },
    async close() {
      await running.stop();
      if (!setting.data) await rm(data, { recursive: true });
    },

    /** Every item of a table, as DynamoDB holds it. */
    async dump(table) {
      const items = [];
      for await (const { Items } of paginateScan(
        { client: running.database.client },
        { TableName: TABLE_NAMES[table] },
      ))
        items.push(...Items);
      return items;
    },

    /** Puts `intercept(command, input, send)` between the SDK and the store, until the function returned is called. */
    intercept(intercept) {
      const { middlewareStack, config } = running.database.client;
      // A cached stack would not see the change.
      config.cacheMiddleware = false;
      const middleware =
        (next, { commandName }) =>
        (args) =>
          intercept(commandName.replace("Command", ""), args.input, () => next(args));
      middlewareStack.add(middleware, { step: "deserialize", priority: "high" });
      return () => middlewareStack.remove(middleware);
    },
  };
}

/** Skips the mail, for the many tests that need a player and are not about signing in. */
async function enrol(office, email, name) {
  const account = await accountAt(office, email);
  await saveAccount(office, { ...account, name });
  return { token: await issueToken(office, account.id, office.random(32)), player: { id: account.id, name } };
}

/** Talks to a sandbox over HTTP, in whichever process it runs. */
export function clientOf(url, shortCut = undefined) {
  let signedUp = 0;
  const client = {
    url,
    rest: (method, path, options) => rest(url(), method, path, options),
    mail: async (to) => (await http(`${url()}/dev/mail?${new URLSearchParams({ to })}`)).body.items,
    advance: async (advance) => (await http(`${url()}/dev/clock`, { method: "POST", body: { advance } })).body,
    seed: (seed) => http(`${url()}/dev/seed`, { method: "POST", body: { seed } }),
    /** Delivers a raw mail, and gives its fate. */
    inbound: async (body) => (await (await fetch(`${url()}/dev/inbound`, { method: "POST", body })).json()).fate,
    newAddress: () => `player${++signedUp}@example.org`,

    /** Someone with this token, or with none. */
    caller(token, door = "REST", game = undefined) {
      const attempt = (name, args) => DOORS[door](url(), token, name, args, game);
      return {
        token,
        attempt,
        through: (other) => client.caller(token, other, game),
        problem: async (name, args) => (await attempt(name, args)).problem,
        async call(name, args) {
          const { data, problem } = await attempt(name, args);
          expect(problem).toBeUndefined();
          return data;
        },
      };
    },

    async requestCode(email) {
      await client.caller().call("requestSignIn", { email });
      return (await client.mail(email)).findLast(({ subject }) => subject.includes("sign-in")).subject.slice(0, 8);
    },

    async signIn({ email = undefined, name = undefined, door = "REST", game = undefined } = {}) {
      const byMail = email !== undefined || name !== undefined || !shortCut;
      email ??= client.newAddress();
      name ??= `Player ${signedUp}`;
      const { token, player } = byMail
        ? await client
            .caller(undefined, door)
            .call("createSession", { email, name, code: await client.requestCode(email) })
        : await shortCut(email, name);
      const letters = async () => (await client.mail(email)).filter(({ subject }) => !subject.includes("sign-in"));
      return { ...client.caller(token, door, game), ...player, email, letters };
    },

    /** New players at a match that has begun. Each can `see` it, and `play` in answer to their open prompt. */
    async startMatch({
      game = "berwick",
      seats = 2,
      options = undefined,
      door = "REST",
      seed = undefined,
      ...more
    } = {}) {
      const players = [];
      while (players.length < seats) players.push(await client.signIn({ door, game }));
      if (seed) await client.seed(seed);
      const opponents = players.slice(1).map(({ email }) => ({ email }));
      const given = typeof options === "function" ? await options(players[0]) : options;
      const { id } = await players[0].call("createMatch", { game, opponents, options: given, ...more });
      // Reading the mail waits for the invitations to go out, which they would not once accepted.
      await client.mail(players[0].email);
      for (const player of players.slice(1)) await player.call("joinMatch", { id });
      return { id, players: players.map((player) => seated(player, id)) };
    },
  };
  return client;
}

export function seated(player, id) {
  const see = () => player.call("match", { id });
  return {
    ...player,
    see,
    async play(move = undefined) {
      const { prompt } = await see();
      const given = typeof move === "object" ? { move } : { text: move ?? prompt.example };
      return player.call("makeMove", { id, prompt: prompt?.id, ...given });
    },
  };
}

/** Plays examples until `done(match)` or the end, and gives the match as the last mover saw it. */
export async function playOn(players, done = (_match) => false) {
  let match = await players[0].see();
  while (match.status === "ACTIVE" && !done(match)) {
    const { prompt, id, mySeat } = match;
    if (prompt) match = await players[mySeat].call("makeMove", { id, prompt: prompt.id, text: prompt.example });
    else match = await players[match.seats.findIndex(({ waiting }) => waiting)].see();
  }
  return match;
}
