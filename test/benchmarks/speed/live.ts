// How long after a move's answer the rival knows of it: by a socket, and by polling at the quickest that a client does.

import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { range } from "../../../functions/lib/lists.ts";
import { openSocket } from "../../support/sockets.ts";

const QUICKEST_POLL = 700;
const SOCKETS_A_PLAYER = 10;
const MINE = "subscription { myMatchChanged { id status prompt { id text example } seats { waiting deadline } } }";

/** Each has a subscription, of a player who has no match. */
export async function openIdleSockets(server, count) {
  for (const player of range(count / SOCKETS_A_PLAYER)) {
    const { token } = await server.ask({ do: "enrol", name: `idle${player}` });
    await Promise.all(range(SOCKETS_A_PLAYER).map(async () => (await openSocket(server.url, token)).subscribe(MINE)));
  }
}

/** The milliseconds for each of so many moves that end a turn, which have the most work behind them. */
export async function delays(server, by, turns) {
  const { id, players } = await server.newMatch();
  const { send, close } = server.connect();
  const read = ({ token }) => send(token, "GET", `/v1/matches/${id}`);
  const sockets = by === "socket" ? await Promise.all(players.map(({ token }) => openSocket(server.url, token))) : [];
  for (const socket of sockets) await socket.subscribe(MINE);

  /** When each seat's socket last told it of a prompt. */
  const heardAt = new Map();
  for (const [seat, { socket }] of sockets.entries()) {
    socket.on(
      "message",
      (text) => JSON.parse(text).payload.data.myMatchChanged.prompt && heardAt.set(seat, performance.now()),
    );
  }

  async function hearTurn(seat) {
    if (by === "socket") {
      while (!heardAt.has(seat)) await once(sockets[seat].socket, "message");
      return heardAt.get(seat);
    }
    await pause(Math.random() * QUICKEST_POLL);
    while (!(await read(players[seat])).prompt) await pause(QUICKEST_POLL);
    return performance.now();
  }

  const measured = [];
  for (let { seats } = await read(players[0]); measured.length < turns; ) {
    await server.ask({ do: "quiet" });
    const mover = seats.findIndex(({ waiting }) => waiting);
    const { prompt } = await read(players[mover]);
    const wasIdle = !seats[1 - mover].waiting;
    heardAt.clear();
    const move = { prompt: prompt.id, text: prompt.example };
    ({ seats } = await send(players[mover].token, "POST", `/v1/matches/${id}/moves`, move));
    const answered = performance.now();
    if (wasIdle && seats[1 - mover].waiting) measured.push((await hearTurn(1 - mover)) - answered);
  }
  close();
  for (const socket of sockets) socket.close();
  return measured;
}
