import { expect, it } from "vitest";
import { makeMove } from "../../functions/matches/moves.ts";
import { getMatch } from "../../functions/matches/sittings.ts";
import { DOOR_NAMES } from "../support/doors.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

/** The calls that one move makes, grouped into round trips: a trip ends when nothing is left in flight. */
async function costOfMove(players, door) {
  const { id, seats } = await players[0].see();
  const mover = players[seats.findIndex(({ waiting }) => waiting)];
  const { prompt } = await mover.see();
  const trips = [];
  let inFlight = 0;
  let bytes = 0;

  const stop = server.intercept((command, input, send) => {
    if (inFlight++ === 0) trips.push([]);
    trips.at(-1).push(command);
    if (input.Item?.state) bytes = input.Item.state.B.length;
    return send().finally(() => inFlight--);
  });
  await mover.through(door).call("makeMove", { id, prompt: prompt.id, text: prompt.example });
  stop();
  return { trips: trips.map((trip) => trip.toSorted()), bytes };
}

async function playMoves(id, players, moves) {
  const { office } = server.running();
  const as = (seat) => Promise.resolve(players[seat].id);
  let match = await getMatch(office, as(0), id);
  for (let made = 0; made < moves; made++) {
    if (!match.prompt) match = await getMatch(office, as(1 - match.mySeat), id);
    match = await makeMove(office, as(match.mySeat), id, { prompt: match.prompt.id, text: match.prompt.example });
  }
}

it("makes a move in 3 calls and 2 round trips, at move 10 and at move 1,000", async () => {
  const { id, players } = await server.startMatch({ seed: "cost", options: { maxRounds: 1000 } });
  // The workers share this process and its client, and their calls are not the request's.
  await server.running().workers.stop();

  for (const moves of [9, 988]) {
    await playMoves(id, players, moves);
    for (const door of DOOR_NAMES) {
      const { trips, bytes } = await costOfMove(players, door);
      expect(trips).toEqual([["Query", "UpdateItem"], ["PutItem"]]);
      expect(bytes).toBeGreaterThan(0);
      expect(bytes).toBeLessThan(2048);
    }
  }
  expect((await players[0].see()).view.round).toBe(250);
});
