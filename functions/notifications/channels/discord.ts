import { SECOND } from "../../lib/time.ts";
import type { PlainMessage } from "../../outbox/message.ts";
import { type ChannelRequest, JSON_CONTENT, normalisedUrl, oneLine, truncate } from "./request.ts";

const HOST = /^((ptb|canary|www)\.)?discord(app)?\.com$/;
const WEBHOOK = /^https:\/\/discord\.com\/api\/v10\/webhooks\/\d+\/[\w-]+(\?|$)/;
const SUPPRESS_EMBEDS = 1 << 2;

// Escaping can double these, and a message holds 2,000 characters with its link.
const TITLE_CHARACTERS = 150;
const TEXT_CHARACTERS = 700;

export function isDiscordUrl(url: string): boolean {
  return URL.canParse(url) && WEBHOOK.test(versionedUrl(url).href);
}

/** The same for every spelling of a URL that posts to one channel or thread. */
export function discordDestination(webhookUrl: string): string {
  const { origin, pathname, searchParams } = versionedUrl(webhookUrl);
  return `${origin}${pathname}?thread_id=${searchParams.getAll("thread_id")}`;
}

export function discordRequest(webhookUrl: string, { title, text, url }: PlainMessage): ChannelRequest {
  const target = versionedUrl(webhookUrl);
  // Without it Discord reports success before it knows.
  target.searchParams.set("wait", "true");
  const heading = escaped(truncate(oneLine(title), TITLE_CHARACTERS));
  const content = [`**${heading}**`, escaped(truncate(text, TEXT_CHARACTERS)), `<${url}>`].join("\n");
  return {
    url: target.href,
    // Discord may block a client that names itself in any other form.
    headers: { ...JSON_CONTENT, "User-Agent": `DiscordBot (${new URL(url).origin}, 1)` },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
    goneOn: [401, 404, 410],
    waitInBody,
  };
}

/** The URL that Discord hands out has no version, and so gets an old one, which gives its waits in milliseconds. */
function versionedUrl(webhookUrl: string): URL {
  const url = normalisedUrl(webhookUrl);
  url.hostname = url.hostname.replace(HOST, "discord.com");
  url.pathname = url.pathname.replace(/^\/api(\/v\d+)?\//, "/api/v10/");
  return url;
}

/** In seconds, and finer than the header. A pattern finds it even in a body that was cut short. */
function waitInBody(body: string): number | undefined {
  const seconds = /"retry_after"\s*:\s*(\d+(?:\.\d+)?)/.exec(body)?.[1];
  return seconds === undefined ? undefined : Number(seconds) * SECOND;
}

/** Colons and slashes too, or a name could be a link or an emoji. */
function escaped(text: string): string {
  return text.replace(/[\\*_~`|<>#@[\]:/-]/g, "\\$&");
}
