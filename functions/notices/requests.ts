import { discordRequest } from "../channels/discord.ts";
import type { Outcome } from "../channels/outcome.ts";
import { post } from "../channels/post.ts";
import { type PushSender, pushRequest } from "../channels/push.ts";
import { vapidKeysFrom } from "../channels/push-keys.ts";
import type { ChannelRequest } from "../channels/request.ts";
import { slackRequest } from "../channels/slack.ts";
import { webhookRequest } from "../channels/webhook.ts";
import type { Office } from "../office.ts";
import { DAY, timestamp } from "../time.ts";
import type { Endpoint } from "./endpoint.ts";
import type { Message } from "./message.ts";

export interface Envelope {
  /** The same on every attempt. */
  id: string;
  postedAt: number;
}

const PUSH_KEPT_FOR = 3 * DAY;

export function send(office: Office, endpoint: Endpoint, message: Message, envelope: Envelope): Promise<Outcome> {
  return post(requestFor(office, endpoint, message, envelope), { allowLoopback: office.loopbackEndpoints });
}

/** A message's id as receivers know it. */
export function messageId({ store }: Office, name: string): string {
  return `msg_${store.keys.digest("message", name).toString("hex", 0, 16)}`;
}

export function pushSender({ store, publicUrl }: Office): PushSender {
  const { protocol, hostname } = new URL(publicUrl);
  const contact = protocol === "https:" ? publicUrl : `mailto:postmaster@${hostname}`;
  return { ...vapidKeysFrom(store.keys.digest("vapid")), contact };
}

function requestFor(office: Office, endpoint: Endpoint, message: Message, { id, postedAt }: Envelope): ChannelRequest {
  const { type, data, bulletin, topic } = message;
  const { url } = endpoint;
  switch (endpoint.kind) {
    case "WEBHOOK": {
      const { secret, former } = endpoint;
      const secrets = former && former.until > office.now() ? [secret, former.secret] : [secret];
      // The receiver checks this against its own clock, which a sandbox does not move.
      const sentAt = Date.now();
      return webhookRequest(url, secrets, { id, sentAt, payload: { type, timestamp: timestamp(postedAt), data } });
    }
    case "PUSH": {
      const subscription = { endpoint: url, keys: endpoint.keys };
      return pushRequest(subscription, pushSender(office), bulletin, { keepFor: PUSH_KEPT_FOR, topic });
    }
    case "DISCORD":
      return discordRequest(url, bulletin);
    case "SLACK":
      return slackRequest(url, bulletin);
  }
}
