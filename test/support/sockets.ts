import { once } from "node:events";
import WebSocket from "ws";

export const liveUrl = (url) => `${url.replace(/^http/, "ws")}/live`;

/** A WebSocket that speaks the protocol by hand, so that a test sees every message and how the socket ends. */
export async function rawSocket(url, protocol = "graphql-transport-ws", options = {}) {
  const socket = new WebSocket(liveUrl(url), protocol, options);
  const received = [];
  let onChange = () => {};
  let closed: { code: number; reason: string } | undefined;
  socket.on("message", (data) => {
    received.push(JSON.parse(String(data)));
    onChange();
  });
  socket.on("close", (code, reason) => {
    closed = { code, reason: String(reason) };
    onChange();
  });
  await once(socket, "open");

  async function until(isReached) {
    while (!isReached() && !closed) await new Promise<void>((resolve) => (onChange = resolve));
  }
  const send = (message) => socket.send(typeof message === "string" ? message : JSON.stringify(message));
  let [pings, operations] = [0, 0];

  const self = {
    socket,
    send,
    closed: async () => until(() => false).then(() => closed),
    /** All that has come since the last time. The local server answers in order, so a pong shows that nothing is left. */
    async take() {
      const payload = { ping: ++pings };
      if (!closed) send({ type: "ping", payload });
      await until(() => received.some((message) => message.payload?.ping === payload.ping));
      return received.splice(0).filter(({ type }) => type !== "pong");
    },
    /** The data of what has come since the last time, which must all be results. */
    data: async () =>
      (await self.take()).map(({ type, payload }) => {
        if (type !== "next" || payload.errors) throw new Error(`Not a result: ${JSON.stringify(payload)}`);
        return Object.values(payload.data)[0];
      }),
    /** Gives what came at once, such as a refusal or a query's result. */
    async subscribe(query, variables = undefined, id = `${++operations}`) {
      send({ type: "subscribe", id, payload: { query, variables } });
      return self.take();
    },
    close: () => socket.terminate(),
  };
  return self;
}

/** A socket that has been acknowledged. */
export async function openSocket(url, token = undefined, options = {}) {
  const socket = await rawSocket(url, undefined, options);
  socket.send({ type: "connection_init", payload: token && { authorization: `Bearer ${token}` } });
  const [answer] = await socket.take();
  if (answer?.type !== "connection_ack") throw new Error(`Refused: ${(await socket.closed()).reason}`);
  return socket;
}
