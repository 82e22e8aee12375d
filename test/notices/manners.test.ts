import ICAL from "ical.js";
import { describe, expect, it } from "vitest";
import { range } from "../../functions/games/lists.ts";
import { post } from "../../functions/notices/outbox.ts";
import { acquaint, spendOnStrangers } from "../../functions/notices/strangers.ts";
import { suppress } from "../../functions/notices/suppression.ts";
import { HOUR } from "../../functions/time.ts";
import { DOOR_NAMES, http } from "../support/doors.ts";
import { seated, sharedServer } from "../support/server.ts";
import { advanceTo, OPTIONS, peerOf, STILL, subjects, tell } from "./support.ts";

const server = sharedServer({}, STILL);
const office = () => server.running().office;
const press = (link, choice) => http(link, { method: "POST", body: `choice=${choice}` });
const linkIn = ({ text }, page) => new RegExp(`http\\S+/${page}/\\S+`).exec(text)[0];

/** As a mail provider does it. */
function oneClick({ headers }) {
  const body = new FormData();
  body.set(...headers["List-Unsubscribe-Post"].split("="));
  return fetch(headers["List-Unsubscribe"].slice(1, -1), { method: "POST", body, redirect: "error" });
}

/** A match that has just come to wait on `host`. `before` runs between the invitation and its acceptance. */
async function matchOf(host, { before = async (_id) => {}, ...more } = {}) {
  const guest = await server.signIn();
  const request = { game: "berwick", opponents: [{ player: guest.id }], options: OPTIONS, ...more };
  const { id } = await host.call("createMatch", request);
  await before(id);
  await guest.call("joinMatch", { id });
  await server.running().workers.quiet();
  return { ...seated(host, id), matchId: id };
}

describe.each(DOOR_NAMES)("through %s", (door) => {
  it("changes only the settings that are given, and says what is wrong with others", async () => {
    const player = await server.signIn({ door });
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
  });

  it("shows a bounce, and resumes mail at a new address once that is confirmed", async () => {
    const player = await server.signIn({ door });
    await suppress(office(), player.email, "BOUNCED");
    await matchOf(player);
    expect(await player.call("notifications")).toMatchObject({ mailStatus: "BOUNCED" });

    const email = server.newAddress();
    await player.call("changeAddress", { email, idempotencyKey: "once" });
    await player.call("changeAddress", { email, idempotencyKey: "once" });
    const [code] = linkIn((await server.mail(email))[0], "confirm-address")
      .split("/")
      .slice(-1);
    expect(await player.call("me")).toMatchObject({ email: player.email });
    await server.caller(undefined, door).call("confirmAddress", { code });
    expect(await player.problem("confirmAddress", { code })).toMatchObject({ code: "NOT_FOUND" });

    expect((await server.mail(email)).slice(1)).toMatchObject([{ text: expect.stringContaining("It is your move") }]);
    expect(await player.letters()).toEqual([]);
    expect(await player.call("notifications")).toMatchObject({ mailStatus: "OK" });
    expect((await server.signIn({ email })).id).toBe(player.id);
    expect((await server.signIn({ email: player.email })).id).not.toBe(player.id);
  });
});

