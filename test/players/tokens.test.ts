import { describe, expect, it } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { PLAYER_LIMITS } from "../../functions/players/limits.ts";
import { authenticate, issueSessionToken } from "../../functions/players/tokens/authenticate.ts";
import { API_NAMES } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

async function personalToken(player, overrides = {}, api = "REST") {
  const { token, details } = await player.call("createToken", { name: "A script", scopes: [], ...overrides });
  return { ...server.caller(token, api), details };
}

describe.each(API_NAMES)("through %s", (api) => {
  it("lets a token do what its scopes allow, and nothing else", async () => {
    const { id, players } = await server.startMatch({ api });
    const [reader, mover] = [
      await personalToken(players[0], {}, api),
      await personalToken(players[0], { scopes: ["play"] }, api),
    ];
    const before = await reader.call("match", { id });
    expect(before).toEqual(await players[0].see());
    expect(await reader.problem("makeMove", { id, text: "resign" })).toMatchObject({
      code: "FORBIDDEN",
      scope: "play",
    });
    expect(await players[0].see()).toEqual(before);
    expect(await mover.call("makeMove", { id, text: "resign" })).toMatchObject({ status: "FINISHED" });
  });

  it("lets no token make another, and gives `account` to none", async () => {
    const player = await server.signIn({ api });
    const strongest = await personalToken(player, { scopes: ["play", "organise", "notifications"] }, api);
    expect(await strongest.problem("createToken", { name: "x", scopes: [] })).toMatchObject({ scope: "account" });
    expect(await player.problem("createToken", { name: "x", scopes: ["account"] })).toMatchObject({
      code: "INVALID_INPUT",
    });
  });

  it("gives a revoked token nothing, at once, whatever it asks", async () => {
    const { id, players } = await server.startMatch({ api });
    const script = await personalToken(players[0], { scopes: ["play"] }, api);
    const before = await script.call("match", { id });
    await players[0].call("revokeToken", { id: script.details.id });

    for (const [operation, args] of [
      ["match", { id }],
      ["match", { id: "none" }],
      ["matchEvents", { id, limit: 0 }],
      ["makeMove", { id, text: "resign" }],
      ["tokens", {}],
    ]) {
      expect(await script.problem(operation, args)).toMatchObject({ code: "UNAUTHENTICATED" });
    }
    expect(await players[0].see()).toEqual(before);
  });
});

it("lists tokens with their last use, a page at a time, and never their text", async () => {
  const player = await server.signIn();
  const used = await personalToken(player, { name: "Used" });
  const { now } = await server.advance("PT1H");
  await personalToken(player, { name: "Unused", scopes: ["organise"] });
  await used.call("me");

  const first = await player.call("tokens", { limit: 2 });
  expect(first.items).toMatchObject([
    { name: "Unused", kind: "PERSONAL", scopes: ["read", "organise"], lastUsedAt: null, current: false },
    { name: "Used", lastUsedAt: expect.toSatisfy((time) => time >= now) },
  ]);
  expect(JSON.stringify(first)).not.toContain(used.token);
  const rest = { items: [{ kind: "SESSION", current: true }], next: null };
  expect(await player.call("tokens", { after: first.next })).toMatchObject(rest);
  expect(await player.call("tokens", { kind: "SESSION" })).toMatchObject(rest);
});

it("ends a token at its expiry, however much it is used", async () => {
  const player = await server.signIn();
  const script = await personalToken(player, { expiresIn: "P2D" });
  await server.advance("PT47H");
  await script.call("me");
  await server.advance("PT1H");
  expect((await script.problem("me")).detail).toContain(`expired at ${script.details.expiresAt}`);
  expect((await player.call("tokens", { kind: "PERSONAL" })).items).toEqual([]);
});

it.each(["soon", "PT0S", "P11Y"])("refuses a lifetime of %s", async (expiresIn) => {
  const problem = await (await server.signIn()).problem("createToken", { name: "x", scopes: [], expiresIn });
  expect(problem.detail).toContain("expiresIn");
});

it("revokes only the caller's own tokens", async () => {
  const [owner, stranger] = [await server.signIn(), await server.signIn()];
  const script = await personalToken(owner);
  for (const id of [script.details.id, "a = b"]) {
    expect(await stranger.problem("revokeToken", { id })).toMatchObject({ code: "NOT_FOUND" });
  }
  await script.call("me");
});

it("repeats a token under its idempotency key, and never revives it", async () => {
  const player = await server.signIn();
  const request = { name: "Bot", scopes: ["play"], idempotencyKey: "once" };
  const [made, twin] = await Promise.all(range(2).map(() => player.call("createToken", request)));
  expect(twin).toEqual(made);
  expect(await player.problem("createToken", { ...request, scopes: [] })).toMatchObject({
    code: "IDEMPOTENCY_KEY_REUSED",
  });

  await player.call("revokeToken", { id: made.details.id });
  expect(await player.call("createToken", request)).toEqual(made);
  // A day on, the next new token clears the dead one away, and its key is free again.
  await server.advance("P2D");
  await personalToken(player);
  expect((await player.call("createToken", request)).token).not.toBe(made.token);
  expect(await server.caller(made.token).problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
});

it("refuses a token with any one character changed, added or lost", async () => {
  const { token } = await personalToken(await server.signIn());
  const changed = [...token].map(
    (character, at) => token.slice(0, at) + (character === "B" ? "C" : "B") + token.slice(at + 1),
  );
  for (const text of [...changed, `${token}=`, token.slice(0, -1), "pp_"]) {
    await expect(authenticate(server.running().context, text)).rejects.toThrow("unknown");
  }
});

it("refuses a personal token too many, and for a session too many signs out the longest unused", async () => {
  const { context } = server.running();
  const player = await server.signIn();
  const idle = server.caller(await issueSessionToken(context, player.id, context.random(32)));
  for (const _ of range(PLAYER_LIMITS.tokensOfAKind)) await personalToken(player);
  expect((await player.problem("createToken", { name: "x", scopes: [] })).detail).toContain("50 personal tokens");

  for (const _ of range(PLAYER_LIMITS.tokensOfAKind - 1))
    await issueSessionToken(context, player.id, context.random(32));
  expect(await idle.problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
  expect((await player.call("tokens", { kind: "SESSION" })).items).toHaveLength(PLAYER_LIMITS.tokensOfAKind);
});
