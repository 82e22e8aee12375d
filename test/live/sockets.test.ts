import { request } from "node:http";
import { describe, expect, it } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { LIVE_LIMITS } from "../../functions/live/limits.ts";
import { sharedServer, withServer } from "../support/server.ts";
import { rawSocket } from "../support/sockets.ts";
import { liveRows, MINE, refusal, socketTo } from "./support.ts";

const server = sharedServer();
const open = (token, on = server) => socketTo(on, token);
const INIT = { type: "connection_init" };

describe("the protocol", () => {
  const subscribe = { type: "subscribe", id: "1", payload: { query: "{ __typename }" } };
  it.each([
    ["text that is not JSON", ["{"], 4400, "not JSON"],
    ["a message with no type", [{}], 4400, "'type'"],
    ["a long type in any script", [{ type: "é".repeat(500) }], 4400, "Invalid message"],
    ["a server's message", [INIT, { type: "connection_ack" }], 4400, "Only a server"],
    ["an operation before connection_init", [subscribe], 4401, "connection_init"],
    ["a second connection_init", [INIT, INIT], 4429, "Too many"],
    ["a forged token", [{ ...INIT, payload: { authorization: "Bearer pp_x" } }], 4403, "unknown"],
    ["a token without Bearer", [{ ...INIT, payload: { authorization: "pp_x" } }], 4403, "Bearer TOKEN"],
    ["a token that is no string", [{ ...INIT, payload: { authorization: {} } }], 4403, "Bearer TOKEN"],
    ["a message over the limit", [" ".repeat(LIVE_LIMITS.messageBytes + 1)], 1009, ""],
  ])("closes on %s", async (_, messages, code, reason) => {
    const socket = await rawSocket(server.url());
    for (const message of messages) socket.send(message);
    expect(await socket.closed()).toEqual({ code, reason: expect.stringContaining(reason) });
  });

  it("closes without its subprotocol, and on an id that is in use", async () => {
    expect(await (await rawSocket(server.url(), [])).closed()).toMatchObject({ code: 4406 });
    const socket = await open((await server.signIn()).token);
    for (const _ of range(2)) await socket.subscribe(MINE, undefined, "same");
    expect(await socket.closed()).toMatchObject({ code: 4409 });
  });

  it("runs queries and mutations, with the errors and limits of HTTP", async () => {
    const socket = await open((await server.signIn()).token);
    expect(
      await socket.subscribe("mutation ($name: String) { updateMe(name: $name) { name } }", { name: "Zoë" }),
    ).toEqual([
      { type: "next", id: "1", payload: { data: { updateMe: { name: "Zoë" } } } },
      { type: "complete", id: "1" },
    ]);
    const [{ payload }] = await socket.subscribe('{ match(id: "none") { id } }');
    expect(payload).toMatchObject({ data: null, errors: [{ path: ["match"] }] });
    expect(payload.errors[0].extensions).toEqual({ code: "NOT_FOUND" });

    expect(await socket.subscribe("subscription { nothing }")).toMatchObject(refusal("GRAPHQL_VALIDATION_FAILED"));
    for (const root of ["myMatchChanged @skip(if: true) { id }", "... @include(if: false) { myMatchChanged { id } }"])
      expect(await socket.subscribe(`subscription { ${root} }`)).toMatchObject(refusal("GRAPHQL_VALIDATION_FAILED"));
    expect(await socket.subscribe("subscription { myMatchChanged { id game @skip(if: true) } }")).toEqual([]);
    expect(await socket.subscribe("{")).toMatchObject(refusal("GRAPHQL_PARSE_FAILED"));
    const notebooks = range(14).map((each) => `n${each}: notebook { __typename }`);
    const costly = `subscription { matchUpdated(id: "none") { ${notebooks} } }`;
    expect(await socket.subscribe(costly)).toMatchObject(refusal("QUERY_TOO_COMPLEX"));
    expect(server.logged).toEqual([]);
  });

  it("still answers a request that only offers to upgrade to HTTP/2", async () => {
    const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "" };
    const answer = await new Promise((resolve) => request(`${server.url()}/health`, { headers }, resolve).end());
    expect(answer.resume().statusCode).toBe(200);
  });
});

describe("a token on an open socket", () => {
  it("is needed for a match, and holds to its scopes", async () => {
    expect(await (await open()).subscribe(MINE)).toMatchObject(
      refusal("UNAUTHENTICATED", { message: expect.stringContaining("connectionParams") }),
    );
    const { token } = await (await server.signIn()).call("createToken", { name: "Reader", scopes: ["read"] });
    const socket = await open(token);
    expect(await socket.subscribe(MINE)).toEqual([]);
    const [{ payload }] = await socket.subscribe("mutation { createMatch(game: berwick) { id } }");
    expect(payload.errors[0].extensions).toEqual({ code: "FORBIDDEN", scope: "play" });
  });

  it("closes its sockets, and no others, as it is revoked or its account is deleted", async () => {
    const player = await server.signIn();
    const made = await player.call("createToken", { name: "Bot", scopes: ["read"] });
    const [script, browser] = [await open(made.token), await open(player.token)];
    await player.call("revokeToken", { id: made.details.id });
    expect(await script.closed()).toEqual({ code: 4403, reason: "The token has been revoked." });
    expect(await browser.subscribe("{ me { id } }")).toMatchObject([{ type: "next" }, { type: "complete" }]);
    await player.call("deleteMe");
    expect(await browser.closed()).toMatchObject({ code: 4403 });
  });

  it("gets nothing once it has expired, however far the clock has been moved", () =>
    withServer({}, {}, async (own) => {
      const { id, players } = await own.startMatch({ clock: { off: true } });
      const { token } = await players[1].call("createToken", { name: "Brief", scopes: ["read"], expiresIn: "P1D" });
      const [listening, idle, lasting] = await Promise.all(
        [token, token, players[1].token].map((each) => open(each, own)),
      );
      await own.settle();
      for (const socket of [listening, lasting]) await socket.subscribe(MINE);
      await own.advance("P2D");
      await players[0].play();
      await own.settle();

      expect(await lasting.data()).toEqual([{ id }]);
      expect([await listening.take(), await idle.subscribe(MINE)]).toEqual([[], []]);
      for (const socket of [listening, idle])
        expect(await socket.closed()).toEqual({ code: 4403, reason: "The token has expired." });
    }));
});

it("closes a socket that has missed an update, so that its client catches up", () =>
  withServer({}, {}, async (own) => {
    const { id, players } = await own.startMatch();
    const socket = await open(players[1].token, own);
    await own.settle();
    await socket.subscribe(MINE);
    const stop = own.intercept((command, input, send) =>
      command === "UpdateItem" && input.Key.id.S.startsWith("live/") ? Promise.reject(new Error("Down")) : send(),
    );
    await players[0].call("say", { id, text: "Hello" });
    expect(await socket.closed()).toMatchObject({ code: 1013 });
    stop();
    expect(own.logged).toMatchObject([{ event: "broadcast failed" }]);
  }));

it("tells its sockets that it is stopping, and keeps no row for them", () =>
  withServer({}, {}, async (own) => {
    const { id, players } = await own.startMatch();
    const socket = await open(players[1].token, own);
    for (const query of [MINE, `subscription { matchUpdated(id: "${id}") { version } }`]) await socket.subscribe(query);
    expect(await liveRows(own)).not.toEqual([]);
    await own.restart();
    expect(await socket.closed()).toMatchObject({ code: 1001 });
    await players[0].play();
    expect(await liveRows(own)).toEqual([]);
  }));
