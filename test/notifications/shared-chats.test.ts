import { describe, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { seated } from "../support/client.ts";
import { receiver } from "../support/receivers.ts";
import { sharedServer } from "../support/server.ts";
import { FROZEN_CLOCK, OPTIONS, sendNews } from "./support.ts";

const server = sharedServer({}, FROZEN_CLOCK);

const DISCORD = ["/api/webhooks/1/a", "/api/v9/webhooks/1/a/?wait=false"];
const SLACK = ["/services/T/B/c", "/services/T/B/c/#general"];

/** A chat service, at which each player has added their own path. */
async function chatOf(players, paths = DISCORD, kind = "DISCORD") {
  const chat = await receiver();
  onTestFinished(chat.close);
  const ids = [];
  for (const [index, player] of players.entries())
    ids.push((await player.call("createEndpoint", { url: new URL(chat.url).origin + paths[index], kind })).id);
  return {
    ...chat,
    ids,
    count: (words) => chat.received.filter((post) => JSON.stringify(post).includes(words)).length,
    log: async (index) => (await players[index].call("endpointDeliveries", { id: ids[index] })).items,
  };
}

async function rivals({ name = undefined, ...more } = {}) {
  const [host, guest] = [await server.signIn({ name }), await server.signIn({ name })];
  const { id } = await host.call("createMatch", {
    game: "berwick",
    opponents: [{ player: guest.id }],
    options: OPTIONS,
    ...more,
  });
  await guest.call("joinMatch", { id });
  await server.settle();
  return [host, guest].map((player) => seated(player, id));
}

/** Long enough for a delivery that found another under way to come back. */
async function afterRetries() {
  await server.settle();
  await server.advance("PT1M");
}

describe.each([
  ["DISCORD", DISCORD],
  ["SLACK", SLACK],
])("two rivals with one %s URL", (kind, paths) => {
  it("get one post of their result, which each one's log shows as their own", async () => {
    const players = await rivals();
    const chat = await chatOf(players, paths, kind);
    await players[0].play("resign");
    await afterRetries();
    expect(chat.count("The match is over")).toBe(1);
    const log = [{ type: "match.result", delivered: true, status: 200, detail: "HTTP 200" }];
    expect([await chat.log(0), await chat.log(1)]).toMatchObject([log, log]);
  });
});

it.each([
  ["threads", ["/api/webhooks/1/a?thread_id=1", "/api/webhooks/1/a?thread_id=2"]],
  ["tokens", ["/api/webhooks/1/a", "/api/webhooks/1/b"]],
])("posts to both of two URLs whose %s differ", async (_, paths) => {
  const players = await rivals();
  const chat = await chatOf(players, paths);
  await players[0].play("resign");
  await afterRetries();
  expect(chat.count("The match is over")).toBe(2);
});

it("posts every turn, though the words are the same each time", async () => {
  const players = await rivals({ name: "Ann", clock: { off: true } });
  const chat = await chatOf(players);
  for (const _ of range(6)) {
    await players[(await players[0].see()).prompt ? 0 : 1].play();
    await afterRetries();
  }
  const turns = [...(await chat.log(0)), ...(await chat.log(1))];
  expect(turns.length).toBeGreaterThan(2);
  expect(chat.count("Ann, it is your move.")).toBe(turns.length);
});

it("posts the same news again when it happens again", async () => {
  const players = [await server.signIn(), await server.signIn()];
  const chat = await chatOf(players);
  for (const id of ["paused/1", "paused/2"])
    for (const player of players) await sendNews(server, player, "Paused", { id });
  await sendNews(server, players[0], "Forfeited", { id: "forfeit" });
  await server.advance("PT2H");
  await sendNews(server, players[1], "Forfeited", { id: "forfeit" });
  expect([chat.count("Paused"), chat.count("Forfeited")]).toEqual([2, 2]);
});

it("retries a post that failed for both, and makes it once", async () => {
  const players = [await server.signIn(), await server.signIn()];
  const chat = await chatOf(players);
  chat.answer(500, 500);
  for (const player of players) await sendNews(server, player, "News", { id: "retried" });
  expect([chat.requests.length, chat.count("News")]).toEqual([2, 0]);
  await afterRetries();
  await afterRetries();
  expect(chat.count("News")).toBe(1);
});

it("posts for one player when the other's post hangs, fails and is deleted", async () => {
  const players = [await server.signIn(), await server.signIn()];
  const chat = await chatOf(players);
  const hanging = [];
  chat.answer((response) => hanging.push(response));
  const sending = [sendNews(server, players[0], "News", { id: "hung" })];
  await vi.waitUntil(() => hanging.length > 0, { timeout: 20_000 });
  sending.push(sendNews(server, players[1], "News", { id: "hung" }));
  const hasWaited = ({ id, returning }) => id.S.startsWith(`copy/${chat.ids[1]}/`) && returning;
  await vi.waitUntil(async () => (await server.dump("outbox")).some(hasWaited), { timeout: 20_000 });

  await players[0].call("deleteEndpoint", { id: chat.ids[0] });
  hanging[0].destroy();
  await Promise.all(sending);
  await afterRetries();
  expect(chat.count("News")).toBe(1);
  expect(await chat.log(1)).toMatchObject([{ delivered: true }]);
});

it("posts a tournament's invitation once for a whole roster, and its events once for two of its endpoints", async () => {
  const [organiser, first, last] = [await server.signIn(), await server.signIn(), await server.signIn()];
  const chat = await chatOf([first, last]);
  const startsAt = "2031-01-01T00:00:00Z";
  const { id } = await organiser.call("createTournament", { name: "Cup", game: "berwick", format: "SWISS", startsAt });
  for (const path of DISCORD) {
    const body = { url: new URL(chat.url).origin + path, kind: "DISCORD" };
    await server.rest("POST", `/v1/tournaments/${id}/endpoints`, { token: organiser.token, body });
  }
  const csv = [first.email, ...range(20).map(server.newAddress), last.email].join("\n");
  const headers = { Authorization: `Bearer ${organiser.token}`, "Content-Type": "text/csv" };
  await fetch(`${server.url()}/v1/tournaments/${id}/entrants`, { method: "POST", headers, body: csv });
  await afterRetries();
  await first.call("joinTournament", { id });
  await afterRetries();
  expect([chat.count("you are invited"), chat.count(`${first.name} entered.`)]).toEqual([1, 1]);
  expect(await chat.log(1)).toMatchObject([{ type: "news", delivered: true }]);
});
