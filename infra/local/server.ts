import { randomBytes } from "node:crypto";
import { getConnInfo } from "@hono/node-server/conninfo";
import type { RenderGraphiQL } from "../../functions/api/graphql/server.ts";
import { createApp } from "../../functions/api/http/app.ts";
import type { Game } from "../../functions/games/game.ts";
import { GAMES } from "../../functions/games/index.ts";
import { jsonLog, type Log } from "../../functions/log.ts";
import { openCourier } from "../../functions/mail/deliver.ts";
import { SEED_BYTES } from "../../functions/matches/match.ts";
import { openShelf } from "../../functions/matches/shelf.ts";
import type { Office } from "../../functions/office.ts";
import { openReferee } from "../../functions/refereeing.ts";
import { openStore } from "../../functions/storage/store.ts";
import { openDataFolder } from "./data-folder.ts";
import { asDiskFault } from "./disk.ts";
import { type Database, openExternalDatabase, TABLE_NAMES } from "./dynamodb.ts";
import { openEmbeddedDatabase } from "./embedded.ts";
import { checkKeysFit } from "./key-fit.ts";
import { type Listener, listen } from "./listener.ts";
import { clientAddressBehind, impliedProxies, type Proxies } from "./proxies.ts";
import { openSandbox, SANDBOX_DOMAIN } from "./sandbox.ts";
import { sandboxRoutes } from "./sandbox-routes.ts";
import { type Smtp, smtpMailer } from "./smtp.ts";
import { webClient } from "./web-client.ts";
import { startWorkers, type Workers } from "./workers.ts";

export interface ServerSetting {
  data: string;
  port: number;
  host?: string;
  publicUrl?: string;
  /** In place of those that the public URL implies. */
  proxies?: Proxies;
  dynamodb?: string;
  /** Without it the server is a sandbox. */
  smtp?: Smtp;
  allowList?: string[];
  rateLimits: boolean;
  /** Runs before the first request is answered. */
  prepare?(office: Office): Promise<void>;
}

/** What the server takes from the machine. A test gives its own. */
export interface World {
  games: readonly Game[];
  log: Log;
  now(): number;
  random(bytes: number): Buffer;
}

export interface RunningServer {
  url: string;
  office: Office;
  database: Database;
  workers: Workers;
  stop(): Promise<void>;
}

const REAL_WORLD: World = { games: GAMES, log: jsonLog, now: Date.now, random: randomBytes };

/** The API, the referee and the courier in one process. */
export async function startServer(setting: ServerSetting, given: Partial<World> = {}): Promise<RunningServer> {
  const { games, log, now, random } = { ...REAL_WORLD, ...given };
  const folder = await openDataFolder(setting.data);
  const database = await (setting.dynamodb
    ? openExternalDatabase(setting.dynamodb)
    : openEmbeddedDatabase(folder.tables, log));
  let listener: Listener | undefined;
  let workers: Workers | undefined;

  async function stop(): Promise<void> {
    await listener?.close();
    await workers?.stop();
    await database.close();
  }

  try {
    const onInsert: Workers["wake"] = (table, key) => workers?.wake(table, key);
    const store = openStore({ client: database.client, names: TABLE_NAMES, keys: folder.keys, onInsert });
    await checkKeysFit(store, folder.path);
    const post = setting.smtp ? { send: smtpMailer(setting.smtp, log) } : await openSandbox(folder);
    const sandbox = "mailTo" in post ? post : undefined;

    const { host = "127.0.0.1", proxies = impliedProxies(host, setting.publicUrl) } = setting;
    listener = await listen(host, setting.port);
    const { url } = listener;
    const office: Office = {
      store,
      shelf: openShelf(store, games),
      log,
      publicUrl: setting.publicUrl ?? url,
      replyDomain: sandbox && SANDBOX_DOMAIN,
      allowList: setting.allowList ?? [],
      rateLimits: setting.rateLimits,
      loopbackEndpoints: sandbox !== undefined,
      now: () => now() + (sandbox?.offset() ?? 0),
      skipped: () => sandbox?.offset() ?? 0,
      random,
      newSeed: () => sandbox?.takeSeed() ?? random(SEED_BYTES),
    };
    workers = startWorkers({ journal: openReferee(office), outbox: openCourier(office, post.send) }, log);

    const app = createApp(office, {
      clientAddress: (context) =>
        clientAddressBehind(proxies, getConnInfo(context).remote.address ?? "", context.req.header("X-Forwarded-For")),
      renderGraphiQL: sandbox && graphiQL,
      checkHealth: database.checkWritable,
    });
    if (sandbox) app.route("/dev", sandboxRoutes(sandbox, office, workers));
    app.route("/", webClient());
    await setting.prepare?.(office);
    listener.serve(app);
    return { url, office, database, workers, stop };
  } catch (error) {
    await stop();
    throw asDiskFault(error, folder.path);
  }
}

/** Loaded on first use: it is large, because it embeds its scripts instead of fetching them. */
const graphiQL: RenderGraphiQL = async (options) =>
  (await import("@graphql-yoga/render-graphiql")).renderGraphiQL(options);
