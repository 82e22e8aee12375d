import { hasEndMark, hasReplyMark } from "../../reply-marks.ts";

const ADDRESS = /\S@\S/;
const SENDER = /\S@\S|poisonpen/i;
const DATE = /\d[:./]\d\d|(?<!\d)20\d\d(?!\d)/;
const COLON = /[:：]$/;
const LOWER_CASE = /^\p{Ll}/u;
const FIELD = /^\*?\p{L}[\p{L}\p{M} -]{0,24}[:：]/u;
const BANNER = /^-{2,20} ?\p{L}[\p{L}\p{M} ']{1,40}-{2,20}/u;
const ATTRIBUTION_LINES = 3;
const HEADER_LINES = 5;
const WRAPPED_LINE_LENGTH = 55;
const WRAP_WIDTH = 70;

/**
 * The passages that are not quoted: above our mail, between its parts and below it. A line that may be ours is dropped.
 * Quoted history is detected by its layout and never by its words, so the language does not matter.
 */
export function withoutHistory(lines: string[]): string[][] {
  const start = lines.findIndex(hasReplyMark);
  const end = lines.findLastIndex(hasEndMark);
  const isQuotedAt = (index: number): boolean => isQuoted(lines[index] ?? "");
  const isOursQuoted = isQuotedAt(start);
  if (end < 0) return unquoted(lines, isOursQuoted);

  const hasStart = start >= 0 && start <= end;
  const throughEnd = lines.slice(0, end + 1);
  const isBounded = hasStart || isQuotedAt(end) || throughEnd.slice(0, -1).some(opensHistory);
  // If the quoting stops short of our last line, a bare line inside our mail may be ours.
  const readable = hasStart && !isQuotedAt(end) ? lines.slice(0, start + 1) : throughEnd;
  // A second copy of our mail may follow, with its own end trimmed away.
  return [...(isBounded ? unquoted(readable, isOursQuoted) : []), ...unquoted(lines.slice(end + 1), isOursQuoted)];
}

/** Two passages, since each may have a signature: up to our first line, and from there to any history that is bare. */
function unquoted(lines: string[], isOursQuoted: boolean): string[][] {
  const [above, within]: [string[], string[]] = [[], []];
  const firstQuote = lines.findIndex((line) => isQuoted(line) || hasMark(line));
  const wrapsQuotes = lines.some(overflowsQuote);
  let kept = above;
  let isUnderQuote = false;

  for (const [index, line] of lines.entries()) {
    isUnderQuote = isQuoted(line) || (isUnderQuote && line !== "");
    if (isQuoted(line) || (isUnderQuote && wrapsQuotes)) {
      if (hasReplyMark(line)) kept = within;
      kept.push("");
    } else if (hasMark(line)) {
      break;
    } else if (opensHistory(line, index, lines)) {
      const introducesQuote = isQuoted(lines[nextText(lines, index)] ?? "");
      const earlierLines = lines.slice(index + 1 - attributionLength(lines, index), index);
      // "Poisonpen, my move at 10:30:" has no quote under it, and no copy of our mail either if that is quoted.
      if (!introducesQuote && isOursQuoted && COLON.test(line) && !ADDRESS.test([...earlierLines, line].join(" "))) {
        kept.push(line);
        continue;
      }
      kept.length = Math.max(0, kept.length - earlierLines.length);
      if (!introducesQuote) break;
    } else if (index < firstQuote && nextText(lines, index) === firstQuote && endsAttribution(lines, index)) {
      kept.length = Math.max(0, kept.length - wrappedLinesAbove(lines, index));
    } else {
      kept.push(line);
    }
  }
  return [above, within];
}

export function isQuoted(line: string): boolean {
  return /^[>＞|]/.test(line);
}

function hasMark(line: string): boolean {
  return hasReplyMark(line) || hasEndMark(line);
}

/** Some clients wrap a quoted line and leave the rest of it bare. Then no line directly under a quote can be trusted. */
function overflowsQuote(line: string, index: number, lines: string[]): boolean {
  const above = lines[index - 1] ?? "";
  if (line === "" || isQuoted(line) || !isQuoted(above)) return false;
  return above.length >= WRAPPED_LINE_LENGTH || leavesNoRoom(above, line);
}

function leavesNoRoom(line: string, next: string): boolean {
  return `${line} ${next.split(" ", 1)}`.length > WRAP_WIDTH;
}

/** The index of the next line that is not blank, if it is near. */
function nextText(lines: string[], index: number): number {
  const distance = lines.slice(index + 1, index + 1 + HEADER_LINES).findIndex(Boolean);
  return distance < 0 ? -1 : index + 1 + distance;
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

/** How many lines an attribution with a sender and a date takes up, if one ends at this line. */
function attributionLength(lines: string[], end: number): number {
  if (!COLON.test(lines[end] ?? "")) return 0;
  for (let start = end; start > end - ATTRIBUTION_LINES; start--) {
    const line = lines[start];
    if (!line || isQuoted(line) || (start < end && COLON.test(line))) break;
    const text = lines.slice(start, end + 1).join(" ");
    // The digits of a reply address can look like a date.
    const withoutAddresses = text.split(" ").filter((word) => !ADDRESS.test(word));
    if (SENDER.test(text) && DATE.test(withoutAddresses.join(" "))) return end - start + 1;
  }
  return 0;
}

/**
 * For the line above the first quote, where a colon is enough: "Referee writes:". One that starts in lower case may be
 * a move with its reason ("pass, because of this:"), so it needs some other sign.
 */
function endsAttribution(lines: string[], index: number): boolean {
  const line = lines[index] ?? "";
  if (!COLON.test(line)) return false;
  if (!LOWER_CASE.test(line) || SENDER.test(line)) return true;
  return hasReplyMark(lines[nextText(lines, index)] ?? "") || wrappedLinesAbove(lines, index) > 0;
}

/** How many lines above an attribution's last are part of it. A move may stand there too, with no blank line between. */
function wrappedLinesAbove(lines: string[], end: number): number {
  let start = end;
  while (end - start + 1 < ATTRIBUTION_LINES && runsOn(lines[start - 1] ?? "", lines[start] ?? "")) start--;
  // An attribution opens as a sentence does.
  while (start < end && !/^\P{Ll}\S* \S/u.test(lines[start] ?? "")) start++;
  return end - start;
}

function runsOn(line: string, next: string): boolean {
  if (line === "" || /[.!?:：]$/.test(line)) return false;
  const words = next.replace(/ ?[:：]$/, "").split(" ");
  const opensWithSender = SENDER.test(words[0] ?? "");
  const cannotOpen = LOWER_CASE.test(next) || words.length === 1;
  return (
    next.startsWith("<") ||
    line.endsWith("<") ||
    (cannotOpen && !opensWithSender) ||
    (words.length <= 3 && leavesNoRoom(line, next))
  );
}
