import { describe, expect, it } from "vitest";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();
const open = [{ open: true }];

async function lobbyOf(player, search = {}) {
  await server.settle();
  return (await player.call("lobby", search)).items.map(({ id }) => id);
}

describe("the lobby", () => {
  it("lists open seats by game, size and clock until they are taken, and keeps unlisted ones to their link", async () => {
    const [host, guest] = [await server.signIn(), await server.signIn({ api: "GraphQL" })];
    const create = async (request) => (await host.call("createMatch", { opponents: open, ...request })).id;
    const quick = await create({ game: "berwick", clock: { perTurn: "PT1H" } });
    const table = await create({ game: "walton", opponents: [...open, ...open] });
    const unlisted = await create({ game: "berwick", options: { listed: false } });

    expect((await lobbyOf(guest)).toSorted()).toEqual([quick, table].toSorted());
    expect(await lobbyOf(guest, { game: "walton" })).toEqual([table]);
    expect(await lobbyOf(guest, { seats: 2 })).toEqual([quick]);
    expect(await lobbyOf(guest, { minTime: "P1D" })).toEqual([table]);
    expect(await lobbyOf(guest, { maxTime: "P1D" })).toEqual([quick]);
    const first = await guest.call("lobby", { limit: 1 });
    const second = await guest.call("lobby", { limit: 1, after: first.next });
    expect([first.items[0].id, second.items[0].id, second.next].toSorted()).toEqual([quick, table, null].toSorted());

    for (const id of [quick, unlisted]) expect((await guest.call("joinMatch", { id })).status).toBe("ACTIVE");
    await guest.call("joinMatch", { id: table });
    expect(await guest.problem("declineMatch", { id: table })).toMatchObject({ code: "FORBIDDEN" });
    await host.call("cancelMatch", { id: table });
    expect(await lobbyOf(guest)).toEqual([]);
  });
});

describe("a block", () => {
  it("keeps a player from one's seats, list and mail, without telling them that an invitation went nowhere", async () => {
    const [player, pest] = [await server.signIn(), await server.signIn()];
    await player.call("blockPlayer", { id: pest.id });
    expect((await player.call("blocks")).items).toEqual([{ id: pest.id, name: pest.name }]);

    const own = await player.call("createMatch", { game: "berwick", opponents: open });
    expect(await pest.problem("joinMatch", { id: own.id })).toMatchObject({ code: "FORBIDDEN" });
    const theirs = await pest.call("createMatch", { game: "walton", opponents: [{ player: player.id }, ...open] });
    expect(theirs.seats[1]).toMatchObject({ status: "INVITED", player: { id: player.id } });
    expect(await lobbyOf(player)).toEqual([own.id]);
    expect((await player.call("matches")).items.map(({ id }) => id)).toEqual([own.id]);
    expect(await player.letters()).toEqual([]);

    await player.call("unblockPlayer", { id: pest.id });
    expect((await pest.call("joinMatch", { id: own.id })).status).toBe("ACTIVE");
  });
});
