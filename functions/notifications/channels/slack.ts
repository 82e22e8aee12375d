import type { PlainMessage } from "../../outbox/message.ts";
import { type ChannelRequest, JSON_CONTENT, normalisedUrl, oneLine, truncate } from "./request.ts";

const WEBHOOK = /^https:\/\/hooks\.slack(-gov)?\.com\/services\/\w+\/\w+\/\w+$/;
const TITLE_CHARACTERS = 150;
const TEXT_CHARACTERS = 2500;

export function isSlackUrl(url: string): boolean {
  return URL.canParse(url) && WEBHOOK.test(slackDestination(url));
}

/** The same for every spelling of a URL that posts to one channel. */
export function slackDestination(webhookUrl: string): string {
  const { origin, pathname } = normalisedUrl(webhookUrl);
  return origin + pathname;
}

export function slackRequest(webhookUrl: string, { title, text, url }: PlainMessage): ChannelRequest {
  const heading = truncate(oneLine(title), TITLE_CHARACTERS);
  // Rich text is the one form in which Slack looks for no markup or mention.
  const elements = [
    { type: "text", text: `${heading}\n`, style: { bold: true } },
    { type: "text", text: `${truncate(text, TEXT_CHARACTERS)}\n` },
    { type: "link", url },
  ];
  return {
    url: slackDestination(webhookUrl),
    headers: JSON_CONTENT,
    body: JSON.stringify({
      text: escaped(heading),
      mrkdwn: false,
      blocks: [{ type: "rich_text", elements: [{ type: "rich_text_section", elements }] }],
      unfurl_links: false,
      unfurl_media: false,
    }),
    goneOn: [404, 410],
  };
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
