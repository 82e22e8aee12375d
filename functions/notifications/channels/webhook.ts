import { createHmac, randomBytes } from "node:crypto";
import { SECOND } from "../../lib/time.ts";
import { type ChannelRequest, JSON_CONTENT } from "./request.ts";

export interface WebhookMessage {
  /** The same on every attempt, so that a receiver can tell a repeat. */
  id: string;
  /** The real time of this attempt. Receivers refuse one that is minutes from their own clock. */
  sentAt: number;
  payload: object;
}

const PREFIX = "whsec_";

export function webhookSecret(bytes: Uint8Array = randomBytes(32)): string {
  return PREFIX + Buffer.from(bytes).toString("base64");
}

/** Signed to the Standard Webhooks specification, once with each secret, so that old and new both verify. */
export function webhookRequest(
  url: string,
  secrets: readonly string[],
  { id, sentAt, payload }: WebhookMessage,
): ChannelRequest {
  const body = JSON.stringify(payload);
  const timestamp = String(Math.floor(sentAt / SECOND));
  const signatures = secrets.map((secret) => signature(secret, `${id}.${timestamp}.${body}`));
  return {
    url,
    headers: {
      ...JSON_CONTENT,
      "webhook-id": id,
      "webhook-timestamp": timestamp,
      "webhook-signature": signatures.join(" "),
    },
    body,
    // Not 404, which a server in the middle of being deployed may well answer.
    goneOn: [410],
  };
}

function signature(secret: string, content: string): string {
  const key = Buffer.from(secret.slice(PREFIX.length), "base64");
  return `v1,${createHmac("sha256", key).update(content).digest("base64")}`;
}
