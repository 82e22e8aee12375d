import { expect, it } from "vitest";
import { GAMES } from "../../functions/games/index.ts";
import { CHECKPOINT_EVERY } from "../../functions/matches/queries/checkpoints.ts";
import { TABLE_NAMES } from "../../infra/local/database/dynamodb.ts";
import { everyItem, playOn } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";
import { playLong } from "./long-match.ts";

let plays = 0;
const counting = (game) => ({
  ...game,
  play(...move) {
    plays++;
    return game.play(...move);
  },
});
const server = sharedServer({}, { games: GAMES.map(counting) });

/** What an operation gives, with the moves that the rules played and the journal entries that were read for it. */
async function workOf(player, name, args) {
  await server.settle();
  let entries = 0;
  const stop = server.intercept(async (_, { TableName, RequestItems = {} }, send) => {
    const answer = await send();
    if (TableName === TABLE_NAMES.journal) entries += answer.output.Count ?? 1;
    entries += RequestItems[TABLE_NAMES.journal]?.Keys.length ?? 0;
    return answer;
  });
  plays = 0;
  const answer = await player.call(name, args).finally(stop);
  return { answer, plays, entries };
}

async function longMatch(moves, request = { options: { maxRounds: 1000 } }) {
  const { id, players } = await server.startMatch(request);
  await server.settle();
  await playLong(server.running().context, id, moves);
  // Those moves went past the process's cache, and the next read takes one more entry to find that out.
  await players[0].see();
  return { id, player: players[0] };
}

it("plays a page's moves for the first page, and for a late one once the match has checkpoints", async () => {
  const { id, player } = await longMatch(300);
  const first = await workOf(player, "matchReplay", { id, limit: 1 });
  expect([first.plays, first.answer.next]).toEqual([1, "0"]);
  // The newest entry, and one read of a hundred each for the opening and the moves.
  expect(first.entries).toBeLessThanOrEqual(201);

  const late = { id, after: "279", limit: 10 };
  const [cold, warm] = [await workOf(player, "matchReplay", late), await workOf(player, "matchReplay", late)];
  expect([cold.plays, warm.plays]).toEqual([290, 40]);
  expect(warm.entries).toBeLessThanOrEqual(100);
  expect(warm.answer).toEqual(cold.answer);
});

it("stores checkpoints as a match is played, and replays from them what its players saw", async () => {
  const { id, players } = await server.startMatch({ options: { maxRounds: 1000 }, seed: "checkpoints" });
  let looks = 0;
  await playOn(players, () => ++looks > 2 * CHECKPOINT_EVERY);
  const { view } = await players[0].see();
  await players[1].play("resign");
  const { moves } = await players[0].call("matchExport", { id });

  const last = await workOf(players[0], "matchReplay", { id, after: `${moves.length - 2}`, limit: 1 });
  expect(moves.length).toBeGreaterThan(CHECKPOINT_EVERY);
  expect(last.plays).toBeLessThanOrEqual(moves.length - CHECKPOINT_EVERY);
  expect(last.answer.items[0].view).toEqual(view);

  const steps = await everyItem(players[0], "matchReplay", { id, limit: 25 });
  expect(steps.map(({ move }) => move?.text)).toEqual([undefined, ...moves.map(({ text }) => text)]);
});

it("reviews a long match from the checkpoints around the answer, and only once", async () => {
  const options = { level: "PERFECT_CRIME", maxRounds: 1000 };
  const { id, player } = await longMatch(260, { game: "walton", seats: 2, options, seed: "late review" });
  const { items: steps } = await player.call("matchReplay", { id, limit: 100 });
  await player.call("matchReplay", { id, after: "259" });
  const { notebook } = GAMES.find(({ name }) => name === "walton");
  const certain = steps.find(({ view }) => notebook(view).solutions === 1);
  expect(Number(certain.id)).toBeGreaterThan(CHECKPOINT_EVERY);

  const [first, again] = [await workOf(player, "matchReview", { id }), await workOf(player, "matchReview", { id })];
  expect(first.answer.seats[0]).toEqual({ seat: 0, certainInRound: notebook(certain.view).round });
  expect(first.plays).toBeLessThanOrEqual(3 * CHECKPOINT_EVERY);
  expect([again.plays, again.answer]).toEqual([0, first.answer]);
});
