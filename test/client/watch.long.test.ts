import { setTimeout as pause } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { connect } from "../../client/index.ts";
import { range } from "../../functions/lib/lists.ts";
import { LIVE_LIMITS } from "../../functions/live/limits.ts";
import { openProxy } from "../support/proxy.ts";
import { sharedServer } from "../support/server.ts";
import { started } from "../tournaments/club.ts";
import { eventually } from "./support.ts";

const server = sharedServer();

/** Polling would have read twice by then. */
const QUIET_MS = 2500;

/** Gathers all that a watcher yields. */
function gather(watch) {
  const [seen, stopper] = [[], new AbortController()];
  const ended = (async () => {
    for await (const value of watch(stopper.signal)) seen.push(value);
  })();
  ended.catch(() => {});
  onTestFinished(() => stopper.abort());
  return { seen, ended, stop: () => stopper.abort() };
}

async function watchedMatch(connection = {}, prepare = (_proxy) => {}) {
  const [{ id, players }, proxy] = [await server.startMatch(), await openProxy(server.url)];
  await server.settle();
  prepare(proxy);
  const [me, rival] = players;
  const api = connect({ url: proxy.url, token: me.token, WebSocket, ...connection });
  const watcher = gather((signal) => api.watchMatch(id, { signal }));
  const talk = () => watcher.seen.flatMap((news) => news.talk.map(({ text }) => text));
  const hints = () => proxy.received.filter(({ type }) => type === "next").length;
  return {
    ...watcher,
    ...{ id, me, rival, proxy, api, talk },
    /** Does something, and waits for the next hint. */
    async hintAfter(act = () => {}) {
      const before = hints();
      await act();
      await eventually(() => expect(hints()).toBeGreaterThan(before));
    },
    subscribed: () => eventually(() => expect(hints()).toBeGreaterThan(0)),
    async hears(text) {
      await rival.call("say", { id, text });
      await eventually(() => expect(talk()).toContain(text));
    },
  };
}

it("yields a match, and then each event and remark once, for one read a change and no polling", async () => {
  const { id, me, rival, proxy, seen, subscribed, hears, talk, stop, ended } = await watchedMatch();
  await subscribed();
  await hears("Good luck");
  await rival.play("resign");
  await eventually(() => expect(seen.at(-1).match.status).toBe("FINISHED"));
  await pause(QUIET_MS);
  expect(proxy.requests).toEqual(Array(3).fill("GET /v1/matches/ID/update"));
  expect(seen.flatMap(({ events }) => events)).toEqual((await me.call("matchEvents", { id })).items);
  expect(talk()).toEqual(["Good luck"]);

  stop();
  await ended;
  await eventually(() => expect(proxy.sockets()).toBe(0));
});

it("gives more than a page of talk as one piece of news, and goes on from its cursors", async () => {
  const { id, players } = await server.startMatch();
  for (const index of range(101)) await players[index % 2].call("say", { id, text: `${index}` });
  const api = connect({ url: server.url(), token: players[0].token });
  const first = async (options) => {
    for await (const news of api.watchMatch(id, options)) return news;
    return undefined;
  };
  const { talk, cursors } = await first();
  expect(talk.map(({ text }) => Number(text))).toEqual(range(101));
  await players[1].call("say", { id, text: "More" });
  expect(await first(cursors)).toMatchObject({ events: [], talk: [{ text: "More" }] });
});

it.each([
  ["is cut", (proxy) => proxy.cutSockets()],
  ["brings a frame of the gateway's own", (proxy) => proxy.sendFrame({ message: "Too Many Requests" })],
  ["is closed by a server that restarts", () => server.restart()],
])("catches up and returns to the socket when it %s", async (_, mishap) => {
  const { proxy, subscribed, hintAfter, hears, talk } = await watchedMatch();
  await subscribed();
  await hintAfter(() => mishap(proxy));
  await hears("After");
  const reads = proxy.requests.length;
  await pause(QUIET_MS);
  expect([proxy.requests.length, proxy.sockets(), talk()]).toEqual([reads, 1, ["After"]]);
});

it("finds by a ping that a silent socket is dead, and a lost hint by a slow read", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const { id, rival, proxy, subscribed, hintAfter, talk } = await watchedMatch();
  await subscribed();
  await server.settle();
  for (const pongs of [1, 2]) {
    vi.advanceTimersByTime(120_000);
    await eventually(() => expect(proxy.received.filter(({ type }) => type === "pong")).toHaveLength(pongs));
    await pause(100);
  }
  expect([proxy.handshakes, proxy.requests.length]).toEqual([1, 1]);

  proxy.freezeSockets();
  await rival.call("say", { id, text: "Lost" });
  await server.settle();
  vi.advanceTimersByTime(60_000);
  await eventually(() => expect(talk()).toEqual(["Lost"]));
  expect(proxy.handshakes).toBe(1);
  await hintAfter(() => vi.advanceTimersByTime(80_000));
  expect(proxy.handshakes).toBe(2);
});

