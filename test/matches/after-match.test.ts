import { describe, expect, it } from "vitest";
import { playOn, seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const open = [{ open: true }];

describe("after the match", () => {
  it("a rematch swaps the roles, and asking for it second accepts it", async () => {
    const { id, players } = await server.startMatch({ options: { firstInvestigator: 0, maxRounds: 7 } });
    expect(await players[1].problem("rematch", { id })).toMatchObject({ code: "WRONG_STATUS" });
    await players[1].play("resign");
    const offered = await players[1].call("rematch", { id });
    expect([offered.status, (await players[1].call("rematch", { id })).id]).toEqual(["FORMING", offered.id]);
    const { view, seats } = await players[0].call("rematch", { id });
    expect([view.maxRounds, seats[view.firstInvestigator].player.id]).toEqual([7, players[1].id]);
  });

  it("it can be stepped through from either side, as each saw it, and not before", async () => {
    const { id, players } = await server.startMatch({ options: { maxRounds: 1 } });
    expect(await players[0].problem("matchReplay", { id, seat: 1 })).toMatchObject({ code: "WRONG_STATUS" });
    const seen = [];
    await playOn(players, (match) => void (match.mySeat === 1 && seen.push(match.view)));

    const first = await players[0].call("matchReplay", { id, seat: 1, limit: 3 });
    const rest = await players[0].call("matchReplay", { id, seat: 1, after: first.next });
    const steps = [...first.items, ...rest.items];
    expect(steps.map((step) => step.id)).toEqual(steps.map((_, index) => `${index}`));
    expect(steps.map(({ view }) => view)).toEqual(expect.arrayContaining(seen));
    expect(steps.at(-1).view).toEqual((await players[1].see()).view);
  });

  it("a profile shows it only if it was open to spectators", async () => {
    const [host, guest, stranger] = [await server.signIn(), await server.signIn(), await server.signIn()];
    const ids = [];
    for (const spectators of [true, false]) {
      const { id } = await host.call("createMatch", { game: "berwick", opponents: open, options: { spectators } });
      await guest.call("joinMatch", { id });
      await seated(guest, id).play("resign");
      ids.push(id);
    }
    await server.settle();
    expect(await stranger.call("player", { id: host.id })).toMatchObject({ name: host.name });
    const { items } = await stranger.call("playerMatches", { id: host.id });
    expect(items).toMatchObject([{ id: ids[0], view: null, outcome: { winners: [0] } }]);
  });
});
