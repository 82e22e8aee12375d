import { hasEndMark, hasReplyMark } from "../../reply-marks.ts";

const SENDER = /\S@\S|poisonpen/i;
const DATE = /\d[:./]\d\d|(?<!\d)20\d\d(?!\d)/;
const FIELD = /^\*?\p{L}[\p{L}\p{M} -]{0,24}[:：]/u;
const BANNER = /^-{2,20} ?\p{L}[\p{L}\p{M} ']{1,40}-{2,20}/u;
const ATTRIBUTION_LINES = 3;
const HEADER_LINES = 5;
const WRAPPED_LINE_LENGTH = 55;

/**
 * The passages that are not quoted: one above our mail and one below it. A line that may be ours is dropped.
 * Quoted history is detected by its layout and never by its words, so the language does not matter.
 */
export function withoutHistory(lines: string[]): string[][] {
  const start = lines.findIndex(hasReplyMark);
  const end = lines.findLastIndex(hasEndMark);
  const isQuotedAt = (index: number) => isQuoted(lines[index] ?? "");

  if (end >= 0) {
    const above = lines.slice(0, start >= 0 ? Math.min(start, end) : end);
    const isBounded = (start >= 0 && start <= end) || isQuotedAt(end) || above.some(opensHistory);
    // A second copy of our mail may follow, with its own end trimmed away.
    return [isBounded ? unquoted(above) : [], withoutHistory(lines.slice(end + 1)).flat()];
  }
  if (start < 0) return [unquoted(lines)];

  const lastQuoted = lines.findLastIndex(isQuoted);
  const isAllQuoted = isQuotedAt(start) && lines.findLastIndex(hasReplyMark) <= lastQuoted;
  return [unquoted(lines.slice(0, start)), isAllQuoted ? unquoted(lines.slice(lastQuoted)) : []];
}

function unquoted(lines: string[]): string[] {
  const kept: string[] = [];
  let overflows = false;
  for (const [index, line] of lines.entries()) {
    if (isQuoted(line) || (overflows && line !== "")) {
      // Some clients wrap a quoted line and leave the rest of it bare.
      overflows = line.length >= WRAPPED_LINE_LENGTH;
      kept.push("");
    } else if (opensHistory(line, index, lines)) {
      kept.length -= Math.max(0, attributionLength(lines, index) - 1);
      if (!isQuoted(lines.slice(index + 1, index + 1 + HEADER_LINES).find(Boolean) ?? "")) break;
    } else {
      overflows = false;
      kept.push(line);
    }
  }
  return kept;
}

function isQuoted(line: string): boolean {
  return /^[>＞|]/.test(line);
}

function opensHistory(line: string, index: number, lines: string[]): boolean {
  return BANNER.test(line) || opensHeaders(line, index, lines) || attributionLength(lines, index) > 0;
}

/** Outlook's "From: …", "Sent: …", "To: …". */
function opensHeaders(line: string, index: number, lines: string[]): boolean {
  if (!FIELD.test(line) || !SENDER.test(line)) return false;
  const labels = lines.slice(index, index + HEADER_LINES).flatMap((field) => FIELD.exec(field) ?? []);
  return new Set(labels).size >= 3;
}

/** How many lines "On Monday, Poisonpen wrote:" takes up, if it ends at this one. */
function attributionLength(lines: string[], end: number): number {
  if (!/[:：]$/.test(lines[end] ?? "")) return 0;
  for (let start = end; start > end - ATTRIBUTION_LINES && lines[start] && !isQuoted(lines[start] ?? ""); start--) {
    const text = lines.slice(start, end + 1).join(" ");
    if (SENDER.test(text) && DATE.test(text)) return end - start + 1;
  }
  return 0;
}
