import { readFile } from "node:fs/promises";
import { expect, it, onTestFinished } from "vitest";
import { playOn } from "../support/client.ts";
import { pushReceiver, webhookReceiver } from "../support/receivers.ts";
import { signOutOn } from "./menu.ts";
import { auditPage, expand, MARKUP, openTab, press, sees, sharedSite, tabTo } from "./support.ts";

const site = sharedSite();

async function settings(tab, player) {
  const page = await site.open("/settings", player);
  await openTab(page, tab);
  return page;
}

async function confirm(page, button) {
  await press(page, button);
  await press(page.getByRole("dialog").last(), button);
}

it("seats a player from the lobby, and then shows the result on a profile and the leaderboard", async () => {
  const [me, host] = [await site.signIn(), await site.signIn({ name: MARKUP })];
  const { id } = await host.call("createMatch", {
    game: "berwick",
    opponents: [{ open: true }],
    options: { rated: true, maxRounds: 1 },
  });
  const page = await site.open("/lobby", me);
  await sees(page, `With ${MARKUP} and 1 open seat`);
  await auditPage(page, "lobby");
  await page.getByRole("link", { name: MARKUP }).click();
  await press(page, "Take my seat");

  await openTab(page, "Match");
  await expand(page, "Notices");
  await press(page, "Mute this match");
  await sees(page, "This match is muted");
  expect((await me.call("notifications")).mutedMatches).toEqual([id]);
  await playOn([host, me].map((player) => ({ ...player, see: () => player.call("match", { id }) })));
  await sees(page, "Nobody wins");
  await site.advance("PT0S");

  await openTab(page, "Match");
  await page.getByRole("link", { name: MARKUP }).click();
  await sees(page.getByRole("region", { name: "History" }), `With ${me.name}`);
  await auditPage(page, "profile");
  await confirm(page, "Block");
  await sees(page, "You have blocked this player.");
  expect((await me.call("blocks")).items).toEqual([{ id: host.id, name: MARKUP }]);

  const stranger = await site.open("/leaderboard");
  await stranger.getByRole("row", { name: MARKUP }).waitFor();
  await auditPage(stranger, "leaderboard");
});

it("changes a name, handle and address by keyboard, and says beside a handle that it is taken", async () => {
  const [me, other] = [await site.signIn(), await site.signIn()];
  await other.call("updateMe", { handle: "taken" });
  await me.call("blockPlayer", { id: other.id });
  const page = await site.open("/settings", me);
  await tabTo(page, page.getByLabel("Name", { exact: true }));
  await page.keyboard.type(MARKUP);
  await page.keyboard.press("Tab");
  await page.keyboard.type("taken\n");
  await page
    .locator(".field", { has: page.getByLabel("Handle") })
    .getByRole("alert")
    .waitFor();
  await auditPage(page, "settings-account");
  await page.keyboard.type("2\n");
  await sees(page, `Signed in as ${MARKUP}`);
  expect(await me.call("me")).toMatchObject({ name: MARKUP, handle: "taken2" });

  await tabTo(page, page.getByLabel("New address"));
  await page.keyboard.type("moved@example.org\n");
  await sees(page, "Sent.");
  expect(await site.mail("moved@example.org")).toHaveLength(1);
  await press(page, "Unblock");
  await sees(page, "You have blocked nobody.");
});

it("sets the digest, quiet hours, a calendar and a vacation", async () => {
  const me = await site.signIn();
  const page = await settings("Notices", me);
  await page.getByLabel("Time zone").selectOption({ label: "Europe/Berlin" });
  await page.getByLabel("Once a day").check();
  await page.getByLabel("Time of the digest").fill("18:30");
  await page.getByLabel("Quiet hours").check();
  await press(page, "Save");
  await sees(page, "Saved.");
  await press(page, "Make a feed");
  const calendarUrl = await page.getByLabel("Your feed").inputValue();
  const quietHours = { from: "22:00", to: "07:00" };
  expect(await me.call("notifications")).toMatchObject({
    timeZone: "Europe/Berlin",
    mail: "DIGEST",
    digestAt: "18:30",
    quietHours,
    calendarUrl,
  });
  await auditPage(page, "settings-notices");

  await openTab(page, "Vacation");
  await press(page, "Stop my clocks");
  await sees(page, "You have 23 days left");
  await auditPage(page, "settings-vacation");
  await press(page, "Come back now");
  await sees(page, "Days away");
  expect((await me.call("vacation")).until).toBeNull();
});

