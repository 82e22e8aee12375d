import { expect, it } from "vitest";
import { playOn, seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

it("reviews the round in which the notebook first had one solution", async () => {
  const player = await server.signIn({ game: "walton" });
  await server.seed("review");
  const { id } = await player.call("createMatch", { game: "walton", options: { level: "BEGINNER", maxRounds: 200 } });
  const own = seated(player, id);
  let notebook = await player.call("matchNotebook", { id });
  while (notebook.solutions > 1) {
    await own.play();
    notebook = await player.call("matchNotebook", { id });
  }
  await own.play();
  await own.play("resign");
  expect((await player.call("matchReview", { id })).seats).toEqual([{ seat: 0, certainInRound: notebook.round }]);
  expect((await server.mail(player.email)).at(-1).text).toContain(
    `You could have been certain in round ${notebook.round}.`,
  );
});

it("does not count a lucky guess as certainty in the review", async () => {
  const { id, players } = await server.startMatch({ seed: "level 1" });
  for (const player of players) await player.play("murder Y 15 7");
  for (const _ of players) {
    const { seats } = await playOn(players, ({ prompt }) => prompt?.kind === "RESOLVE");
    await players[seats.findIndex(({ waiting }) => waiting)].play("accuse Y 15 7");
  }
  expect((await players[0].see()).prompt.kind).toBe("GUESS_PATH");
  await playOn(players);
  const { seats } = await players[0].call("matchReview", { id });
  expect(seats.map(({ certainInRound }) => certainInRound)).toEqual([null, null]);
});
