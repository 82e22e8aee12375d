import { expect, it, onTestFinished } from "vitest";
import { range } from "../../functions/lib/lists.ts";
import { MINUTE } from "../../functions/lib/time.ts";
import { suppress } from "../../functions/notifications/suppression.ts";
import { seated } from "../support/client.ts";
import { webhookReceiver } from "../support/receivers.ts";
import { openServer } from "../support/server.ts";
import { openSmtp } from "../support/smtp.ts";

const CLOCK = { perTurn: "PT10M", onTimeout: "FORFEIT" };

/** A server with a real relay, and a match in which the next move begins the turn of `waiting`. */
async function beforeATurn(clock = CLOCK) {
  let time = Date.UTC(2030, 0, 1);
  const smtp = await openSmtp();
  const server = await openServer({ smtp: smtp.setting }, { now: () => time });
  onTestFinished(() => server.close().then(smtp.close));

  const [host, guest] = [await server.signIn(), await server.signIn()];
  const request = { game: "berwick", opponents: [{ player: guest.id }], options: { firstInvestigator: 0 }, clock };
  const { id } = await host.call("createMatch", request);
  await guest.call("joinMatch", { id });
  const [waiting, mover] = [host, guest].map((player) => seated(player, id));
  await waiting.play();
  await server.settle();

  return {
    server,
    smtp,
    waiting,
    begin: () => mover.play().then(server.settle),
    minutesLeft: async () => (Date.parse((await waiting.see()).seats[0].deadline) - time) / MINUTE,
    /** In steps that leave no gap between sweeps, which would be an outage. */
    async wait(minutes) {
      for (const _ of range(minutes / 2)) {
        time += 2 * MINUTE;
        await server.settle();
      }
    },
  };
}

it("holds a clock while the relay turns the turn's letter away, and gives the whole turn once it is sent", async () => {
  const { smtp, waiting, begin, wait, minutesLeft } = await beforeATurn();
  smtp.down = true;
  await begin();
  await wait(14);
  expect(await waiting.see()).toMatchObject({ status: "ACTIVE", seats: [{ waiting: true, deadline: null }, {}] });

  smtp.down = false;
  const before = smtp.received.length;
  while (smtp.received.length === before) await wait(2);
  expect(await minutesLeft()).toBe(10);
  expect(smtp.received.at(-1).text).toMatch(/ by .*, in 10 minutes\.\s+After that you forfeit\./);
  await wait(10);
  expect((await waiting.see()).seats[0].status).toBe("FORFEITED");
});

it.each([
  ["DATA", 550, "5.4.5 Daily user sending limit exceeded"],
  ["RCPT", 550, "Account suspended"],
  ["RCPT", 450, "4.7.1 Recipient address rejected: Too many messages"],
  ["RCPT", 452, "4.3.1 Insufficient system storage"],
])("holds a clock, and keeps the letter, while the relay answers %s with %i %s", async (...reply) => {
  const { smtp, waiting, begin, wait, minutesLeft } = await beforeATurn();
  smtp.refuse(...reply);
  await begin();
  await wait(12);
  smtp.recover();
  const before = smtp.received.length;
  await wait(12);
  expect(smtp.received[before]).toMatchObject({
    recipients: [waiting.email],
    text: expect.stringMatching(/ by \w+day /),
  });
  expect(await minutesLeft()).toBeGreaterThan(0);
});

it.each([
  ["RCPT", 452, "4.2.2 Mailbox full"],
  ["DATA", 452, "4.2.2 Over quota"],
  ["RCPT", 450, "Requested mail action not taken: mailbox unavailable"],
  ["RCPT", 450, "4.2.1 The user is receiving mail too quickly"],
  ["RCPT", 450, "4.1.2 Recipient address rejected: Domain not found"],
])("lets the clock run, and keeps the letter, while a player's mailbox answers %s with %i %s", async (...reply) => {
  const { smtp, waiting, begin, wait, minutesLeft } = await beforeATurn();
  smtp.refuse(...reply);
  await begin();
  await wait(2);
  expect(await minutesLeft()).toBe(8);

  smtp.recover();
  const before = smtp.received.length;
  await wait(2);
  expect(smtp.received.slice(before)).toMatchObject([{ recipients: [waiting.email] }]);
  expect(await minutesLeft()).toBe(6);
});

it("starts a held clock once only the player's full mailbox is in the way", async () => {
  const { smtp, waiting, begin, wait, minutesLeft } = await beforeATurn();
  smtp.refuse("DATA", 550, "5.4.5 Daily user sending limit exceeded");
  await begin();
  smtp.refuse("RCPT", 452, "4.2.2 Mailbox full");
  await wait(2);
  expect(await minutesLeft()).toBe(10);
  await wait(10);
  expect((await waiting.see()).seats[0].status).toBe("FORFEITED");
});

it("charges the wait to no bank when the player finds their turn unasked", async () => {
  const { smtp, waiting, begin, wait } = await beforeATurn({ bank: "PT10M" });
  smtp.down = true;
  await begin();
  await wait(6);
  while ((await waiting.play()).prompt);
  expect((await waiting.see()).seats[0].bank).toBe("PT10M");
});

it("lets the clock run when another channel got through", async () => {
  const { server, smtp, waiting, begin, wait } = await beforeATurn();
  const hook = await webhookReceiver();
  onTestFinished(hook.close);
  server.running().context.loopbackEndpoints = true;
  hook.trust((await waiting.call("createEndpoint", { url: hook.url })).secret);
  smtp.down = true;
  await begin();
  await wait(10);
  expect((await waiting.see()).seats[0].status).toBe("FORFEITED");
});

it.each([
  ["has turned mail off", (player) => player.call("updateNotifications", { mail: "OFF" })],
  ["has a dead address", (player, server) => suppress(server.running().context, player.email, "BOUNCED")],
])("stops no clock for a player who %s", async (_, silence) => {
  const { server, smtp, waiting, begin, wait } = await beforeATurn();
  await silence(waiting, server);
  smtp.down = true;
  await begin();
  await wait(10);
  expect((await waiting.see()).seats[0].status).toBe("FORFEITED");
});

it("starts a held clock when the player turns mail off", async () => {
  const { smtp, waiting, begin, wait, minutesLeft } = await beforeATurn();
  smtp.down = true;
  await begin();
  await waiting.call("updateNotifications", { mail: "OFF" });
  await wait(2);
  expect(await minutesLeft()).toBe(10);
});

it("stops no clock for a reminder, once the turn itself has been announced", async () => {
  const { smtp, waiting, begin, wait } = await beforeATurn();
  await begin();
  smtp.down = true;
  await wait(10);
  expect((await waiting.see()).seats[0].status).toBe("FORFEITED");
});