it("polls with ETags while sockets are refused, tries them ever less often, and returns to one", async () => {
  const { proxy, hears, hintAfter } = await watchedMatch({}, (each) => (each.passesSockets = false));
  await hears("By polling");
  await eventually(() => expect(proxy.statuses).toContain(304));
  expect(proxy.handshakes).toBeLessThan(proxy.requests.length + 3);
  await hintAfter(() => (proxy.passesSockets = true));
  await hears("By the socket");
  const reads = proxy.requests.length;
  await pause(QUIET_MS);
  expect(proxy.requests).toHaveLength(reads);
});

it("polls for the subscription that is over a socket's limit", async () => {
  const { id, api, proxy, subscribed, rival } = await watchedMatch();
  await subscribed();
  const more = range(LIVE_LIMITS.subscriptionsOnASocket).map(() => gather((signal) => api.watchMatch(id, { signal })));
  await eventually(() => expect(proxy.received.map(({ type }) => type)).toContain("error"));
  await rival.call("say", { id, text: "To all" });
  await eventually(() => expect(more.map(({ seen }) => seen.at(-1).talk.length)).toEqual(more.map(() => 1)));
  expect(proxy.handshakes).toBe(1);
});

it("asks for a token at each connection, and once for those who need it together", async () => {
  const { id, players } = await server.startMatch();
  const proxy = await openProxy(server.url);
  let [current, asked] = [players[0].token, 0];
  const api = connect({ url: proxy.url, WebSocket, token: () => pause(10, ++asked && current) });
  await Promise.all([api.GET("/v1/me"), api.GET("/v1/me")]);
  expect(asked).toBe(1);

  gather((signal) => api.watchMatch(id, { signal }));
  const given = () => proxy.sent.flatMap(({ payload }) => payload?.authorization ?? []);
  await eventually(() => expect(given()).toHaveLength(1));
  current = players[1].token;
  proxy.cutSockets();
  await eventually(() => expect(given()).toEqual(players.map(({ token }) => `Bearer ${token}`)));
});

it("throws once its token is revoked, and at once with a wrong token or match", async () => {
  const unauthenticated = { status: 401, problem: { code: "UNAUTHENTICATED" } };
  const { id, me, api, proxy, subscribed, ended } = await watchedMatch();
  await subscribed();
  await expect(api.watchMatch("0".repeat(20)).next()).rejects.toMatchObject({ status: 404 });
  await me.call("signOut");
  await expect(ended).rejects.toMatchObject(unauthenticated);
  const { handshakes } = proxy;
  await expect(api.watchMatch(id).next()).rejects.toMatchObject(unauthenticated);
  await expect(api.watchMatches().next()).rejects.toMatchObject(unauthenticated);
  await pause(QUIET_MS);
  expect(proxy.handshakes).toBe(handshakes);
});

it.each([
  ["directly", async () => server.url()],
  ["through a gateway", async () => (await openProxy(server.url)).url],
])("throws for a wrong token even when watching standings, %s", async (_, url) => {
  const [api, { id }] = [connect({ url: await url(), token: "pp_wrong", WebSocket }), await started(server, 2, {})];
  const { ended } = gather((signal) => api.watchStandings(id, { signal }));
  await expect(ended).rejects.toMatchObject({ problem: { code: "UNAUTHENTICATED" } });
});

it.each([
  ["a socket", WebSocket],
  ["no WebSocket at all", undefined],
])("follows my matches, and standings without a token, with %s", async (_, WebSocket) => {
  const [me, host, event] = [await server.signIn(), await server.signIn(), await started(server, 2, {})];
  const [mine, anyones] = [me.token, undefined].map((token) => connect({ url: server.url(), token, WebSocket }));
  const lists = gather((signal) => mine.watchMatches({ waiting: true, signal })).seen;
  const standings = gather((signal) => anyones.watchStandings(event.id, { signal })).seen;
  await pause(QUIET_MS);
  expect([lists.length, standings.length]).toEqual([1, 1]);

  const { id } = await host.call("createMatch", { game: "berwick", opponents: [{ player: me.id }] });
  await eventually(() => expect(lists.at(-1).items).toMatchObject([{ id }]));
  for (const pairing of await event.open()) await event.concede(pairing);
  await eventually(() => expect(standings.at(-1).items[0].wins).toBe(1));
});
