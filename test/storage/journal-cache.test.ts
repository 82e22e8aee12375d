import { expect, it } from "vitest";
import { makeMove } from "../../functions/matches/play/moves.ts";
import { listEvents } from "../../functions/matches/queries/events.ts";
import { loadForViewer } from "../../functions/matches/store/repository.ts";
import { getMatch } from "../support/get-match.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

it("shows two processes that take turns at one match the same as a third that has cached nothing", async () => {
  const { id, players } = await server.startMatch();
  const callers = players.map((player) => Promise.resolve(player.id));
  const processes = [server.elsewhere(), server.elsewhere()];
  const seenBy = async (context, seat, after) =>
    JSON.stringify([
      await getMatch(context, callers[seat], id),
      await listEvents(context, callers[seat], id, { after: `${after}`, limit: 100 }),
    ]);

  for (let move = 0; move < 24; move++) {
    const { seats } = await players[0].see();
    const seat = seats.findIndex(({ waiting }) => waiting);
    const { prompt } = await players[seat].see();
    await makeMove(processes[move % 3 ? 0 : 1], callers[seat], id, { prompt: prompt.id, text: prompt.example });
    for (const context of processes) {
      for (const after of [1, move])
        expect(await seenBy(context, seat, after)).toBe(await seenBy(server.elsewhere(), seat, after));
    }
  }
});

it("lets no reader change what the next one reads", async () => {
  const { id, players } = await server.startMatch();
  const context = server.elsewhere();
  for (const _ of ["from the store", "from the cache", "from the cache again"]) {
    const { match } = await loadForViewer(context, Promise.resolve(players[0].id), id);
    expect(match.seats.splice(0)).toHaveLength(2);
  }
});
