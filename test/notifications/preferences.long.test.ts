import { expect, it } from "vitest";
import { HOUR } from "../../functions/lib/time.ts";
import { enqueue } from "../../functions/outbox/outbox.ts";
import { API_NAMES, http } from "../support/apis.ts";
import { sharedServer } from "../support/server.ts";
import { linkIn, oneClick, press } from "./links.ts";
import { advanceTo, endpointReceiver, FROZEN_CLOCK, matchWaitingOn, sendNews, subjects } from "./support.ts";

const server = sharedServer({}, FROZEN_CLOCK);
const context = () => server.running().context;

it.each(API_NAMES)(
  "changes only the settings that are given, and says what is wrong with others, through %s",
  async (api) => {
    const player = await server.signIn({ api });
    await player.call("updateNotifications", { timeZone: "Asia/Kolkata" });
    await player.call("setQuietHours", { from: "22:00", to: "07:00" });
    const chosen = await player.call("updateNotifications", { mail: "DIGEST" });
    expect(chosen).toMatchObject({ timeZone: "Asia/Kolkata", mail: "DIGEST", quietHours: { from: "22:00" } });

    for (const [name, args, detail] of [
      ["updateNotifications", { timeZone: "Mars/Olympus", mail: "OFF" }, "IANA"],
      ["updateNotifications", { digestAt: "8am" }, "digestAt"],
      ["setQuietHours", { from: "22:00", to: "24:00" }, "to must be"],
      ["setQuietHours", { from: "22:00", to: "22:00" }, "differ"],
      ["muteMatch", { id: "0".repeat(20) }, "no match"],
    ]) {
      expect((await player.problem(name, args)).detail).toContain(detail);
    }
    expect(await player.call("clearQuietHours")).toEqual({ ...chosen, quietHours: null });
  },
);

it("holds mail and chat through the player's night, but not webhooks, sign-in or what is due by morning", async () => {
  const player = await server.signIn();
  const [hook, slack] = [await endpointReceiver(player), await endpointReceiver(player, "SLACK")];
  await player.call("updateNotifications", { timeZone: "Asia/Tokyo" });
  await player.call("setQuietHours", { from: "22:00", to: "07:00" });
  await advanceTo(server, "23:00", "Asia/Tokyo");

  await sendNews(server, player, "can wait", { deadline: context().now() + 10 * HOUR });
  await sendNews(server, player, "cannot", { deadline: context().now() + 9 * HOUR });
  expect(await server.requestCode(player.email)).toMatch(/^\d{8}$/);
  await server.advance("PT7H59M");
  expect([await subjects(player), slack.received.length, hook.received.length]).toEqual([["cannot"], 1, 2]);
  await server.advance("PT1M");
  expect([await subjects(player), slack.received.length, hook.received.length]).toEqual([["cannot", "can wait"], 2, 2]);
});

it("holds a turn through the night only while its deadline allows", async () => {
  const player = await server.signIn();
  await player.call("setQuietHours", { from: "22:00", to: "07:00" });
  await advanceTo(server, "23:00");
  await matchWaitingOn(server, player);
  const urgent = await matchWaitingOn(server, player, { clock: { perTurn: "PT6H" } });
  expect(await subjects(player)).toEqual([expect.stringContaining(urgent.matchId.slice(0, 6))]);
});

it("gathers a day into one digest, without what has been answered, and sends none on an empty day", async () => {
  const player = await server.signIn();
  await player.call("updateNotifications", { mail: "DIGEST", digestAt: "18:30", timeZone: "America/New_York" });
  await advanceTo(server, "09:00", "America/New_York");
  const [open, answered] = [await matchWaitingOn(server, player), await matchWaitingOn(server, player)];
  await enqueue(context(), { kind: "REMINDER", match: open.matchId, seat: 0, prompt: 1, count: 99 });
  await Promise.all(["one", "two", "three"].map((subject) => sendNews(server, player, subject)));
  await answered.play();
  await sendNews(server, player, "urgent", { deadline: context().now() + 5 * HOUR });
  await server.advance("PT9H29M");
  expect(await subjects(player)).toEqual(["urgent"]);

  await server.advance("PT1M");
  const [, { text }] = await player.letters();
  expect(text).toContain(open.matchId);
  expect(text).not.toContain(answered.matchId);
  await open.play();
  await server.advance("P1D");
  expect(await subjects(player)).toEqual(["urgent", "Your Poisonpen digest: 4 notices"]);
});

it("mutes one match for people but not for programs, and still answers the player's own mail", async () => {
  const player = await server.signIn();
  const [hook, discord] = [await endpointReceiver(player), await endpointReceiver(player, "DISCORD")];
  const { matchId: id, play } = await matchWaitingOn(server, player, {
    before: (id) => player.call("muteMatch", { id }),
  });
  await enqueue(context(), { kind: "ANSWER", match: id, seat: 0, message: "m", paragraphs: ["Understood."] });
  expect(await player.letters()).toMatchObject([{ text: expect.stringContaining("Understood.") }]);
  expect([hook.received.length, discord.received.length]).toEqual([1, 0]);

  expect(await player.through("GraphQL").call("unmuteMatch", { id })).toMatchObject({ mutedMatches: [] });
  await play("resign");
  expect(await player.letters()).toHaveLength(2);
});

it("unsubscribes in one click and never by a GET, and offers milder choices and the way back", async () => {
  const player = await server.signIn();
  const { matchId } = await matchWaitingOn(server, player);
  const [letter] = await player.letters();
  const link = linkIn(letter, "unsubscribe");
  expect((await http(link)).body).toContain("Mute only this match");
  await press(link, "mute");
  expect(await player.call("notifications")).toMatchObject({ mail: "IMMEDIATE", mutedMatches: [matchId] });

  const forged = link.replace(player.id, (await server.signIn()).id);
  expect((await press(forged, "OFF")).status).toBe(404);
  expect((await oneClick(letter)).status).toBe(200);
  await sendNews(server, player, "unwanted");
  await press(link, "IMMEDIATE");
  await sendNews(server, player, "wanted");
  expect((await subjects(player)).slice(1)).toEqual(["wanted"]);
});
