import { html, htmlPage, Markup, preformatted } from "../../lib/html.ts";
import type { Block, Letter, Mail } from "../letter.ts";
import { END_MARK, REPLY_MARK, withoutMarks } from "../reply-marks.ts";

const BUTTON = "display:inline-block;padding:10px 20px;background:#7a1f1f;color:#fffdf6;text-decoration:none";
/** Blanks that fill the rest of an inbox's preview, which would otherwise run on into the reply mark. */
const PREVIEW_FILLER = "\u00A0\u200B".repeat(90);

export function layOut({ to, subject, thread, replyTo, preview, blocks }: Letter): Mail {
  // SES overwrites Message-ID, so every mail of a thread refers to a made-up first message instead.
  const root = thread && `<${thread}@poisonpen.invalid>`;
  const text = blocks.map(blockAsText).join("\n\n");
  const body = html`${blocks.map(blockAsHtml)}`;
  const title = replyTo ? withoutMarks(subject) : subject;
  return {
    to,
    subject: title,
    replyTo,
    text: `${replyTo ? [REPLY_MARK, withoutMarks(text), END_MARK].join("\n\n") : text}\n`,
    html: htmlPage(title, html`${preview ? hiddenPreview(preview) : ""}${replyTo ? betweenMarks(body) : body}`),
    headers: { "Auto-Submitted": "auto-generated", ...(root && { References: root, "In-Reply-To": root }) },
  };
}

function hiddenPreview(preview: string): Markup {
  return html`<div style="display:none">${preview}${PREVIEW_FILLER}</div>\n`;
}

function betweenMarks({ source }: Markup): Markup {
  const faint = (mark: string): Markup => html`<p style="font-size:12px;color:#6b6252">${mark}</p>\n`;
  return html`${faint(REPLY_MARK)}${new Markup(withoutMarks(source))}${faint(END_MARK)}`;
}

function blockAsText(block: Block): string {
  if ("paragraph" in block) return block.paragraph;
  if ("command" in block) return block.command.replace(/^/gm, "    ");
  if ("link" in block) return `${block.label}: ${block.link}`;
  const body = "lines" in block ? block.lines : columns(block.table);
  return [block.title, "-".repeat(Math.min(72, block.title.length)), ...body].join("\n");
}

function columns(rows: string[][]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(width(column)))
      .join("  ")
      .trimEnd(),
  );
}

function blockAsHtml(block: Block): Markup {
  if ("paragraph" in block) return html`<p>${block.paragraph}</p>\n`;
  if ("command" in block) return preformatted(block.command);
  if ("link" in block) {
    return html`<p><a href="${block.link}" style="${block.prominent ? BUTTON : "color:#7a1f1f"}">${block.label}</a></p>\n`;
  }
  const body = "lines" in block ? block.lines.map(lineAsHtml) : tableAsHtml(block.table);
  return html`<h2 style="margin:22px 0 6px;font-size:17px;color:#7a1f1f">${block.title}</h2>\n${body}`;
}

function lineAsHtml(line: string): Markup {
  return html`<p style="margin:4px 0;white-space:pre-wrap">${line}</p>\n`;
}

function tableAsHtml([header = [], ...rows]: string[][]): Markup {
  const striped = (row: string[], index: number): Markup =>
    html`<tr valign="top" bgcolor="${index % 2 === 0 ? "#fffdf6" : "#f6f1e4"}">${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
  return html`<table cellpadding="4" style="width:100%;border-collapse:collapse;font-size:14px">
<tr>${header.map((cell) => html`<th align="left">${cell}</th>`)}</tr>
${rows.map(striped)}</table>\n`;
}
