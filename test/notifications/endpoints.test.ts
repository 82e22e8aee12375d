import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { Webhook } from "standardwebhooks";
import { describe, expect, it, vi } from "vitest";
import { eraseNotificationData, notificationDataOf } from "../../functions/account/notification-data.ts";
import { range } from "../../functions/lib/lists.ts";
import { DAY } from "../../functions/lib/time.ts";
import { addEndpoint } from "../../functions/notifications/manage-endpoints.ts";
import { enqueueEvent } from "../../functions/outbox/outbox.ts";
import document from "../../schema/openapi.json";
import { storedText } from "../account/support.ts";
import { API_NAMES } from "../support/apis.ts";
import { seated } from "../support/client.ts";
import { sharedServer } from "../support/server.ts";
import { endpointReceiver, FROZEN_CLOCK, OPTIONS, sendNews, subjects } from "./support.ts";

const server = sharedServer({}, FROZEN_CLOCK);
const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(document, "openapi");
const subjectsAt = (peer) => peer.received.map(({ data }) => data.subject);

function expectToMatchSchema(name, payload) {
  expect(ajv.validate(`openapi#/components/schemas/${name}`, payload), ajv.errorsText()).toBe(true);
}

it("tells every kind of endpoint of an invitation, a turn and a result", async () => {
  const [host, guest] = [await server.signIn({ name: "@everyone <!here>" }), await server.signIn()];
  const peers = await Promise.all(["WEBHOOK", "DISCORD", "SLACK", "PUSH"].map((kind) => endpointReceiver(host, kind)));
  const [hook, discord, slack, push] = peers;
  const guestHook = await endpointReceiver(guest);

  const { id } = await host.call("createMatch", {
    game: "berwick",
    opponents: [{ player: guest.id }],
    options: OPTIONS,
  });
  await server.settle();
  await guest.call("joinMatch", { id });
  await server.settle();
  const { prompt, seats } = await seated(host, id).see();
  await seated(guest, id).play("resign");
  await server.settle();

  expect(guestHook.received.map(({ type }) => type)).toEqual(["match.invitation", "match.result"]);
  expect(hook.received).toMatchObject([
    { type: "match.turn", data: { match: id, seat: 0, prompt: { id: prompt.id }, deadline: seats[0].deadline } },
    { type: "match.result", data: { status: "FINISHED", prompt: null, winners: [0] } },
  ]);
  for (const payload of [...hook.received, ...guestHook.received]) expectToMatchSchema("MatchWebhook", payload);
  expect(discord.received[0]).toMatchObject({
    content: expect.stringContaining("\\@everyone \\<!here\\>, it is your move."),
    allowed_mentions: { parse: [] },
  });
  expect(slack.received[0].text).toContain("@everyone &lt;!here&gt;'s table");
  expect(push.received).toMatchObject([
    { text: expect.stringContaining("it is your move"), url: `${server.url()}/#/matches/${id}` },
    { text: expect.stringContaining("The match is over") },
  ]);
  expect(peers.flatMap(({ rejected }) => rejected)).toEqual([]);
});

describe.each(API_NAMES)("through %s", (api) => {
  it("pings, pauses, lists and deletes an endpoint, for its owner alone", async () => {
    const [player, other] = [await server.signIn({ api }), await server.signIn({ api })];
    const hook = await endpointReceiver(player);
    const { id } = hook;
    const ping = await player.call("pingEndpoint", { id, idempotencyKey: "once" });
    expect(await player.call("pingEndpoint", { id, idempotencyKey: "once" })).toEqual(ping);
    expect(ping).toMatchObject({ delivered: true, status: 200, message: hook.requests[0].headers["webhook-id"] });

    await player.call("updateEndpoint", { id, enabled: false });
    await sendNews(server, player, "missed");
    expect((await player.call("endpoints")).items).toMatchObject([{ id, status: "PAUSED", secret: null }]);
    await player.call("updateEndpoint", { id, enabled: true });
    await sendNews(server, player, "heard");
    expect(subjectsAt(hook)).toEqual([undefined, "heard"]);
    expectToMatchSchema("PingWebhook", hook.received[0]);
    expectToMatchSchema("NewsWebhook", hook.received[1]);

    const { items, next } = await player.call("endpointDeliveries", { id, limit: 1 });
    expect(items).toMatchObject([{ type: "news" }]);
    expect(await player.call("endpointDeliveries", { id, after: next })).toEqual({ items: [ping], next: null });

    for (const name of ["endpoint", "endpointDeliveries", "pingEndpoint", "rotateEndpointSecret", "deleteEndpoint"]) {
      expect(await other.problem(name, { id })).toMatchObject({ code: "NOT_FOUND" });
    }
    await player.call("deleteEndpoint", { id });
    expect((await player.call("endpoints")).items).toEqual([]);
  });
});

