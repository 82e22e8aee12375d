import { createHash } from "node:crypto";
import { encrypt, getVapidHeaders } from "web-push";
import { DAY, epochSeconds, SECOND } from "../../lib/time.ts";
import type { PlainMessage } from "../../outbox/message.ts";
import type { PushSubscription, VapidKeys } from "./push-keys.ts";
import { type ChannelRequest, oneLine, truncate } from "./request.ts";

export interface PushSender extends VapidKeys {
  /** A `mailto:` or `https:` URL at which a push service can reach whoever runs this server. */
  contact: string;
}

export interface PushOptions {
  /** How long the push service keeps the message for a device that is off. */
  keepFor?: number;
  /** A message replaces any with the same topic that is still waiting. */
  topic?: string;
}

const ENCODING = "aes128gcm";

// JSON spends up to six bytes on a character, and a message holds 3,993 with its link.
const TITLE_CHARACTERS = 100;
const TEXT_CHARACTERS = 450;

/** Signs a VAPID token for all the subscriptions of one push service. `expiresAt` is in real time, within a day. */
export function vapidAuthorization(
  origin: string,
  { contact, publicKey, privateKey }: PushSender,
  expiresAt: number,
): string {
  return getVapidHeaders(origin, contact, publicKey, privateKey, ENCODING, epochSeconds(expiresAt)).Authorization;
}

/** The device receives the message as JSON. */
export function pushRequest(
  { endpoint, keys }: PushSubscription,
  authorization: string,
  { title, text, url }: PlainMessage,
  { keepFor = DAY, topic }: PushOptions = {},
): ChannelRequest {
  const payload = { title: truncate(oneLine(title), TITLE_CHARACTERS), text: truncate(text, TEXT_CHARACTERS), url };
  return {
    url: endpoint,
    headers: {
      Authorization: authorization,
      "Content-Type": "application/octet-stream",
      "Content-Encoding": ENCODING,
      TTL: String(Math.max(0, Math.ceil(keepFor / SECOND))),
      // Hashed, because the push service can read a topic and allows it only 32 characters.
      ...(topic && { Topic: createHash("sha256").update(keys.auth).update(topic).digest("base64url").slice(0, 32) }),
    },
    body: encrypt(keys.p256dh, keys.auth, JSON.stringify(payload), ENCODING).cipherText,
    goneOn: [404, 410],
  };
}
