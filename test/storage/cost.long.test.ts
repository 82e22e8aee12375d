import { expect, it } from "vitest";
import { HOUR } from "../../functions/lib/time.ts";
import { makeMove } from "../../functions/matches/play/moves.ts";
import { API_NAMES } from "../support/apis.ts";
import { getMatch } from "../support/get-match.ts";
import { sharedServer } from "../support/server.ts";

let now = Date.UTC(2030, 0, 7);
const server = sharedServer({}, { now: () => now });

/** The calls of one visit, grouped into round trips: a trip ends when nothing is left in flight. */
async function costOfVisit(id, players, api) {
  const { seats } = await players[0].see();
  const mover = players[seats.findIndex(({ waiting }) => waiting)].through(api);
  const trips = [];
  let inFlight = 0;
  let bytes = 0;

  // Long enough for the process to forget the match, and to note the token's use again.
  now += HOUR;
  const stop = server.intercept((command, input, send) => {
    if (inFlight++ === 0) trips.push([]);
    trips.at(-1).push(command);
    if (input.Item?.state) bytes = input.Item.state.B.length;
    return send().finally(() => inFlight--);
  });
  const { prompt } = await mover.call("match", { id });
  await mover.call("makeMove", { id, prompt: prompt.id, text: prompt.example });
  await mover.call("match", { id });
  stop();
  return { trips: trips.map((trip) => trip.toSorted()), bytes };
}

async function playMoves(id, players, moves) {
  const { context } = server.running();
  const as = (seat) => Promise.resolve(players[seat].id);
  let match = await getMatch(context, as(0), id);
  for (let made = 0; made < moves; made++) {
    if (!match.prompt) match = await getMatch(context, as(1 - match.mySeat), id);
    match = await makeMove(context, as(match.mySeat), id, { prompt: match.prompt.id, text: match.prompt.example });
  }
}

it("reads a match in 2 calls, moves in 2 and reads again in 1, at move 10 and at move 1,000", async () => {
  const { id, players } = await server.startMatch({ seed: "cost", options: { maxRounds: 1000 } });
  // The workers share this process and its client, and their calls are not the request's.
  await server.running().workers.stop();

  for (const moves of [9, 988]) {
    await playMoves(id, players, moves);
    for (const api of API_NAMES) {
      const { trips, bytes } = await costOfVisit(id, players, api);
      expect(trips).toEqual([["Query", "UpdateItem"], ["BatchGetItem"], ["PutItem"], ["BatchGetItem"]]);
      expect(bytes).toBeGreaterThan(0);
      expect(bytes).toBeLessThan(2048);
    }
  }
  expect((await players[0].see()).view.round).toBe(250);
});
