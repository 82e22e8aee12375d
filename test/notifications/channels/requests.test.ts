import ICAL from "ical.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { calendarFeed } from "../../../functions/notifications/channels/calendar-feed.ts";
import { discordRequest, isDiscordUrl } from "../../../functions/notifications/channels/discord.ts";
import { httpPost } from "../../../functions/notifications/channels/http-post.ts";
import { pushRequest, vapidAuthorization } from "../../../functions/notifications/channels/push.ts";
import { checkPushKeys, vapidKeysFrom } from "../../../functions/notifications/channels/push-keys.ts";
import { isSlackUrl, slackRequest } from "../../../functions/notifications/channels/slack.ts";
import { webhookRequest, webhookSecret } from "../../../functions/notifications/channels/webhook.ts";
import { pushReceiver, webhookReceiver } from "../../support/receivers.ts";

const url = "https://poisonpen.example/matches/1";
const message = { title: "Your move", text: "Round 2 — investigate.", url };
const deliver = async (request) => (await httpPost(request, { allowLoopback: true })).kind;

describe("a webhook", () => {
  it("verifies under either secret during a rotation, and under no other", async () => {
    const [old, fresh, other] = [webhookSecret(), webhookSecret(), webhookSecret()];
    const server = await webhookReceiver();
    onTestFinished(server.close);
    const request = webhookRequest(server.url, [fresh, old], { id: "msg_1", sentAt: Date.now(), payload: message });
    for (const secret of [old, fresh, other]) {
      server.trust(secret);
      await deliver(request);
    }
    expect(server.received).toEqual([message, message]);
    expect(server.rejected).toHaveLength(1);
  });
});

describe("a chat message", () => {
  const DISCORD = "https://discord.com/api/webhooks/1/a-b_c";
  const SLACK = "https://hooks.slack.com/services/T0/B0/abc";

  it("shows names as text on Discord, and mentions nobody", () => {
    const request = discordRequest(`${DISCORD}?thread_id=2`, {
      title: "**a**\nb",
      text: "@everyone [x](http://y)",
      url,
    });
    expect(request.url).toBe("https://discord.com/api/v10/webhooks/1/a-b_c?thread_id=2&wait=true");
    expect(JSON.parse(request.body)).toEqual({
      content: `**\\*\\*a\\*\\* b**\n\\@everyone \\[x\\](http\\:\\/\\/y)\n<${url}>`,
      allowed_mentions: { parse: [] },
      flags: 4,
    });
  });

  it.each([
    DISCORD,
    "https://discordapp.com/api/v6/webhooks/1/a-b_c/",
    "HTTPS://Canary.Discord.com.:443/api/v9/webhooks/1/a-b_c?wait=false#top",
  ])("goes to version 10 of Discord's API, in a bot's name, from %s", (given) => {
    expect(isDiscordUrl(given)).toBe(true);
    expect(discordRequest(given, message)).toMatchObject({
      url: "https://discord.com/api/v10/webhooks/1/a-b_c?wait=true",
      headers: { "User-Agent": "DiscordBot (https://poisonpen.example, 1)" },
    });
  });

  it("fits Discord's limit however much is escaped", () => {
    const { content } = JSON.parse(
      discordRequest(DISCORD, { title: "*".repeat(999), text: "_".repeat(9999), url }).body,
    );
    expect(content.length).toBeLessThanOrEqual(2000);
    expect(content).toContain(url);
  });

  it("shows names as text on Slack, and unfurls nothing", () => {
    const body = JSON.parse(slackRequest(SLACK, { title: "<!channel> & co", text: "*<@U1>*", url }).body);
    expect(body).toMatchObject({ text: "&lt;!channel&gt; &amp; co", mrkdwn: false, unfurl_links: false });
    expect(body.blocks[0].elements[0].elements.slice(1)).toEqual([
      { type: "text", text: "*<@U1>*\n" },
      { type: "link", url },
    ]);
  });

  it("knows each service's URLs from look-alikes", () => {
    const urls = [DISCORD, SLACK].flatMap((real) => [
      real,
      real.replace(".com", ".com.example.org"),
      real.replace("https", "http"),
      `https://example.org/${real}`,
    ]);
    expect([urls.filter(isDiscordUrl), urls.filter(isSlackUrl)]).toEqual([[DISCORD], [SLACK]]);
  });
});

