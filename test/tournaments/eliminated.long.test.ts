import { expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { FROZEN_CLOCK } from "../notifications/support.ts";
import { playOn } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";
import { marksOf, started } from "./club.ts";

const server = sharedServer({}, FROZEN_CLOCK);

const ratingOf = async ({ id }) => (await server.caller().call("playerRatings", { id })).items[0].rating;

/** A Walton table of three, whose first seat has just been put out by a wild guess. */
async function afterWildGuess() {
  await server.seed("wild guess");
  const event = await started(server, 3, { game: "walton", format: "TABLES", rounds: 1 });
  const [pairing] = await event.pairings();
  const seats = event.seatsAt(pairing);
  await playOn(seats, ({ prompt }) => prompt?.kind === "SOLVE");
  await seats[0].play("accuse A 1 7");
  for (const seat of seats.slice(1)) await seat.play("continue");
  return { event, seats, id: pairing.match };
}

it("places an eliminated player below those who adjourn, in the pairing, the standings and the ratings", async () => {
  const { event, seats } = await afterWildGuess();
  for (const seat of seats.slice(1)) await seat.play("adjourn");
  await server.settle();
  expect((await event.pairings()).map(marksOf)).toEqual([["ELIMINATED", "DREW", "DREW"]]);
  expect(await event.standings()).toMatchObject([
    { place: 1, points: 1, draws: 1 },
    { place: 1, points: 1, draws: 1 },
    { place: 3, points: 0, losses: 1, competitor: { name: seats[0].name } },
  ]);
  expect(await ratingOf(seats[0])).toBeLessThan(await ratingOf(seats[1]));
});

it("keeps them there when the clocks close the match, and the record still verifies", async () => {
  const { event, seats, id } = await afterWildGuess();
  await server.advance("P60D");
  expect((await seats[0].see()).outcome).toMatchObject({ winners: [], eliminated: [0] });
  expect(marksOf((await event.pairings())[0])[0]).toBe("ELIMINATED");
  expect(firstDifference(await seats[0].call("matchExport", { id }), GAMES)).toBeUndefined();
});

it("lets an organiser award that place, and take it back", async () => {
  const { event, seats } = await afterWildGuess();
  for (const [marks, eliminated] of [
    [["DREW", "ELIMINATED", "DREW"], [1]],
    [["WON", "LOST", "LOST"], []],
  ]) {
    await event.asOrganiser("awardResult", { round: 1, table: 1, marks });
    await server.settle();
    expect((await seats[0].see()).outcome).toMatchObject({ reason: "AWARDED", eliminated });
  }
});
