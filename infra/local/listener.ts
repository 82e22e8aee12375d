import { once } from "node:events";
import { createServer, IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import type { Hono } from "hono";
import { LIMITS } from "../../functions/lib/limits.ts";
import { SECOND } from "../../functions/lib/time.ts";
import { CliError, hasCode } from "../common/cli-error.ts";

interface App extends Pick<Hono, "fetch"> {
  /** Takes over the connection of a request for a WebSocket. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
}

export interface Listener {
  url: string;
  /** The app needs to know its URL, so it is made after the port is open. Requests wait for it. */
  serve(app: App): void;
  close(): Promise<void>;
}

const SHUTDOWN_GRACE = 2 * SECOND;
const MAX_BYTES_READ = 64 * LIMITS.bodyBytes;

/** Node gives the `upgrade` listener every request with that header, but one that only offers HTTP/2 is an ordinary one. */
class UpgradableRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export async function listen(host: string, port: number): Promise<Listener> {
  let serve: Listener["serve"] = () => {};
  const app = new Promise<App>((resolve) => {
    serve = resolve;
  });
  const respond = getRequestListener(
    async (request, env) => (await app).fetch(request, env),
    // This stands in for a missing Host header, which a proxy's health check may leave out.
    { hostname: "localhost" },
  );
  const server = createServer({ IncomingMessage: UpgradableRequest }, (request, response) =>
    readBody(request).then(
      (rawBody) => respond(Object.assign(request, { rawBody }), response),
      () => response.destroy(),
    ),
  );
  server.on("upgrade", async (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    (await app).upgrade(request, socket, head);
  });

  await once(server.listen(port, host), "listening").catch((error) => {
    if (hasCode(error, "EADDRINUSE")) throw new CliError(`Port ${port} is in use. Choose another with --port.`);
    throw new CliError(`Cannot listen on ${host}, port ${port}: ${error.message}`);
  });
  const bound = server.address();

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${typeof bound === "object" ? bound?.port : port}`,
    serve,
    async close() {
      const forceClose = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE);
      await new Promise((closed) => server.close(closed));
      clearTimeout(forceClose);
    },
  };
}

/**
 * Left to itself, Hono's adapter closes the connection when a response leaves some of the body unread, so a client that
 * is still sending sees a broken pipe and not the 413 or 404. So the body is read first, and given to it as `rawBody`.
 * Only enough is kept to show that it is over the limit.
 */
function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const kept: Buffer[] = [];
    let size = 0;
    const finish = (): void => resolve(Buffer.concat(kept));
    request.on("end", finish).on("error", reject);
    request.on("data", (chunk: Buffer) => {
      if (size <= LIMITS.bodyBytes) kept.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES_READ) finish();
    });
  });
}
