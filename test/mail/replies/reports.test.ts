import fc from "fast-check";
import { expect, it } from "vitest";
import { readDeliveryReport } from "../../../functions/mail/replies/mime/delivery-reports.ts";
import { readSesEvent } from "../../../functions/mail/replies/mime/ses-events.ts";
import { bounce, CLIENTS, complaint } from "../../support/mime.ts";
import { ourMail } from "./support.ts";

const mail = ourMail();
const read = (event) => readSesEvent(JSON.stringify(event));

function received(verdicts = {}) {
  const statuses = Object.entries(verdicts).map(([check, status]) => [`${check}Verdict`, { status }]);
  const action = { type: "S3", bucketName: "inbound", objectKey: "raw/m1" };
  const receipt = { recipients: ["Play+K@poisonpen.example"], action, ...Object.fromEntries(statuses) };
  return { notificationType: "Received", mail: { messageId: "m1" }, receipt };
}

it("reads a receipt, inside SNS's envelope or not", () => {
  const recipients = ["play+k@poisonpen.example"];
  const receipt = { kind: "RECEIVED", messageId: "m1", bucket: "inbound", key: "raw/m1", recipients };
  expect(read(received())).toEqual(receipt);
  expect(read({ Type: "Notification", Message: JSON.stringify(received()) })).toEqual(receipt);
});

it.each([
  [{ virus: "FAIL", dmarc: "PASS" }, "VIRUS"],
  [{ spam: "FAIL", dmarc: "PASS" }, "SPAM"],
  [{ dmarc: "FAIL", dkim: "PASS", spf: "PASS" }, "DMARC"],
  [{ dmarc: "GRAY", dkim: "FAIL", spf: "PASS" }, undefined],
  [{ dmarc: "GRAY", dkim: "FAIL", spf: "GRAY" }, undefined],
  [{ dmarc: "GRAY", dkim: "FAIL", spf: "FAIL" }, "SPF"],
  [{ dmarc: "GRAY", dkim: "GRAY", spf: "FAIL" }, "SPF"],
  [{ dmarc: "PASS", dkim: "FAIL", spf: "PASS" }, undefined],
  [{ dmarc: "GRAY", dkim: "PASS", spf: "FAIL" }, undefined],
  [{ spam: "GRAY", dmarc: "GRAY", dkim: "GRAY", spf: "PROCESSING_FAILED" }, undefined],
])("judges %j to have failed %s", (verdicts, failed) => {
  expect(read(received(verdicts))).toMatchObject({ kind: "RECEIVED", failed });
});

it("suppresses on SES's permanent bounces and complaints alone", () => {
  const named = [{ emailAddress: "A Player <Player@example.org>" }];
  const bounced = (bounceType) => read({ bounce: { bounceType, bouncedRecipients: named } });
  const complained = (type) => read({ complaint: { complaintFeedbackType: type, complainedRecipients: named } });
  expect(bounced("Permanent")).toEqual({ kind: "BOUNCE", addresses: [mail.to] });
  expect(complained(undefined)).toEqual({ kind: "COMPLAINT", addresses: [mail.to] });
  expect([bounced("Transient"), complained("not-spam")]).toEqual([undefined, undefined]);
});

it.each(
  [
    [bounce(mail), "BOUNCE", mail.to],
    [complaint(mail), "COMPLAINT", mail.to],
    [complaint(mail, "Feedback-Type: abuse\nOriginal-Rcpt-To: <B@example.org>\n"), "COMPLAINT", "b@example.org"],
  ].map(([raw, kind, address]) => ({ raw, kind, address })),
)("finds $address in a raw $kind", async ({ raw, kind, address }) => {
  expect(await readDeliveryReport(raw)).toEqual({ kind, addresses: [address] });
});

it.each([
  ["a delay", bounce(mail, { action: "delayed", status: "4.4.1" })],
  ["a full mailbox", bounce(mail, { status: "5.2.2" })],
  ["word that a mail was wanted", complaint(mail, "Feedback-Type: not-spam\n")],
  ["a reply", CLIENTS.bare(mail, `Final-Recipient: rfc822; ${mail.to}\nAction: failed\nStatus: 5.1.1`)],
])("finds nobody in %s", async (_, raw) => {
  expect(await readDeliveryReport(raw)).toBeUndefined();
});

it("makes nothing of garbage", async () => {
  const ignores = fc.asyncProperty(fc.oneof(fc.json(), fc.string({ unit: "binary" })), async (text) => {
    expect([readSesEvent(text), await readDeliveryReport(Buffer.from(text))]).toEqual([undefined, undefined]);
  });
  await fc.assert(ignores, { seed: 1 });
});
