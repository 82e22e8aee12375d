import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { built, scratch, startChild } from "./child.ts";

export async function startPoisonpen(env = {}, data = scratch(), ...more) {
  const server = await startChild(await built("test/benchmarks/speed/server.ts"), [data, ...more], { env });
  /** One connection, as the peer's visit opens one. */
  function connect() {
    const agent = new Agent({ keepAlive: true });
    async function send(token, method, path, body) {
      const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
      const [answer] = await once(
        request(server.url + path, { agent, method, headers }).end(JSON.stringify(body)),
        "response",
      );
      if (answer.statusCode >= 400) throw new Error((await json(answer)).detail);
      return json(answer);
    }
    return { send, close: () => agent.destroy() };
  }
  return { ...server, connect, newMatch: (terms) => newMatch(server, connect, terms) };
}

let enrolled = 0;

/** A Berwick match, whose `visit` reads it and plays the prompt's example, as whoever is wanted. */
export async function newMatch(server, connect, terms = {}) {
  const players = [];
  while (players.length < 2) players.push(await server.ask({ do: "enrol", name: `player${enrolled++}` }));
  const { send, close } = connect();
  const asked = { game: "berwick", opponents: [{ player: players[1].id }], options: { maxRounds: 1000 }, ...terms };
  const { id } = await send(players[0].token, "POST", "/v1/matches", asked);
  let { seats } = await send(players[1].token, "POST", `/v1/matches/${id}/join`, {});
  close();

  return {
    id,
    players,
    async visit() {
      const { token } = players[seats.findIndex(({ waiting }) => waiting)];
      const { send, close } = connect();
      const { prompt } = await send(token, "GET", `/v1/matches/${id}`);
      const after = await send(token, "POST", `/v1/matches/${id}/moves`, { prompt: prompt.id, text: prompt.example });
      close();
      seats = after.seats;
      return after.status;
    },
  };
}