it("signs with the old secret as well for a day after rotating it", async () => {
  const player = await server.signIn();
  const hook = await endpointReceiver(player);
  const rotate = () => player.call("rotateEndpointSecret", { id: hook.id, idempotencyKey: "once" });
  const [{ secret }, again] = [await rotate(), await rotate()];
  expect(again.secret).toBe(secret);

  await sendNews(server, player, "both");
  await server.advance("P1D");
  await sendNews(server, player, "new alone");
  expect(subjectsAt(hook)).toEqual(["both"]);
  const verified = hook.requests.map(({ body, headers }) => new Webhook(secret).verify(body.toString(), headers));
  expect(verified.map(({ data }) => data.subject)).toEqual(["both", "new alone"]);
});

it("obeys a 429's Retry-After for the whole endpoint, and loses nothing", async () => {
  const player = await server.signIn();
  const discord = await endpointReceiver(player, "DISCORD");
  discord.answer({ status: 429, headers: { "Retry-After": "120" } });
  await sendNews(server, player, "first");
  await sendNews(server, player, "second");
  await server.advance("PT119S");
  expect(discord.requests).toHaveLength(1);

  await server.advance("PT1S");
  expect(discord.received.map(({ content }) => content.split("\n")[0]).sort()).toEqual(["**first**", "**second**"]);
  expect(await discord.state()).toBe("ACTIVE");
});

it.each([429, 502, 504])("slows down for the whole endpoint after a %i that names no wait", async (status) => {
  const player = await server.signIn();
  const hook = await endpointReceiver(player);
  hook.answer(status);
  await sendNews(server, player, "first");
  await sendNews(server, player, "second");
  expect(hook.requests).toHaveLength(1);
  await server.advance("PT5S");
  expect(subjectsAt(hook).sort()).toEqual(["first", "second"]);
});

it("spreads out the retries of messages that failed together", async () => {
  const player = await server.signIn();
  const hook = await endpointReceiver(player);
  hook.answerAlways(503);
  for (const n of range(5)) await sendNews(server, player, `${n}`);
  await server.advance("PT10M");
  const waits = (await hook.log()).slice(0, 5).map(({ at, retryAt }) => (Date.parse(retryAt) - Date.parse(at)) / 1000);
  expect(new Set(waits).size).toBeGreaterThan(1);
  expect(waits.filter((wait) => wait < 600 || wait > 720)).toEqual([]);
  await player.call("deleteEndpoint", { id: hook.id });
});

