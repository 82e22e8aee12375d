import { html, Markup } from "../../lib/html.ts";
import { blockAsHtml, type MailTo } from "../layout/html-blocks.ts";
import { DARK_STYLES, FONTS, paint } from "../layout/styles.ts";
import { blockAsText } from "../layout/text-blocks.ts";
import type { Block, Letter, Mail } from "../letter.ts";
import { END_MARK, REPLY_MARK, withoutMarks } from "../reply-marks.ts";

export function layOut({ to, subject, thread, replyTo, blocks }: Letter): Mail {
  // SES overwrites Message-ID, so every mail of a thread refers to a made-up first message instead.
  const root = thread && `<${thread}@poisonpen.invalid>`;
  const text = blocks.map(blockAsText).join("\n\n");
  const title = replyTo ? withoutMarks(subject) : subject;
  return {
    to,
    subject: title,
    replyTo,
    text: `${replyTo ? `${REPLY_MARK} ${withoutMarks(text)}\n\n${END_MARK}` : text}\n`,
    html: documentOf(title, bodyOf(blocks, replyTo ? (lines) => mailTo(replyTo, title, lines) : undefined)),
    headers: { "Auto-Submitted": "auto-generated", ...(root && { References: root, "In-Reply-To": root }) },
  };
}

/** A link that opens a reply with these lines in it (RFC 6068). */
export function mailTo(address: string, subject: string, lines: string[]): string {
  const encoded = (text: string): string => encodeURIComponent(withoutMarks(text).replace(/\p{Cs}/gu, "\uFFFD"));
  const body = lines.length > 0 ? `&body=${encoded(lines.join("\r\n"))}` : "";
  return `mailto:${encoded(address).replace("%40", "@")}?subject=${encoded(`Re: ${subject}`)}${body}`;
}

function bodyOf(blocks: Block[], reply: MailTo | undefined): Markup {
  const [first, ...others] = blocks;
  const [opening, rest] = first && "paragraph" in first ? [first.paragraph, others] : ["", blocks];
  const body = html`${rest.map((block) => blockAsHtml(block, reply))}`;
  const firstLine = (content: Markup): Markup =>
    html`<p style="margin:0 0 12px;font:18px/1.3 ${FONTS.serif}">${content}</p>\n`;
  if (!reply) return html`${firstLine(html`${opening}`)}${body}`;
  const faint = (mark: string): Markup => html`<span ${paint("faint", "font-size:11px")}>${mark}</span>`;
  return html`${firstLine(html`${faint(REPLY_MARK)} ${withoutMarks(opening)}`)}${new Markup(withoutMarks(body.source))}<p style="margin:6px 0 0">${faint(END_MARK)}</p>`;
}

/** Outlook ignores `max-width`, and so gets a table of its own. No words stand above the first line. */
function documentOf(title: string, body: Markup): string {
  return html`<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><meta name="color-scheme" content="light dark"><title>${title}</title>
<style>${new Markup(DARK_STYLES)}</style></head>
<body ${paint("page", "margin:0")}>
<div ${paint("page", `padding:12px;font:14px/1.35 ${FONTS.sans};overflow-wrap:anywhere`)}>
<!--[if mso]><table role="presentation" width="600" align="center"><tr><td style="font:14px Arial"><![endif]-->
<div style="max-width:600px;margin:auto;padding-top:10px;border-top:4px double #a8452f">
${body}
</div>
<!--[if mso]></td></tr></table><![endif]-->
</div>
</body>
</html>`.source;
}
