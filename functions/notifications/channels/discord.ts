import type { PlainMessage } from "../../outbox/message.ts";
import { type ChannelRequest, JSON_CONTENT, oneLine, truncate } from "./request.ts";

const WEBHOOK = /^https:\/\/((ptb|canary)\.)?discord(app)?\.com\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?(\?[\w=&]*)?$/;
const SUPPRESS_EMBEDS = 1 << 2;

// Escaping can double these, and a message holds 2,000 characters with its link.
const TITLE_CHARACTERS = 150;
const TEXT_CHARACTERS = 700;

export function isDiscordUrl(url: string): boolean {
  return WEBHOOK.test(url);
}

export function discordRequest(webhookUrl: string, { title, text, url }: PlainMessage): ChannelRequest {
  const target = new URL(webhookUrl);
  // Without it Discord reports success before it knows.
  target.searchParams.set("wait", "true");
  const heading = escaped(truncate(oneLine(title), TITLE_CHARACTERS));
  const content = [`**${heading}**`, escaped(truncate(text, TEXT_CHARACTERS)), `<${url}>`].join("\n");
  return {
    url: target.href,
    headers: JSON_CONTENT,
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
    goneOn: [401, 404, 410],
  };
}

/** Colons and slashes too, or a name could be a link or an emoji. */
function escaped(text: string): string {
  return text.replace(/[\\*_~`|<>#@[\]:/-]/g, "\\$&");
}
