import { setTimeout as pause } from "node:timers/promises";
import { expect, it } from "vitest";
import { eventually, terminal } from "../client/support.ts";
import { openProxy } from "../support/proxy.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

async function atTable({ passesSockets = true } = {}) {
  const [{ id, players }, proxy] = [await server.startMatch(), await openProxy(server.url)];
  await server.settle();
  proxy.passesSockets = passesSockets;
  const [me, rival] = players;
  const player = terminal([id, "--url", proxy.url, "--token", me.token]);
  await player.sees(/berwick> $/);
  const subscribed = (times = 1) =>
    eventually(() => expect(proxy.sent.filter(({ type }) => type === "subscribe")).toHaveLength(times));
  return { id, me, rival, proxy, player, subscribed };
}

it("shows a rival's remark and move with no polling, and catches up after a restart", async () => {
  const { id, rival, proxy, player, subscribed } = await atTable();
  await subscribed();
  await rival.call("say", { id, text: "Good luck" });
  await player.sees(/\] Good luck/);
  await pause(4000);
  expect(proxy.requests).toEqual(["GET /v1/me", "GET /v1/matches/ID/update", "GET /v1/matches/ID/update"]);

  await server.restart();
  await rival.play("resign");
  await player.sees(/Over \(resigned\)/);
  await subscribed(2);
});

it("polls where sockets are refused", async () => {
  const { id, rival, proxy, player } = await atTable({ passesSockets: false });
  await rival.call("say", { id, text: "By polling" });
  await player.sees(/\] By polling/);
  expect(proxy.received).toEqual([]);
});

it("makes a move and a remark once, through a gateway's 429 and 502", async () => {
  const { id, rival, proxy, player } = await atTable();
  proxy.fail(/moves$/, { status: 429 }, { status: 502, isCarriedOut: true });
  proxy.fail(/talk/, { status: 502, isCarriedOut: true });
  expect(await player.type("/go")).toContain("Played: ");
  expect(await player.type("/talk Your turn")).toContain("[you] Your turn");
  expect([proxy.count(/moves$/), proxy.count(/talk/)]).toEqual([3, 2]);
  expect((await rival.call("matchTalk", { id })).items).toHaveLength(1);
});

it("says that its token has been revoked, and stops asking", async () => {
  const { me, proxy, player, subscribed } = await atTable();
  await subscribed();
  await me.call("signOut");
  await player.sees(/token/);
  const asked = () => proxy.requests.length + proxy.handshakes;
  const before = asked();
  await pause(2500);
  expect(asked()).toBe(before);
});

it("tells of an invitation while at the menu, under a number that opens it", async () => {
  const [me, host] = [await server.signIn(), await server.signIn()];
  const player = terminal(["--url", server.url(), "--token", me.token]);
  await player.sees(/poisonpen> $/);
  await host.call("createMatch", { game: "berwick", opponents: [{ player: me.id }] });
  await player.sees(new RegExp(`Now waiting on you\n +1 .*${host.name}`));
  expect(await player.type("1")).toContain("/join takes the seat");
});