describe("a change of address", () => {
  async function linkTo(player, email) {
    await player.call("changeAddress", { email });
    return linkIn((await server.mail(email)).at(-1), "confirm-address");
  }

  it("needs the page's button, tells the old address, and ends the old mail's links", async () => {
    const player = await server.signIn();
    await tell(server, player, "news");
    const email = server.newAddress();
    await (await server.signIn()).call("createMatch", { game: "berwick", opponents: [{ email }] });
    await server.settle();
    const link = await linkTo(player, email);
    expect((await http(link)).body).toContain(player.name);
    expect(await player.call("me")).toMatchObject({ email: player.email });

    await press(link, "confirm");
    const [old, warning] = await player.letters();
    expect(warning.text).toContain(`gets mail, at ${email}`);
    expect((await oneClick(old)).status).toBe(404);
  });

  it("cannot take another account's, or be made by a link that is old or replaced", async () => {
    const [player, other] = [await server.signIn(), await server.signIn()];
    const [replaced, taken] = [await linkTo(player, server.newAddress()), await linkTo(player, other.email)];
    expect((await press(replaced, "confirm")).status).toBe(404);
    expect(await press(taken, "confirm")).toMatchObject({
      status: 403,
      body: expect.stringContaining("another account"),
    });
    const late = await linkTo(player, server.newAddress());
    await server.advance("P1D");
    expect((await press(late, "confirm")).status).toBe(404);
    expect(await player.call("me")).toMatchObject({ email: player.email });
  });

  it("to the same address lifts a complaint", async () => {
    const player = await server.signIn();
    await suppress(office(), player.email, "COMPLAINED");
    await press(await linkTo(player, player.email), "confirm");
    await tell(server, player, "news");
    expect(await subjects(player)).toEqual(["Confirm your address for Poisonpen", "news"]);
  });
});

it("holds mail and chat through the player's night, but not webhooks, sign-in or what is due by morning", async () => {
  const player = await server.signIn();
  const [hook, slack] = [await peerOf(player), await peerOf(player, "SLACK")];
  await player.call("updateNotifications", { timeZone: "Asia/Tokyo" });
  await player.call("setQuietHours", { from: "22:00", to: "07:00" });
  await advanceTo(server, "23:00", "Asia/Tokyo");

  await tell(server, player, "can wait", { deadline: office().now() + 10 * HOUR });
  await tell(server, player, "cannot", { deadline: office().now() + 9 * HOUR });
  expect(await server.requestCode(player.email)).toMatch(/^\d{8}$/);
  await server.advance("PT7H59M");
  expect([await subjects(player), slack.received.length, hook.received.length]).toEqual([["cannot"], 1, 2]);
  await server.advance("PT1M");
  expect([await subjects(player), slack.received.length, hook.received.length]).toEqual([["cannot", "can wait"], 2, 2]);
});

it("gathers a day into one digest, without what has been answered, and sends none on an empty day", async () => {
  const player = await server.signIn();
  await player.call("updateNotifications", { mail: "DIGEST", digestAt: "18:30", timeZone: "America/New_York" });
  await advanceTo(server, "09:00", "America/New_York");
  const [open, answered] = [await matchOf(player), await matchOf(player)];
  await post(office(), { kind: "REMINDER", match: open.matchId, seat: 0, prompt: 1, count: 99 });
  await Promise.all(["one", "two", "three"].map((subject) => tell(server, player, subject)));
  await answered.play();
  await tell(server, player, "urgent", { deadline: office().now() + 5 * HOUR });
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
  const [hook, discord] = [await peerOf(player), await peerOf(player, "DISCORD")];
  const { matchId: id, play } = await matchOf(player, { before: (id) => player.call("muteMatch", { id }) });
  await post(office(), { kind: "ANSWER", match: id, seat: 0, message: "m", paragraphs: ["Understood."] });
  expect(await player.letters()).toMatchObject([{ text: expect.stringContaining("Understood.") }]);
  expect([hook.received.length, discord.received.length]).toEqual([1, 0]);

  expect(await player.through("GraphQL").call("unmuteMatch", { id })).toMatchObject({ mutedMatches: [] });
  await play("resign");
  expect(await player.letters()).toHaveLength(2);
});

it("unsubscribes in one click and never by a GET, and offers milder choices and the way back", async () => {
  const player = await server.signIn();
  const { matchId } = await matchOf(player);
  const [letter] = await player.letters();
  const link = linkIn(letter, "unsubscribe");
  expect((await http(link)).body).toContain("Mute only this match");
  await press(link, "mute");
  expect(await player.call("notifications")).toMatchObject({ mail: "IMMEDIATE", mutedMatches: [matchId] });

  const forged = link.replace(player.id, (await server.signIn()).id);
  expect((await press(forged, "OFF")).status).toBe(404);
  expect((await oneClick(letter)).status).toBe(200);
  await tell(server, player, "unwanted");
  await press(link, "IMMEDIATE");
  await tell(server, player, "wanted");
  expect((await subjects(player)).slice(1)).toEqual(["wanted"]);
});

