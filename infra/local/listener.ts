import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import type { Asked, Exchange } from "../../functions/exchange.ts";
import { LIMITS } from "../../functions/limits.ts";
import { SECOND } from "../../functions/time.ts";
import { Complaint, hasCode } from "./complaint.ts";
import { callerBehind, type Proxies } from "./proxies.ts";

export interface Listener {
  url: string;
  /** The doors need to know their URL, so they come after the port is open. Requests wait for them. */
  answerWith(exchange: Exchange): void;
  close(): Promise<void>;
}

const GRACE = 2 * SECOND;

/** A sender that is cut off in mid-body sees a broken connection and not the refusal, so this much is read regardless. */
const HEARD_OUT = 64 * LIMITS.bodyBytes;

export async function listen(host: string, port: number, proxies: Proxies): Promise<Listener> {
  let answerWith: Listener["answerWith"] = () => {};
  const exchange = new Promise<Exchange>((resolve) => {
    answerWith = resolve;
  });
  const server = createServer(async (request, response) => {
    try {
      const { status, headers, body } = await (await exchange)(await askedIn(request, proxies));
      response.statusCode = status;
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
      response.end(body);
    } catch {
      // The doors word their own refusals, so the connection itself has failed.
      response.destroy();
    }
  });

  await once(server.listen(port, host), "listening").catch((error) => {
    if (hasCode(error, "EADDRINUSE")) throw new Complaint(`Port ${port} is in use. Choose another with --port.`);
    throw new Complaint(`Cannot listen on ${host}, port ${port}: ${error.message}`);
  });
  const bound = server.address();

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${typeof bound === "object" ? bound?.port : port}`,
    answerWith,
    async close() {
      const impatience = setTimeout(() => server.closeAllConnections(), GRACE);
      await new Promise((closed) => server.close(closed));
      clearTimeout(impatience);
    },
  };
}

async function askedIn(request: IncomingMessage, proxies: Proxies): Promise<Asked> {
  const { method = "GET", url = "/", socket } = request;
  const [path = "", ...query] = url.split("?");
  const headers = Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name, value?.toString()]));
  const source = callerBehind(proxies, socket.remoteAddress ?? "", headers["x-forwarded-for"]);
  const body = method === "GET" ? Buffer.alloc(0) : await bodyOf(request);
  return { method, path, query: query.join("?"), headers, body, source };
}

function bodyOf(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const kept: Buffer[] = [];
    let heard = 0;
    const finish = (): void => resolve(Buffer.concat(kept));
    request.on("end", finish).on("error", reject);
    request.on("data", (chunk: Buffer) => {
      if (heard <= LIMITS.bodyBytes) kept.push(chunk);
      heard += chunk.length;
      if (heard > HEARD_OUT) finish();
    });
  });
}
