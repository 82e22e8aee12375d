import { onTestFinished } from "vitest";
import { openSocket } from "../support/sockets.ts";

export const MINE = "subscription { myMatchChanged { id } }";

export const refusal = (code, more = {}) => [{ type: "error", payload: [{ extensions: { code }, ...more }] }];

export async function socketTo(server, token) {
  const socket = await openSocket(server.url(), token);
  onTestFinished(socket.close);
  return socket;
}

export async function liveRows(server) {
  await server.settle();
  return (await server.dump("directory")).map(({ id }) => id.S).filter((id) => id.startsWith("live/"));
}
