import type { Card, Suggestion } from "../../games/core/letters.ts";
import { html, type Markup } from "../../lib/html.ts";
import { range } from "../../lib/lists.ts";
import type { Block, Link } from "../letter.ts";
import { planAsHtml } from "./floor-plan.ts";
import { BORDER, FONTS, paint } from "./styles.ts";

/** Makes the link that opens a reply with these lines in it. */
export type MailTo = (lines: string[]) => string;

const BUTTON = `display:inline-block;margin:0 4px 4px 0;padding:7px 9px;border:1px solid #a8452f;border-radius:5px;text-decoration:none`;
const CARDS_ABREAST = 3;

export function blockAsHtml(block: Block, reply: MailTo | undefined): Markup {
  if ("paragraph" in block) return html`<p style="margin:6px 0">${block.paragraph}</p>\n`;
  if ("command" in block) return choice({ moves: [block.command] }, reply);
  if ("link" in block) {
    const style = block.prominent ? paint("move", BUTTON) : paint("accent");
    return html`<p style="margin:8px 0"><a href="${block.link}" ${style}>${block.label}</a></p>\n`;
  }
  if ("smallPrint" in block) return smallPrint(block.smallPrint);
  if ("plan" in block) return planAsHtml(block.plan);
  if ("card" in block) return card(block.card);

  const heading = block.title
    ? html`<h2 ${paint("accent", `margin:14px 0 4px;font:bold 16px ${FONTS.serif}`)}>${block.title}</h2>\n`
    : "";
  if ("choices" in block) return html`${heading}${block.choices.map((each) => choice(each, reply))}`;
  if ("terms" in block)
    return html`${heading}${block.terms.map(({ term, text }) => line(html`<b>${term}</b> ${withNumbersTied(text)}`))}`;
  if ("dice" in block) return html`${heading}${dice(block.dice)}`;
  if ("hand" in block) return html`${heading}${hand(block.hand)}`;
  return html`${heading}${"lines" in block ? block.lines.map(line) : table(block.table)}`;
}

function line(content: string | Markup): Markup {
  return html`<p style="margin:4px 0">${content}</p>\n`;
}

/** So that no line ends between "7" and "Revolver". */
function withNumbersTied(text: string): string {
  return text.replace(/(?<=\d) (?=\p{Lu})| (?=✓)/gu, "\u00A0");
}

function smallPrint(items: (string | Link)[]): Markup {
  const shown = items.map((item, index) =>
    typeof item === "string"
      ? html`${item} `
      : html`${typeof items[index - 1] === "object" ? " · " : ""}<a href="${item.link}" ${paint("accent")}>${item.label}</a>`,
  );
  return html`<p ${paint("faint", "margin:10px 0 0;font-size:12px")}>${shown}</p>\n`;
}

function choice({ note, moves, together }: Suggestion, reply: MailTo | undefined): Markup {
  const buttons = (together ? [moves] : moves.map((move) => [move])).map((lines) => {
    const label = lines.map((move, index) => html`${index > 0 ? html`<br>` : ""}${move}`);
    return html`<a ${reply ? html`href="${reply(lines)}" ` : ""}${paint("move", BUTTON)}>${label}</a>\n`;
  });
  return html`${note ? line(note) : ""}${moves.length > 0 ? html`<div>${buttons}</div>\n` : ""}`;
}

function dice(faces: string[]): Markup {
  const die = (face: string, index: number): Markup =>
    html`<td width="92" height="62" align="center" ${paint("card", "border:2px solid #8a7d64;border-radius:12px;font-size:13px")}>die ${`${index + 1}`}<br><b>${face}</b></td>`;
  return html`<table role="presentation" cellspacing="5" cellpadding="0"><tr>${faces.map(die)}</tr></table>\n`;
}

function card({ name, lines, footer }: Card): Markup {
  const small = footer ? html`<p ${paint("faint", "margin:4px 0;font-size:12px")}>${footer}</p>` : "";
  // A card of one sentence runs on from its name, which saves a line in each of a hand of six.
  const [only, ...more] = lines;
  const title = html`<b ${paint("accent")}>${name}</b>`;
  const body = more.length === 0 && !footer ? line(html`${title} ${only ?? ""}`) : [line(title), ...lines.map(line)];
  return html`<table role="presentation" width="100%" cellspacing="0" style="margin:5px 0"><tr><td ${paint("card", `padding:2px 9px;border:${BORDER};border-radius:6px;font-size:14px`)}>${body}${small}</td></tr></table>\n`;
}

function hand(cards: { name: string; text: string }[]): Markup {
  const tile = (index: number): Markup => {
    const { name, text } = cards[index] ?? {};
    return name === undefined
      ? html`<td width="33%"></td>`
      : html`<td width="33%" ${paint("card", `padding:5px;border:${BORDER};border-radius:6px;font-size:12px`)}><b ${paint("accent")}>${name}</b><br>${text ?? ""}</td>`;
  };
  const rows = range(Math.ceil(cards.length / CARDS_ABREAST)).map(
    (row) => html`<tr valign="top">${range(CARDS_ABREAST).map((column) => tile(row * CARDS_ABREAST + column))}</tr>\n`,
  );
  return html`<table role="presentation" width="100%" cellspacing="3">${rows}</table>\n`;
}

function table([header = [], ...rows]: string[][]): Markup {
  const striped = (row: string[], index: number): Markup =>
    html`<tr valign="top" ${paint(index % 2 === 0 ? "card" : "page")}>${row.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
  return html`<table cellpadding="3" style="width:100%;border-collapse:collapse;font-size:13px;overflow-wrap:break-word">
<tr>${header.map((cell) => html`<th align="left">${cell}</th>`)}</tr>
${rows.map(striped)}</table>\n`;
}
