import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { expect, it, onTestFinished } from "vitest";
import { range } from "../../functions/games/lists.ts";
import { smtpMailer } from "../../infra/local/smtp.ts";
import { openSmtp } from "../support/smtp.ts";
import { BLANK, FROM, sendingServer } from "./sending.ts";

const { sendWith, fateWith } = sendingServer();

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
