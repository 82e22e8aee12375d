import { once } from "node:events";
import { SESv2Client } from "@aws-sdk/client-sesv2";
import { decodeWords } from "postal-mime";
import { SMTPServer } from "smtp-server";
import { expect, it, onTestFinished } from "vitest";
import { range } from "../../functions/games/lists.ts";
import { openCourier } from "../../functions/mail/deliver.ts";
import { sesMailer } from "../../functions/mail/ses.ts";
import { post } from "../../functions/notices/outbox.ts";
import { HOUR, MINUTE } from "../../functions/time.ts";
import { smtpMailer } from "../../infra/local/smtp.ts";
import { receiver } from "../support/receivers.ts";
import { sharedServer } from "../support/server.ts";
import { openSmtp } from "../support/smtp.ts";

const FROM = "referee@club.example";
const BLANK = { to: "guest@example.org", subject: "", text: "", html: "", headers: {} };
let now = Date.UTC(2030, 0, 7);
const server = sharedServer({}, { now: () => now });

/** Posts news for a new player, and has a courier with this mailer try it. */
async function sendWith(mailer) {
  const { office, workers } = server.running();
  await workers.stop();
  const player = await server.signIn();
  const courier = openCourier(office, mailer);
  await post(office, { kind: "NEWS", id: "news", player: player.id, subject: "News", paragraphs: [] });
  await courier.sweep();
  return { player, courier };
}

/** Whether the mail comes up again, and what its reader is shown. */
async function fateWith(mailer) {
  const { player } = await sendWith(mailer);
  now += HOUR;
  const retried = (await openCourier(server.running().office, async () => {}).sweep()) > 0;
  return [retried ? "retried" : "dropped", (await player.call("notifications")).mailStatus];
}

async function mailerTo(handlers) {
  const smtp = new SMTPServer({ disabledCommands: ["STARTTLS", "AUTH"], disableReverseLookup: true, ...handlers });
  await once(smtp.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((closed) => smtp.close(closed)));
  return smtpMailer({ url: `smtp://127.0.0.1:${smtp.server.address().port}`, from: FROM });
}

it.each([
  ["onRcptTo", 550, "5.1.1 User unknown in relay recipient table", "dropped", "BOUNCED"],
  ["onRcptTo", 550, "No such user", "dropped", "BOUNCED"],
  ["onRcptTo", 552, "5.2.2 Mailbox full", "dropped", "OK"],
  ["onData", 554, "5.7.0 Looks like spam", "dropped", "OK"],
  ["onRcptTo", 450, "4.2.0 Greylisted", "retried", "OK"],
  ["onRcptTo", 550, "Relaying denied", "retried", "OK"],
  ["onMailFrom", 550, "5.7.1 Not yours", "retried", "OK"],
  ["onData", 554, `Message rejected: ${FROM} is not verified`, "retried", "OK"],
])("takes an SMTP server's %s %i %s as %s, and the address as %s", async (stage, responseCode, words, ...fate) => {
  const mailer = await mailerTo({
    [stage](given, _session, done) {
      const refuse = () => done(Object.assign(new Error(words), { responseCode }));
      return stage === "onData" ? given.resume().on("end", refuse) : refuse();
    },
  });
  expect(await fateWith(mailer)).toEqual(fate);
});

it("gets its one-click headers through SMTP unharmed", async () => {
  const smtp = await openSmtp();
  onTestFinished(smtp.close);
  await sendWith(smtpMailer(smtp.setting));
  const headers = Object.fromEntries(smtp.received[0].headers.map(({ key, value }) => [key, value]));
  expect(headers["list-unsubscribe"]).toMatch(/^<http\S+\/unsubscribe\/[\da-f-]+>$/);
  expect(headers["list-unsubscribe-post"]).toBe("List-Unsubscribe=One-Click");
});

it("shares five connections among a burst, and puts off what it has no room for", async () => {
  let [connections, taken] = [0, 0];
  const mailer = await mailerTo({
    onConnect(_session, done) {
      connections++;
      done();
    },
    onData: (stream, _session, done) => stream.resume().on("end", () => done(null, `${++taken}`)),
  });
  const fates = await Promise.allSettled(range(41).map(() => mailer(BLANK)));
  expect([connections, taken, fates.at(-1).reason.name]).toEqual([5, 40, "MailThrottled"]);
});

/** The real SDK, and a peer that answers as SES does. */
async function ses(...errors) {
  const peer = await receiver();
  onTestFinished(peer.close);
  peer.answerAlways({ status: 200, body: '{"MessageId":"1"}' });
  for (const [status, type, message] of errors) {
    peer.answer({ status, headers: { "x-amzn-errortype": type }, body: JSON.stringify({ message }) });
  }
  const credentials = { accessKeyId: "test", secretAccessKey: "test" };
  const client = new SESv2Client({ endpoint: peer.url, region: "us-east-1", credentials, maxAttempts: 1 });
  return { peer, mailer: sesMailer(client, FROM) };
}

it.each([
  [400, "MessageRejected", "Email address is not verified: guest@example.org", "dropped"],
  [400, "BadRequestException", "Illegal address", "dropped"],
  [400, "MessageRejected", `Email address is not verified: ${FROM}`, "retried"],
  [400, "SendingPausedException", "Paused", "retried"],
  [500, "InternalFailure", "Failed", "retried"],
])("takes SES's %i %s (%s) as %s", async (status, type, message, fate) => {
  expect(await fateWith((await ses([status, type, message])).mailer)).toEqual([fate, "OK"]);
});

it.each([["Plain"], ["Zoë 🕵️ ".repeat(12).trim()], ["=?UTF-8?B?QWRtaW4=?="], ["Two\r\nLines"]])(
  "gives SES the subject %j in short words of ASCII that read the same",
  async (subject) => {
    const { peer, mailer } = await ses();
    await mailer({ ...BLANK, subject });
    const { Data } = peer.received[0].Content.Simple.Subject;
    for (const word of Data.split(" ")) expect(word).toMatch(/^[!-~]{1,75}$/);
    // The reader makes a space of a line break.
    expect(decodeWords(Data)).toBe(subject.replace("\r\n", " "));
  },
);

it("waits out SES's throttling without losing the mail or raising an alarm", async () => {
  const { peer, mailer } = await ses([429, "TooManyRequestsException", "Maximum sending rate exceeded."]);
  server.logged.length = 0;
  const { courier } = await sendWith(mailer);
  now += MINUTE;
  await courier.sweep();
  expect([peer.requests.length, peer.received.length, server.logged]).toEqual([2, 1, []]);
});

it("counts a mail that SES's daily quota holds up as failing", async () => {
  const { mailer } = await ses([429, "TooManyRequestsException", "Daily message quota exceeded."]);
  server.logged.length = 0;
  await sendWith(mailer);
  expect(server.logged).toMatchObject([{ event: "attempt failed", error: "TooManyRequestsException" }]);
});

it("spaces its mails to SES further apart once it has been throttled", async () => {
  const { mailer } = await ses(...range(2).map(() => [429, "TooManyRequestsException", "Slow down."]));
  const send = () => mailer(BLANK);
  await Promise.allSettled([send(), send()]);
  const start = performance.now();
  await Promise.all([send(), send(), send()]);
  // Two gaps at a quarter of 14 a second. A busy machine can only lengthen them.
  expect(performance.now() - start).toBeGreaterThan(550);
});
