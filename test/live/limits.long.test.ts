import { describe, expect, it } from "vitest";
import { LIMITS } from "../../functions/lib/limits.ts";
import { range } from "../../functions/lib/lists.ts";
import { LIVE_LIMITS } from "../../functions/live/limits.ts";
import { sharedServer, withServer } from "../support/server.ts";
import { liveRows, MINE, refusal, socketTo } from "./support.ts";

const server = sharedServer();
const open = (token, on = server) => socketTo(on, token);

describe("the limits", () => {
  it("count each operation with its player's requests", () =>
    withServer({ rateLimits: true }, { now: () => Date.UTC(2030, 0, 7) }, async (own) => {
      const player = await own.signIn();
      const socket = await open(player.token, own);
      for (const id of range(LIMITS.requestsAMinute - 1))
        socket.send({ type: "subscribe", id: `q${id}`, payload: { query: "{ __typename }" } });
      expect((await socket.take()).filter(({ type }) => type === "error")).toEqual([]);
      expect(await socket.subscribe(MINE)).toMatchObject(refusal("RATE_LIMITED"));
      expect(await player.problem("me")).toMatchObject({ code: "RATE_LIMITED" });
      await expect(open(player.token, own)).rejects.toThrow("requests a minute");
    }));

  it("refuse one socket more, apart for each kind of token, until one closes", async () => {
    const player = await server.signIn();
    const { token } = await player.call("createToken", { name: "Runaway", scopes: ["read"] });
    const sockets = await Promise.all(range(LIVE_LIMITS.sockets).map(() => open(token)));
    await expect(open(token)).rejects.toThrow(`The limit is ${LIVE_LIMITS.sockets} open sockets.`);
    await open(player.token);
    sockets[0].socket.close();
    await sockets[0].closed();
    await open(token);
  });

  it("refuse one subscription more on a socket, and on all of a player's", async () => {
    const { token } = await server.signIn();
    const { subscriptions, subscriptionsOnASocket } = LIVE_LIMITS;
    const sockets = await Promise.all(range(subscriptions / subscriptionsOnASocket + 1).map(() => open(token)));
    const spare = sockets.pop();
    for (const socket of sockets)
      for (const _ of range(subscriptionsOnASocket)) expect(await socket.subscribe(MINE)).toEqual([]);

    const over = (words) => refusal("FORBIDDEN", { message: expect.stringContaining(words) });
    expect(await sockets[0].subscribe(MINE)).toMatchObject(over(`${subscriptionsOnASocket} subscriptions on a socket`));
    expect(await spare.subscribe(MINE)).toMatchObject(over(`${subscriptions} subscriptions on all`));
    sockets[0].send({ type: "complete", id: "1" });
    await sockets[0].take();
    expect(await spare.subscribe(MINE)).toEqual([]);
  });

  it("replace a result that is too large, and drop a client that reads nothing while others are served", async () => {
    const { id, players } = await server.startMatch();
    await players[0].call("saveNotes", { id, text: "n".repeat(LIMITS.notesCharacters) });
    const notes = (copies) => `{ matchNotes(id: "${id}") { ${range(copies).map((each) => `t${each}: text`)} } }`;
    const [slow, quick] = [await open(players[0].token), await open(players[1].token)];
    const [{ payload }] = await slow.subscribe(notes(7));
    expect(payload.errors).toMatchObject([{ extensions: { code: "BODY_TOO_LARGE" } }]);

    await server.settle();
    for (const socket of [slow, quick]) await socket.subscribe(MINE);
    slow.socket.pause();
    const isListed = async () => (await liveRows(server)).includes(`live/owner/${players[0].id}`);
    for (let sent = 0; await isListed(); ) {
      for (const _ of range(20)) slow.send({ type: "subscribe", id: `n${sent++}`, payload: { query: notes(6) } });
      expect(sent).toBeLessThan(2000);
    }
    await players[0].play();
    await server.settle();
    expect(await quick.data()).toEqual([{ id }]);
  });
});
