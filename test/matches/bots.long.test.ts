import { expect, it } from "vitest";
import { berwick } from "../../functions/games/berwick/index.ts";
import { GAMES } from "../../functions/games/index.ts";
import { firstDifference } from "../../functions/matches/queries/verify-export.ts";
import { seated } from "../support/client.ts";
import { exampleIn, inboxOf } from "../support/inbox.ts";
import { sharedServer, withServer } from "../support/server.ts";

const server = sharedServer();

/** Plays examples against bots to the end. */
async function playAgainst(on, request) {
  const player = await on.signIn({ game: request.game });
  await on.seed("bots");
  const { id } = await player.call("createMatch", request);
  const own = seated(player, id);
  for (;;) {
    await on.running().workers.quiet();
    let match = await own.see();
    if (match.status !== "ACTIVE") return { player, match, id };
    while (match.prompt) match = await own.play();
  }
}

it("lets a strong bot solve a Berwick case, unrated and with no clock", async () => {
  const { player, match, id } = await playAgainst(server, { game: "berwick", opponents: [{ bot: "STRONG" }] });
  expect(match).toMatchObject({ rated: false, clock: null, outcome: { winners: [1] } });
  expect(match.seats[1]).toMatchObject({ bot: "STRONG", player: { name: "Strong bot" } });
  expect(firstDifference(await player.call("matchExport", { id }), GAMES)).toBeUndefined();
});

it("seats several bots at a Walton table, each under a name of its own", async () => {
  const opponents = [{ bot: "WEAK" }, { bot: "WEAK" }];
  const { match } = await playAgainst(server, { game: "walton", opponents, options: { maxRounds: 2 } });
  expect(match.seats.slice(1).map(({ player }) => player.name)).toEqual(["Weak bot", "Weak bot 2"]);
});

it("keeps the notebook from a rated match unless asked, and rates no match against a bot", async () => {
  const { id, players } = await server.startMatch({ options: { rated: true } });
  expect(await players[0].problem("matchNotebook", { id })).toMatchObject({ code: "FORBIDDEN" });
  const request = { game: "berwick", opponents: [{ bot: "WEAK" }], options: { rated: true } };
  expect((await players[0].problem("createMatch", request)).detail).toContain("cannot be rated");
  expect((await players[0].problem("createMatch", { ...request, game: "suspects", options: {} })).detail).toContain(
    "No bot",
  );
});

it.each([
  ["throws", () => JSON.parse("?")],
  ["breaks the rules", () => ({ kind: "continue" })],
])("goes on when a bot %s", (_, bot) =>
  withServer({}, { games: [{ ...berwick, bot }] }, async (own) => {
    const { match } = await playAgainst(own, {
      game: "berwick",
      opponents: [{ bot: "WEAK" }],
      options: { maxRounds: 1 },
    });
    expect(match.status).toBe("FINISHED");
    expect(own.logged).toContainEqual(expect.objectContaining({ event: "bot failed" }));
  }),
);

it("keeps no clock for a bot at a table that has one", async () => {
  const [host, guest] = [await server.signIn({ game: "walton" }), await server.signIn({ game: "walton" })];
  const { id } = await host.call("createMatch", { game: "walton", opponents: [{ player: guest.id }, { bot: "WEAK" }] });
  const { seats } = await guest.call("joinMatch", { id });
  expect(seats.map(({ waiting, deadline }) => [waiting, deadline !== null])).toEqual([
    [true, true],
    [true, true],
    [true, false],
  ]);
});

it("mails a turn against bots only once it has been left, or after a move by mail", async () => {
  const player = await server.signIn();
  const request = { game: "berwick", opponents: [{ bot: "WEAK" }], options: { firstInvestigator: 1 } };
  const own = seated(player, (await player.call("createMatch", request)).id);
  const inbox = inboxOf(server, player.email);
  for (const _ of [1, 2, 3]) await own.play().then(server.settle);
  await server.advance("PT9M");
  expect(await inbox.letters()).toEqual([]);
  await server.advance("PT1M");
  const verbOf = (move) => move.split(" ")[0];
  expect((await inbox.letters()).map(exampleIn).map(verbOf)).toEqual([verbOf((await own.see()).prompt.example)]);

  for (const _ of [1, 2]) {
    const { answers } = await inbox.reply(exampleIn(await inbox.newest()));
    const turns = answers.filter(({ text }) => text.includes("Your move:"));
    expect(turns.map(exampleIn).map(verbOf)).toEqual([verbOf((await own.see()).prompt.example)]);
  }
});