it("lets a stranger refuse all invitations, and shows the inviter nothing of it", async () => {
  const [host, email] = [await server.signIn(), server.newAddress()];
  async function invite(email) {
    const { id, seats, status } = await host.call("createMatch", { game: "berwick", opponents: [{ email }] });
    await server.mail(email);
    await host.call("cancelMatch", { id });
    return { seats, status };
  }
  const willing = await invite(email);
  const before = await server.mail(email);
  const link = linkIn(before[0], "refuse-invitations");
  expect((await http(link)).body).toContain("Refuse all invitations");
  await oneClick(before[0]);

  expect(await invite(email)).toEqual(willing);
  await tell(server, { id: link.split("/").at(-1).split("-")[0] }, "A tournament", { invitedBy: host.id });
  expect(await server.mail(email)).toEqual(before);
  await press(link, "allow");
  await invite(email);
  expect(await server.mail(email)).toHaveLength(2 * before.length);
});

it("caps invitations to strangers, without showing whose an address is", async () => {
  const limited = { ...office(), rateLimits: true };
  const [host, byId, byAddress] = [await server.signIn(), await server.signIn(), await server.signIn()];
  await acquaint(limited, host.id, { id: byId.id, address: byId.email }, false);
  await acquaint(limited, host.id, { id: byAddress.id, address: byAddress.email }, true);
  await spendOnStrangers(limited, host.id, range(30).map(server.newAddress));

  await spendOnStrangers(limited, host.id, [byId.id, byAddress.id, byAddress.email]);
  for (const stranger of [server.newAddress(), byId.email]) {
    await expect(spendOnStrangers(limited, host.id, [stranger])).rejects.toThrow("The limit is 30 invitations a day");
  }
});

it("serves the deadlines of open turns as a calendar, until its URL is replaced or deleted", async () => {
  const player = await server.signIn();
  const [open, answered] = [await matchOf(player), await matchOf(player)];
  await answered.play();
  const { calendarUrl } = await player.call("createCalendar");
  const { body, headers } = await http(calendarUrl);
  const events = new ICAL.Component(ICAL.parse(body)).getAllSubcomponents("vevent").map((each) => new ICAL.Event(each));
  expect(events.map(({ uid, startDate }) => [uid, startDate.toJSDate().toISOString()])).toEqual([
    [expect.stringContaining(open.matchId), (await open.see()).seats[0].deadline],
  ]);
  expect((await http(calendarUrl, { headers: { "If-None-Match": headers.etag } })).status).toBe(304);

  const replaced = await player.through("GraphQL").call("createCalendar");
  expect([(await http(calendarUrl)).status, (await http(replaced.calendarUrl)).status]).toEqual([404, 200]);
  await player.call("deleteCalendar");
  expect((await http(replaced.calendarUrl)).status).toBe(404);
});

it("names nobody else in the calendar of someone who plays alone", async () => {
  const player = await server.signIn({ game: "suspects" });
  const { id } = await player.call("createMatch", { game: "suspects", clock: { perTurn: "P1D" } });
  await server.settle();
  const { body } = await http((await player.call("createCalendar")).calendarUrl);
  const event = new ICAL.Event(new ICAL.Component(ICAL.parse(body)).getFirstSubcomponent("vevent"));
  expect(event.description).toBe(`${server.url()}/#/matches/${id}`);
});

it("holds a turn through the night only while its deadline allows", async () => {
  const player = await server.signIn();
  await player.call("setQuietHours", { from: "22:00", to: "07:00" });
  await advanceTo(server, "23:00");
  await matchOf(player);
  const pressing = await matchOf(player, { clock: { perTurn: "PT6H" } });
  expect(await subjects(player)).toEqual([expect.stringContaining(pressing.matchId.slice(0, 6))]);
});
