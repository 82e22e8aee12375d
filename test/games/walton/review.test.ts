import { expect, it } from "vitest";
import { range } from "../../../functions/lib/lists.ts";
import { playOn } from "../../support/client.ts";
import { sharedServer } from "../../support/server.ts";
import { alone, notMotive, notWeapon, stacked, WRONG } from "./support.ts";

const allBut = (length, left, card) =>
  range(length).flatMap((index) => (left.includes(index + 1) ? [] : card(index + 1)));

// Seat 0 lacks one card, which seat 1 holds.
const hands = [[...allBut(18, [1], notMotive), ...allBut(20, [7, 8], notWeapon)], [notWeapon(8)], [alone("A")]];
const server = sharedServer({}, { games: [stacked({ hands, deck: [] })] });

it("does not count the cards that a player was shown after they were put out", async () => {
  const { id, players } = await server.startMatch({ game: "walton", seats: 3, options: { firstStarter: 0 } });
  const [out, leaver, survivor] = players;
  for (const player of players) await player.play("ready cap 0");
  await playOn(players, ({ prompt }) => prompt?.kind === "SOLVE");
  await out.play(WRONG);
  for (const player of [leaver, survivor]) await player.play("continue");
  await leaver.play("resign");
  expect((await out.call("matchNotebook", { id })).solutions).toBe(1);
  await survivor.play("continue");

  const { seats } = await out.call("matchReview", { id });
  expect(seats.map(({ certainInRound }) => certainInRound)).toEqual([null, 1, 1]);
});
