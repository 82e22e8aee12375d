import { readdirSync } from "node:fs";
import { cp, readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";
import { firstDifference } from "../../functions/matches/verify.ts";
import { DAY } from "../../functions/time.ts";
import { playOn, seated } from "../support/client.ts";
import { temporaryFolder } from "../support/folders.ts";
import { withServer } from "../support/server.ts";

const releases = readdirSync("test/fixtures").filter((name) => /^\d/.test(name));

const resign = ([first]) => first.play("resign");

async function finish(id, members, play = playOn) {
  const answers = await Promise.all(members.map((member) => member.attempt("match", { id })));
  const { status, seats } = answers.find(({ data }) => data).data;
  const players = seats.map(({ player }) => members.find((member) => member.id === player.id));
  await play(players.map((player) => seated(player, id)));
  const record = await players[0].call("matchExport", { id });
  expect(firstDifference(record, GAMES)).toBeUndefined();
  return { status, game: record.game, forfeits: record.moves.filter(({ text }) => text === "forfeit").length };
}

/** Runs a server on a copy. Its clock is set from the fixture, so today's date plays no part. */
async function reopened(release, daysLater, use) {
  const contents = JSON.parse(await readFile(`test/fixtures/${release}/contents.json`, "utf8"));
  const data = await temporaryFolder();
  await cp(`test/fixtures/${release}/data`, data, { recursive: true });
  const now = () => Date.parse(contents.writtenAt) + daysLater * DAY;
  await withServer({ data }, { now }, (server) => use(server, contents));
}

it.each(releases)(
  "opens the data folder of %s after ten years, and plays everything in it to the end",
  { timeout: 240_000 },
  async (release) => {
    await reopened(release, 3650, async (server, { players, matches, tournament: id }) => {
      await server.settle();
      const members = [];
      for (const { email } of players) {
        const { token, player } = await server
          .caller()
          .call("createSession", { email, code: await server.requestCode(email) });
        members.push({ ...server.caller(token), ...player });
      }
      expect(members).toMatchObject(players.map(({ id }) => ({ id })));

      const finished = await Promise.all(matches.map((match) => finish(match, members)));
      expect(finished).toEqual(
        ["berwick", "walton", "suspects"].map((game) => ({ status: "ACTIVE", game, forfeits: 0 })),
      );

      const found = [];
      for (const round of [1, 2]) {
        await server.settle();
        const { items } = await members[0].call("tournamentPairings", { id, round });
        for (const { match } of items) found.push((await finish(match, members, round === 1 ? playOn : resign)).status);
      }
      await server.settle();
      expect(found.sort()).toEqual(["ACTIVE", "ACTIVE", "ACTIVE", "FINISHED"]);
      expect(await members[0].call("tournament", { id })).toMatchObject({ status: "FINISHED" });
      const { items } = await members[0].call("tournamentStandings", { id });
      expect(items.map(({ wins, draws, losses }) => wins + draws + losses)).toEqual([2, 2, 2, 2]);
      expect(server.logged.filter(({ level }) => level === "error")).toEqual([]);
    });
  },
);

it.each(releases)("honours the tokens that %s gave out", async (release) => {
  await reopened(release, 1, async (server, { players }) => {
    expect(await server.caller(players[0].token).call("me")).toMatchObject({ id: players[0].id });
  });
});
