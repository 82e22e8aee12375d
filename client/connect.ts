import createClient, { type Client } from "openapi-fetch";
import { revalidating } from "./etag-cache.ts";
import type { paths } from "./generated.ts";
import { randomKey, retrying, type Send } from "./retry.ts";
import { createSocket, type Socket, type WebSocketClass } from "./socket.ts";
import { type Watchers, watchers } from "./watch.ts";

export type Api = Client<paths> & Watchers;

export interface Connection {
  /** Where the server is, without `/v1`. */
  url: string;
  /** A function is asked before each request and each new socket, and so may refresh the token. */
  token?: string | (() => Promise<string>);
  fetch?: Send;
  /** For Node 20, which has none of its own: that of the `ws` package. With none at all, watching polls. */
  WebSocket?: WebSocketClass;
}

const MAX_WAIT_SECONDS = 60;

/** A client that revalidates what it has read by ETag, retries what is safe to, and can watch for changes. */
export function connect(connection: Connection): Api {
  return connectWithSocket(connection).api;
}

/** For a client that decides for itself what to read when something changes. */
export function connectWithSocket(connection: Connection): { api: Api; socket: Socket } {
  const { fetch: send = (request) => fetch(request), WebSocket } = connection;
  const url = connection.url.replace(/\/+$/, "");
  const token = singleFlight(connection.token);
  const rest = createClient<paths>({ baseUrl: url, fetch: revalidating(retrying(send, MAX_WAIT_SECONDS)) });
  rest.use({
    async onRequest({ request, schemaPath }) {
      // Naming a prompt is not enough to make a move safe to repeat: `claim` and Suspects' `say` ignore it.
      if (schemaPath.endsWith("/moves") && !request.headers.has("Idempotency-Key"))
        request.headers.set("Idempotency-Key", randomKey());
      if (connection.token) request.headers.set("Authorization", `Bearer ${await token()}`);
    },
  });
  const socket = createSocket({ url, token, WebSocket });
  return { api: { ...rest, ...watchers(rest, socket) }, socket };
}

/** A refresh token works once, so a request and a socket that need a token at the same moment must share one call. */
function singleFlight(token: Connection["token"]): () => Promise<string | undefined> {
  if (typeof token !== "function") return async () => token;
  let asked: Promise<string> | undefined;
  return () =>
    (asked ??= Promise.resolve(token()).finally(() => {
      asked = undefined;
    }));
}
