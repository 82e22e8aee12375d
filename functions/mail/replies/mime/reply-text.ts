import EmailReplyParser from "email-reply-parser";
import type { Email } from "postal-mime";
import { REPLY_LIMITS } from "../../limits.ts";
import { linesOf } from "./plain-text.ts";
import { withoutHistory } from "./quoted-history.ts";

const SEPARATOR = /^([-_=*]{2,200}|[–—])$/;
const MAX_LINES = REPLY_LIMITS.linesInAReply;
// The library's patterns take cubic time, so it is shown one short line at a time.
const LONGEST_FOOTER = 100;

const parser = new EmailReplyParser();

/** What the sender wrote, without quoted history: their own words, and whatever stands from their sign-off down. */
export function extractReplyText(mail: Pick<Email, "html" | "text">): { typed: string; signature: string } {
  const passages = withoutHistory(linesOf(mail)).map((lines) => splitAtSignature(truncate(lines)));
  const joined = (part: 0 | 1): string =>
    passages
      .map((passage) => passage[part].join("\n").trim())
      .filter(Boolean)
      .join("\n\n");
  return { typed: joined(0), signature: joined(1) };
}

/** Whole paragraphs only, so that no move is cut in two. */
function truncate(lines: string[]): string[] {
  const collapsed = lines.filter((line, index) => line || lines[index - 1]);
  return collapsed.length <= MAX_LINES ? collapsed : collapsed.slice(0, collapsed.lastIndexOf("", MAX_LINES) + 1);
}

function splitAtSignature(lines: string[]): [string[], string[]] {
  const [first = "", ...rest] = lines;
  // "Cheers!" may open a mail as well as close it.
  if (!SEPARATOR.test(first) && opensSignature(first)) return splitAtSignature(rest);
  const start = lines.findIndex(opensSignature);
  if (start < 0) return [lines, []];
  // A postscript may follow a sign-off, but below a rule there is only what the mail client adds.
  const rule = lines.findIndex((line) => SEPARATOR.test(line));
  return [lines.slice(0, start), lines.slice(start, rule < 0 ? undefined : rule)];
}

function opensSignature(line: string): boolean {
  if (SEPARATOR.test(line)) return true;
  if (line === "" || line.length > LONGEST_FOOTER) return false;
  const fragments = parser.read(`\n${line}`).getFragments();
  return fragments.some((fragment) => fragment.isSignature());
}