describe("a push message", () => {
  const sender = (fill) => ({ ...vapidKeysFrom(Buffer.alloc(32, fill)), contact: "mailto:post@example.org" });
  const signed = ({ url }, fill) => vapidAuthorization(new URL(url).origin, sender(fill), Date.now() + 60_000);
  async function subscribed() {
    const browser = await pushReceiver(sender(0).publicKey);
    onTestFinished(browser.close);
    return browser;
  }

  it("is decrypted by the browser that subscribed with the same secret's key", async () => {
    const browser = await subscribed();
    await deliver(
      pushRequest(browser.subscription, signed(browser, 0), message, { keepFor: 60_000, topic: "match.1" }),
    );
    expect(browser.received).toEqual([message]);
    expect(browser.requests[0].headers).toMatchObject({ ttl: "60", topic: expect.stringMatching(/^[\w-]{32}$/) });
    expect(await deliver(pushRequest(browser.subscription, signed(browser, 255), message))).toBe("FAILED");
  });

  it("fits however long the text", async () => {
    const browser = await subscribed();
    const long = { title: "😀".repeat(500), text: "\u0001".repeat(5000), url };
    expect(await deliver(pushRequest(browser.subscription, signed(browser, 0), long))).toBe("DELIVERED");
  });

  it("learns that a subscription has lapsed", async () => {
    const browser = await subscribed();
    browser.answer(404);
    expect(await deliver(pushRequest(browser.subscription, signed(browser, 0), message))).toBe("GONE");
  });

  it("needs a point on the curve and a secret of 16 bytes", () => {
    const keys = { p256dh: sender(1).publicKey, auth: "A".repeat(22) };
    expect(checkPushKeys(keys)).toBeUndefined();
    for (const p256dh of ["", `${keys.p256dh}!`, Buffer.alloc(65, 4).toString("base64url")]) {
      expect(checkPushKeys({ ...keys, p256dh })).toContain("p256dh");
    }
    expect(checkPushKeys({ ...keys, auth: "AAAA" })).toContain("auth");
  });
});

describe("the calendar feed", () => {
  const entry = { uid: "1@poisonpen", title: "Move", description: "", url, at: Date.parse("2026-03-29T01:30Z") };

  it("gives another parser the same text and times", () => {
    const description = `a;b,c\\d\nEND:VEVENT\nBEGIN:VEVENT\n${"é😀".repeat(60)}`;
    const feed = calendarFeed("A\r\nBEGIN:VEVENT", [
      { ...entry, title: "x\r\ny; z", description, end: entry.at + 1000 },
    ]);
    const events = new ICAL.Component(ICAL.parse(feed)).getAllSubcomponents().map((event) => new ICAL.Event(event));
    expect(events).toHaveLength(1);
    expect(events[0]).toMatchObject({ uid: entry.uid, summary: "x y; z", description });
    expect([events[0].startDate, events[0].endDate].map(String)).toEqual([
      "2026-03-29T01:30:00Z",
      "2026-03-29T01:30:01Z",
    ]);
  });

  it("has a component but no event when nothing is due", () => {
    const components = new ICAL.Component(ICAL.parse(calendarFeed("A", []))).getAllSubcomponents();
    expect(components.map(({ name }) => name)).toEqual(["vtimezone"]);
    expect(components[0].getFirstSubcomponent("standard").getFirstPropertyValue("tzoffsetto").toSeconds()).toBe(0);
  });

  it("depends on neither the order of entries nor the time of asking", () => {
    const other = { ...entry, uid: "2@poisonpen" };
    expect(calendarFeed("A", [entry, other])).toBe(calendarFeed("A", [other, entry]));
    expect(calendarFeed("A", [entry])).toContain("DTSTAMP:20260329T013000Z");
  });
});
