// One WebSocket for all of a client's subscriptions. graphql-ws speaks the protocol, but each of its clients is given
// only one connection: it would reconnect with no pause after a close with code 1000, which is every close on AWS, and
// never again after a frame of the gateway's own, such as {"message":"Too Many Requests"}.

import { type Client, CloseCode, createClient, type SubscribePayload } from "graphql-ws";
import { backOff } from "./sleep.ts";

/** The standard `WebSocket`, or that of the `ws` package. */
export type WebSocketClass = new (url: string, protocol: string) => { close(code: number): void; terminate?(): void };

export interface SocketOptions {
  /** Where the server is, as for HTTP. */
  url: string;
  token(): Promise<string | undefined> | string | undefined;
  WebSocket?: WebSocketClass;
  /** How long it stays open with no subscription, in case another follows. */
  lingerSeconds?: number;
}

interface Subscriber {
  payload: SubscribePayload;
  /** The subscription has been sent, for the first time or again. */
  sent(): void;
  message(data: unknown): void;
  /** Nothing will be heard until it is next `sent`. */
  lost(): void;
}

export interface Socket {
  /** Opens the socket if need be, and keeps the subscription up until the function returned is called. */
  subscribe(subscriber: Subscriber): () => void;
  /** Whether the server has turned the token down since it last accepted a connection. */
  isForbidden(): boolean;
  /** Closes it until `resume`. */
  suspend(): void;
  /** Connects at once, unless it is connected. */
  resume(): void;
}

interface Connection {
  close(): void;
  /** Both are set once the server has accepted it. */
  client?: Client;
  since?: number;
}

type Timer = ReturnType<typeof setTimeout>;

/** API Gateway drops a socket that is idle for ten minutes, and bills for each ping. */
export const PING_MS = 120_000;
/** For the server to accept a connection, or to answer a ping. */
const ANSWER_MS = 15_000;
/** A connection that lasts less counts as a failure, so that a server which accepts and then closes is not hammered. */
const STABLE_MS = 30_000;
const MAX_RECONNECT_SECONDS = 60;
/** After the server has refused or ended one subscription, as it does at a limit. */
const RESUBSCRIBE_MS = 60_000;

export function createSocket({ url, token, WebSocket: given, lingerSeconds = 0 }: SocketOptions): Socket {
  const Implementation = given ?? (globalThis as { WebSocket?: WebSocketClass }).WebSocket;
  /** Each with the way to end its subscription on the present connection. */
  const subscribers = new Map<Subscriber, (() => void) | undefined>();
  let connection: Connection | undefined;
  let [failures, isSuspended, isForbidden] = [0, false, false];
  let reconnecting: Timer | undefined;
  let lingering: Timer | undefined;

  function open(): void {
    clearTimeout(reconnecting);
    reconnecting = undefined;
    if (connection || isSuspended || !Implementation || subscribers.size === 0) return;
    const opening: Connection = {
      close: openConnection(Implementation, `${url.replace(/^http/, "ws")}/live`, token, fail, (client) => {
        isForbidden = false;
        Object.assign(opening, { client, since: Date.now() });
        for (const subscriber of subscribers.keys()) send(client, subscriber);
      }),
    };
    connection = opening;
  }

  function close(): void {
    clearTimeout(reconnecting);
    reconnecting = undefined;
    connection?.close();
    connection = undefined;
    for (const [subscriber, end] of subscribers) {
      end?.();
      subscribers.set(subscriber, undefined);
      subscriber.lost();
    }
  }

  function fail(code?: unknown): void {
    isForbidden ||= code === CloseCode.Forbidden;
    failures = Date.now() - (connection?.since ?? Date.now()) > STABLE_MS ? 1 : failures + 1;
    close();
    reconnecting = setTimeout(open, backOff(failures + 1, MAX_RECONNECT_SECONDS) * 1000);
  }

  function send(client: Client, subscriber: Subscriber): void {
    let hasEnded = false;
    let again: Timer | undefined;
    function refused(): void {
      if (hasEnded) return;
      subscriber.lost();
      again = setTimeout(send, RESUBSCRIBE_MS, client, subscriber);
    }
    const unsubscribe = client.subscribe(subscriber.payload, {
      next: ({ data }) => subscriber.message(data),
      error: refused,
      complete: refused,
    });
    subscribers.set(subscriber, () => {
      hasEnded = true;
      clearTimeout(again);
      unsubscribe();
    });
    subscriber.sent();
  }

  return {
    subscribe(subscriber) {
      clearTimeout(lingering);
      subscribers.set(subscriber, undefined);
      if (!reconnecting) open();
      if (connection?.client) send(connection.client, subscriber);
      else if (!connection) subscriber.lost();
      return () => {
        const end = subscribers.get(subscriber);
        if (subscribers.delete(subscriber) && subscribers.size === 0) {
          if (lingerSeconds > 0) lingering = setTimeout(close, lingerSeconds * 1000);
          else close();
        }
        end?.();
      };
    },
    isForbidden: () => isForbidden,
    suspend() {
      isSuspended = true;
      close();
    },
    resume() {
      isSuspended = false;
      open();
    },
  };
}

/** Gives the function that closes it, after which neither callback is called. */
function openConnection(
  Implementation: WebSocketClass,
  url: string,
  token: SocketOptions["token"],
  onFailed: (closeCode: unknown) => void,
  onConnected: (client: Client) => void,
): () => void {
  let socket: InstanceType<WebSocketClass> | undefined;
  let isClosed = false;
  let closeCode: unknown;
  const fail = (): void => void (isClosed || onFailed(closeCode));
  let deadline = setTimeout(fail, ANSWER_MS);

  const client = createClient({
    url,
    lazy: false,
    retryAttempts: 0,
    keepAlive: PING_MS,
    // graphql-ws does not give the socket out until it has opened, and one that hangs before then must be closed too.
    webSocketImpl: class extends Implementation {
      constructor(address: string, protocol: string) {
        super(address, protocol);
        socket = this;
      }
    },
    async connectionParams() {
      const current = await token();
      return current ? { authorization: `Bearer ${current}` } : {};
    },
    onNonLazyError: fail,
    on: {
      connected() {
        clearTimeout(deadline);
        if (!isClosed) onConnected(client);
      },
      ping(isFromServer) {
        if (!isFromServer) deadline = setTimeout(fail, ANSWER_MS);
      },
      pong: (isFromServer) => isFromServer && clearTimeout(deadline),
      error: fail,
      // On AWS the real code comes in a message, just before the close.
      message(message) {
        if (message.type === "error") closeCode ??= message.payload[0]?.extensions?.closeCode;
      },
      closed(event) {
        closeCode ??= (event as { code: number }).code;
        fail();
      },
    },
  });

  return () => {
    isClosed = true;
    clearTimeout(deadline);
    Promise.resolve(client.dispose()).catch(() => {});
    socket?.close(1000);
    // `ws` would keep the process alive for half a minute, waiting for a dead server to answer that.
    socket?.terminate?.();
  };
}
