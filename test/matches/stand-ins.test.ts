import { expect, it } from "vitest";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

it("has a stand-in keep the ranking that its player gave", async () => {
  const { players } = await server.startMatch({ clock: { perTurn: "PT1H", onTimeout: "STAND_IN" } });
  const { rankings } = (await players[0].play("rank all Y")).view.mastermind;
  await server.advance("PT1H");
  expect((await players[0].see()).view.mastermind).toMatchObject({ rankings, murder: expect.any(Object) });
});

it("says that a stand-in's moves were a stand-in's", async () => {
  const { id, players } = await server.startMatch({ clock: { perTurn: "PT1H", onTimeout: "STAND_IN" } });
  await server.advance("PT1H");
  const { items } = await players[0].call("matchEvents", { id });
  expect(items.map(({ text }) => text)).toContain("You ran out of time, so a stand-in made the moves of that turn.");
});