it("backs off for three days under one id, then switches off with a mail, until it is enabled", async () => {
  const player = await server.signIn();
  const hook = await endpointReceiver(player);
  hook.answerAlways({ status: 503, body: "Deploying" });
  await sendNews(server, player, "news");
  const waits = [];
  for (const advance of ["PT5S", "PT5S", "PT10S", "P2D", "P1D"]) {
    const [{ at, retryAt }] = await hook.log();
    waits.push((Date.parse(retryAt) - Date.parse(at)) / 1000);
    expect(await hook.state()).toBe("FAILING");
    await server.advance(advance);
  }
  expect(waits).toEqual([5, 5, 10, 20, 4 * 3600]);
  expect(new Set(hook.requests.map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  expect(await hook.state()).toBe("SWITCHED_OFF");

  hook.answerAlways(200);
  await sendNews(server, player, "missed");
  await player.call("updateEndpoint", { id: hook.id, enabled: true });
  await sendNews(server, player, "heard");
  expect(subjectsAt(hook)).toEqual(["heard"]);
  const warnings = (await player.letters()).filter(({ subject }) => subject.includes("switched off"));
  expect(warnings).toMatchObject([{ text: expect.stringContaining("HTTP 503 Deploying") }]);
});

it("switches off at once a push subscription that has gone, and lets the browser subscribe again", async () => {
  const player = await server.signIn();
  const push = await endpointReceiver(player, "PUSH");
  push.answer(410);
  await sendNews(server, player, "news");
  expect(await subjects(player)).toContain("Your Poisonpen push subscription has been switched off");
  await player.call("createEndpoint", { url: push.url, keys: push.subscription.keys });
  expect((await player.call("endpoints")).items).toMatchObject([{ kind: "PUSH", status: "ACTIVE" }]);
});

it("lets an endpoint that hangs delay nobody, and then tries it with one message at a time", async () => {
  const [unlucky, other] = [await server.signIn(), await server.signIn()];
  const [dead, alive] = [await endpointReceiver(unlucky), await endpointReceiver(other)];
  const hanging = [];
  dead.answerAlways((response) => hanging.push(response));
  const sending = [...range(10).map((n) => sendNews(server, unlucky, `${n}`)), sendNews(server, other, "news")];
  await vi.waitUntil(() => alive.received.length === 1 && hanging.length > 0, { timeout: 20_000 });

  dead.answerAlways((response) => response.destroy());
  for (const response of hanging) response.destroy();
  await Promise.all(sending);
  expect(await unlucky.letters()).toHaveLength(10);
  const tried = dead.requests.length;
  await server.advance("PT1M");
  expect(dead.requests).toHaveLength(tried + 1);

  dead.answerAlways(200);
  await server.advance("PT1M");
  await server.advance("PT1M");
  expect(subjectsAt(dead).sort()).toEqual(range(10).map(String));
});

it("refuses an endpoint that cannot work, saying why, and one too many", async () => {
  const player = await server.signIn();
  const { url } = await endpointReceiver(player);
  const cases = [
    [{ url: "hook" }, "not a URL"],
    [{ url: url.replace("http", "ftp") }, "https://"],
    [{ url: url + "x".repeat(2000) }, "2000 characters"],
    [{ url, label: "x".repeat(61) }, "60 characters"],
    [{ url, kind: "PUSH" }, "needs the keys"],
    [{ url, keys: { p256dh: "a", auth: "b" } }, "p256dh"],
    [{ url, kind: "SLACK", keys: { p256dh: "a", auth: "b" } }, "keys are for"],
  ];
  for (const [request, detail] of cases) {
    expect((await player.problem("createEndpoint", request)).detail).toContain(detail);
  }

  const chat = { url, kind: "DISCORD", idempotencyKey: "once" };
  const [first, again] = await Promise.all([player.call("createEndpoint", chat), player.call("createEndpoint", chat)]);
  expect(again).toEqual(first);
  expect(first.url).not.toContain("hook");
  expect(await player.problem("createEndpoint", { ...chat, kind: "SLACK" })).toMatchObject({
    code: "IDEMPOTENCY_KEY_REUSED",
  });
  const problems = await Promise.all(range(9).map(() => player.problem("createEndpoint", { url })));
  expect(problems.filter(Boolean)).toMatchObject([{ detail: expect.stringContaining("limit is 10") }]);
});

it("posts an event once to the endpoints of an owner that is no player, and refuses loopback outside a sandbox", async () => {
  const { context } = server.running();
  const keeper = await server.signIn();
  const hook = await endpointReceiver(keeper);
  const ownership = { owner: "tournament/1", keeper: keeper.id };
  hook.trust((await addEndpoint(context, ownership, { url: hook.url })).secret);
  const bulletin = { title: "Round 2", text: "Paired.", url: server.url() };
  const event = { id: "2", owner: ownership.owner, type: "round.paired", data: { round: 2 }, bulletin };
  await Promise.all([enqueueEvent(context, event), enqueueEvent(context, event)]);
  await server.settle();
  expect(hook.received).toMatchObject([{ type: "round.paired", data: { round: 2 } }]);

  const deployed = { ...context, loopbackEndpoints: false };
  await expect(addEndpoint(deployed, ownership, { url: hook.url.replace("http", "https") })).rejects.toThrow("public");
});

it("keeps URLs, secrets and settings sealed, lists them for their owner, and forgets them", async () => {
  const { context } = server.running();
  const player = await server.signIn();
  const hook = await endpointReceiver(player);
  await player.call("updateNotifications", { timeZone: "Asia/Tokyo" });
  await player.call("changeAddress", { email: "next@example.org" });
  await sendNews(server, player, "news", { deadline: context.now() + DAY });
  expect(await notificationDataOf(context, player.id)).toMatchObject({
    settings: { timeZone: "Asia/Tokyo" },
    endpoints: [{ url: hook.url, secret: null, deliveries: [{ type: "news" }] }],
    pendingAddress: "next@example.org",
  });

  const stored = await storedText(server, "directory", "outbox");
  for (const secret of [hook.url, hook.secret, "Tokyo", "next@"]) expect(stored).not.toContain(secret);

  await eraseNotificationData(context, player.id);
  expect(await notificationDataOf(context, player.id)).toMatchObject({
    settings: { timeZone: "UTC", lastMailedAt: null },
    endpoints: [],
    pendingAddress: null,
  });
  expect(await context.store.outbox.get({ id: `health/${hook.id}` })).toBeUndefined();
  expect(server.logged).toEqual([]);
});
