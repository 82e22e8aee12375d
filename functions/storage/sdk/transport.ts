import { connect, isIP, type Socket } from "node:net";
import { connect as connectSecurely } from "node:tls";
import { HTTPParser } from "http-parser-js";
import { SECOND } from "../../time.ts";

/** A POST. The names of its headers are in lower case. */
export interface Sent {
  url: URL;
  headers: Record<string, string>;
  body: string;
}

export interface Received {
  response: { statusCode: number; body: string; errorType?: string };
}

export interface Transport {
  handle(request: Sent): Promise<Received>;
  destroy(): void;
}

interface Connection {
  socket: Socket;
  usedAt: number;
  exchange(request: Sent): Promise<Received>;
}

/** A frozen Lambda does not hear that a connection has been closed. */
const LONGEST_IDLE = 50 * SECOND;

/**
 * Carries the SDK's requests over connections that it keeps open, at a fraction of the CPU that `node:http` and the
 * SDK's streams would spend. Its failures have the codes by which the SDK knows to try again.
 */
export function openTransport(patience = 5 * SECOND): Transport {
  const pools = new Map<string, Connection[]>();

  return {
    async handle(request) {
      const { origin } = request.url;
      const idle = pools.get(origin) ?? [];
      pools.set(origin, idle);
      const connection = takeSound(idle) ?? openConnection(request.url);
      const giveUp = (): unknown =>
        connection.socket.destroy(failure("ETIMEDOUT", `${origin} did not answer in time.`));
      const impatience = setTimeout(giveUp, patience);
      try {
        const received = await connection.exchange(request);
        idle.push({ ...connection, usedAt: Date.now() });
        return received;
      } catch (error) {
        // The others may be as dead, and would use up the SDK's tries one by one.
        closeAll(idle);
        throw error;
      } finally {
        clearTimeout(impatience);
      }
    },

    destroy: () => pools.forEach(closeAll),
  };
}

function takeSound(idle: Connection[]): Connection | undefined {
  const connection = idle.pop();
  if (!connection || (connection.socket.writable && Date.now() - connection.usedAt < LONGEST_IDLE)) return connection;
  connection.socket.destroy();
  return takeSound(idle);
}

function closeAll(idle: Connection[]): void {
  for (const { socket } of idle.splice(0)) socket.destroy();
}

function openConnection({ protocol, hostname, port }: URL): Connection {
  const host = hostname.replace(/^\[|\]$/g, "");
  const socket =
    protocol === "https:"
      ? connectSecurely({ host, port: Number(port || 443), servername: isIP(host) ? undefined : host })
      : connect({ host, port: Number(port || 80) });
  // An idle connection keeps no process alive. A busy one has its timer to do that.
  socket.setNoDelay().unref();

  const parser = new HTTPParser(HTTPParser.RESPONSE);
  let asker: { resolve(received: Received): void; reject(error: Error): void } | undefined;

  parser[HTTPParser.kOnHeadersComplete] = ({ statusCode = 0, headers, shouldKeepAlive }) => {
    const chunks: Buffer[] = [];
    const named = headers.findIndex((name, at) => at % 2 === 0 && name.toLowerCase() === "x-amzn-errortype");
    const errorType = named < 0 ? undefined : headers[named + 1];
    parser[HTTPParser.kOnBody] = (chunk, from, length) => void chunks.push(chunk.subarray(from, from + length));
    parser[HTTPParser.kOnMessageComplete] = () => {
      if (statusCode < 200) return;
      asker?.resolve({ response: { statusCode, errorType, body: Buffer.concat(chunks).toString() } });
      if (!shouldKeepAlive) socket.destroy();
    };
  };
  socket.on("data", (chunk: Buffer) => {
    if (typeof parser.execute(chunk) !== "number") socket.destroy(failure("ECONNRESET", "The answer is not HTTP."));
  });
  socket.on("end", () => {
    parser.finish();
    socket.destroy();
  });
  socket.on("error", (error) => asker?.reject(error));
  socket.on("close", () => asker?.reject(failure("ECONNRESET", "The connection was closed before the answer.")));

  return {
    socket,
    usedAt: Date.now(),
    exchange: ({ url, headers, body }) =>
      new Promise((resolve, reject) => {
        asker = { resolve, reject };
        let head = `POST ${url.pathname} HTTP/1.1\r\n`;
        for (const [name, value] of Object.entries(headers)) head += `${name}: ${value}\r\n`;
        socket.write(`${head}\r\n${body}`);
      }),
  };
}

function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}
