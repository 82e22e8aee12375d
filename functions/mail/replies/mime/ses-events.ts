import * as z from "zod";
import { type FailedCheck, failedCheck } from "./failed-check.ts";

/** Addresses that must get no more mail, in lower case. */
export interface SuppressionEvent {
  kind: "BOUNCE" | "COMPLAINT";
  addresses: string[];
}

export interface ReceivedMailEvent {
  kind: "RECEIVED";
  /** SES's own, the same on every redelivery of this notification. */
  messageId: string;
  bucket: string;
  key: string;
  /** From the envelope, in lower case. */
  recipients: string[];
  /** The check for which the mail is refused, if any. */
  failed: FailedCheck | undefined;
}

export type SesEvent = ReceivedMailEvent | SuppressionEvent;

const verdict = z.object({ status: z.string() }).optional();
const address = z.string().transform(bareAddress);
const recipients = z.array(z.object({ emailAddress: address }).transform(({ emailAddress }) => emailAddress)).min(1);

const receipt = z.object({
  recipients: z.array(address),
  action: z.object({ type: z.literal("S3"), bucketName: z.string(), objectKey: z.string() }),
  virusVerdict: verdict,
  spamVerdict: verdict,
  dmarcVerdict: verdict,
  dkimVerdict: verdict,
  spfVerdict: verdict,
});

const received = z.object({ mail: z.object({ messageId: z.string() }), receipt }).transform(
  ({ mail, receipt }): ReceivedMailEvent => ({
    kind: "RECEIVED",
    messageId: mail.messageId,
    bucket: receipt.action.bucketName,
    key: receipt.action.objectKey,
    recipients: receipt.recipients,
    failed: failedCheck({
      virus: receipt.virusVerdict?.status,
      spam: receipt.spamVerdict?.status,
      dmarc: receipt.dmarcVerdict?.status,
      dkim: receipt.dkimVerdict?.status,
      spf: receipt.spfVerdict?.status,
    }),
  }),
);

const bounced = z
  .object({ bounce: z.object({ bounceType: z.literal("Permanent"), bouncedRecipients: recipients }) })
  .transform(({ bounce }): SuppressionEvent => ({ kind: "BOUNCE", addresses: bounce.bouncedRecipients }));

const complained = z
  .object({ complaint: z.object({ complaintFeedbackType: z.string().nullish(), complainedRecipients: recipients }) })
  .refine(({ complaint }) => isComplaint(complaint.complaintFeedbackType ?? ""))
  .transform(({ complaint }): SuppressionEvent => ({ kind: "COMPLAINT", addresses: complaint.complainedRecipients }));

const sesEvent = z.union([received, bounced, complained]);
const snsEnvelope = z.object({ Message: z.string() });

/** From the body of an SQS message, with or without SNS's envelope. Undefined if it needs no action. */
export function readSesEvent(body: string): SesEvent | undefined {
  const outer = jsonIn(body);
  const envelope = snsEnvelope.safeParse(outer);
  return sesEvent.safeParse(envelope.success ? jsonIn(envelope.data.Message) : outer).data;
}

/** Feedback may also say that a mail was wanted after all, or only that its signature broke. */
export function isComplaint(feedbackType: string): boolean {
  return !["not-spam", "auth-failure"].includes(feedbackType.toLowerCase());
}

/** "Ann <Ann@example.org>" is ann@example.org. */
export function bareAddress(text: string): string {
  return (/<([^<>]*)>/.exec(text)?.[1] ?? text).trim().toLowerCase();
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