it("adds a webhook whose secret verifies a test message, and shows why another failed", async () => {
  const hook = await webhookReceiver();
  onTestFinished(hook.close);
  const page = await settings("Channels", await site.signIn());
  await page.getByLabel("URL").fill(hook.url);
  await page.getByLabel("A name to know it by").fill(MARKUP);
  await press(page, "Add it");
  hook.trust(await page.getByLabel("Signing secret").inputValue());
  await sees(page, "Active");
  await auditPage(page, "settings-channels");

  await press(page, "Manage");
  await press(page, "Send a test");
  await sees(page, "It arrived.");
  expect(hook.received).toMatchObject([{ type: "ping" }]);
  hook.answer({ status: 500, body: MARKUP });
  await press(page, "Send a test");
  await sees(page.getByRole("alert"), "500");
  await sees(page, "Failed");
  await auditPage(page, "endpoint");
  await confirm(page, "Remove");
  await sees(page, "There are none yet.");
});

it("shows a pushed invitation through the service worker, until the player signs out", async () => {
  const [me, rival] = [await site.signIn(), await site.signIn({ name: "Rival" })];
  const { token } = await me.call("createToken", { name: "Onlooker", scopes: ["notifications"] });
  const { pushKey } = await me.call("notifications");
  const service = await pushReceiver(pushKey);
  onTestFinished(service.close);
  const page = await settings("Channels", me);
  await page.context().grantPermissions(["notifications"]);
  // Chromium's own push service is on the internet, so a local one stands in for it.
  await page.evaluate((subscription) => {
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      window.subscribedWith = applicationServerKey;
      return { toJSON: () => subscription };
    };
  }, service.subscription);
  await press(page, "Show notices here");
  await sees(page, "This device shows your notices");
  expect(await page.evaluate(() => window.subscribedWith)).toBe(pushKey);

  const { id } = await rival.call("createMatch", { game: "berwick", opponents: [{ player: me.id }] });
  await expect.poll(() => service.received).toHaveLength(1);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    const show = self.registration.showNotification.bind(self.registration);
    self.registration.showNotification = async (title, options) => {
      await show(title, options);
      self.shown = { title, text: options.body, url: options.data };
    };
  });
  const devTools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devTools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devTools.send("ServiceWorker.enable");
  await devTools.send("ServiceWorker.deliverPushMessage", {
    origin: site.url(),
    registrationId: await registered,
    data: JSON.stringify(service.received[0]),
  });
  await expect
    .poll(() => worker.evaluate(() => self.shown))
    .toEqual({ ...service.received[0], url: `${site.url()}/#/matches/${id}` });

  await signOutOn(page);
  await sees(page, "Your email address");
  expect((await site.caller(token).call("endpoints")).items).toEqual([]);
});

it("makes a token that works until it is revoked", async () => {
  const page = await settings("Access", await site.signIn());
  await page.getByLabel("What it is for").fill(MARKUP);
  await press(page, "Make a token");
  const bot = site.caller(await page.getByLabel("Your new token").inputValue());
  expect((await bot.call("me")).scopes).toEqual(["read", "play"]);
  await sees(page, "May see your matches and play.");
  await auditPage(page, "settings-access");
  await confirm(page, "Revoke");
  await sees(page, "A token lets a script");
  expect(await bot.problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
});

it("hands over a player's data, and then deletes their account and all that the browser kept", async () => {
  const {
    id,
    players: [me],
  } = await site.startMatch();
  const page = await settings("Your data", me);
  await auditPage(page, "settings-data");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download my data")]);
  const text = await readFile(await download.path(), "utf8");
  expect(text).toContain(me.email);
  expect(JSON.parse(text)).toContainEqual(expect.objectContaining({ kind: "MATCH", id }));

  await page.getByLabel("I understand").check();
  await confirm(page, "Delete my account");
  await sees(page, "Your account has been deleted.");
  await auditPage(page, "farewell");
  expect(await me.problem("me")).toMatchObject({ code: "UNAUTHENTICATED" });
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});
