import { describe, expect, it } from "vitest";
import { http } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

describe("polling", () => {
  it("a GraphQL list reads no match unless it asks for a prompt or a view", async () => {
    const player = await server.signIn();
    for (const _ of [1, 2, 3]) await player.call("createMatch", { game: "walton" });
    await server.settle();
    async function queriesFor(fields) {
      let queries = 0;
      const stop = server.intercept((command, _, send) => {
        if (command === "Query") queries++;
        return send();
      });
      const query = `{ matches(waiting: true) { items { ...row } } } fragment row on Match { ${fields} }`;
      const { body } = await http(`${server.url()}/graphql`, { method: "POST", token: player.token, body: { query } });
      stop();
      return [body.data.matches.items.length, queries];
    }
    expect(await queriesFor("id status seats { waiting deadline player { name } }")).toEqual([3, 1]);
    expect(await queriesFor("id prompt { id }")).toEqual([3, 4]);
  });

  it("an ETag holds until the viewer's own response changes", async () => {
    const { id, players } = await server.startMatch();
    const get = (headers) => server.rest("GET", `/v1/matches/${id}`, { token: players[0].token, headers });
    const { etag } = (await get()).headers;
    expect(await get({ "If-None-Match": `"other", W/${etag}` })).toMatchObject({ status: 304, body: null });
    await players[0].play();
    expect((await get({ "If-None-Match": etag })).status).toBe(200);
  });

  it("the games' options and boards need no token, and no case is among them", async () => {
    const { items } = await server.caller().call("games");
    expect(items.map(({ game, board }) => [game, board !== null])).toEqual([
      ["berwick", true],
      ["walton", true],
      ["suspects", false],
    ]);
    expect(items[0].options).toContainEqual({ name: "maxRounds", default: "30" });
  });
});
