import { rm } from "node:fs/promises";
import { paginateScan } from "@aws-sdk/client-dynamodb";
import { afterAll, beforeAll } from "vitest";
import { findOrCreateAccount, saveAccountName } from "../../functions/players/accounts.ts";
import { issueSessionToken } from "../../functions/players/tokens/authenticate.ts";
import { openStore } from "../../functions/storage/store.ts";
import { TABLE_NAMES } from "../../infra/local/database/dynamodb.ts";
import { startServer } from "../../infra/local/server.ts";
import { clientOf } from "./client.ts";
import { scratchFolder } from "./folders.ts";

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
      (email, name) => enrol(running.context, email, name),
    ),
    data,
    logged,
    running: () => running,
    /** The context of another process on the same tables, which shares no cache with this one. */
    elsewhere() {
      const { context, database } = running;
      return {
        ...context,
        store: openStore({ client: database.client, names: TABLE_NAMES, keys: context.store.keys }),
      };
    },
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
async function enrol(context, email, name) {
  const account = await findOrCreateAccount(context, email);
  await saveAccountName(context, { ...account, name });
  return { token: await issueSessionToken(context, account.id, context.random(32)), player: { id: account.id, name } };
}
