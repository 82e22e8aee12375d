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

/** What the sender wrote, without quoted history or signature. */
export function extractReplyText(mail: Pick<Email, "html" | "text">): string {
  const passages = withoutHistory(linesOf(mail)).map((lines) => withoutSignature(truncate(lines)));
  return passages
    .map((lines) => lines.join("\n").trim())
    .filter(Boolean)
    .join("\n\n");
}

/** Whole paragraphs only, so that no move is cut in two. */
function truncate(lines: string[]): string[] {
  const collapsed = lines.filter((line, index) => line || lines[index - 1]);
  return collapsed.length <= MAX_LINES ? collapsed : collapsed.slice(0, collapsed.lastIndexOf("", MAX_LINES) + 1);
}

function withoutSignature(lines: string[]): string[] {
  const [first = "", ...rest] = lines;
  // "Cheers!" may open a mail as well as close it.
  if (!SEPARATOR.test(first) && opensSignature(first)) return withoutSignature(rest);
  const start = lines.findIndex(opensSignature);
  return start < 0 ? lines : lines.slice(0, start);
}

function opensSignature(line: string): boolean {
  if (SEPARATOR.test(line)) return true;
  if (line === "" || line.length > LONGEST_FOOTER) return false;
  const fragments = parser.read(`\n${line}`).getFragments();
  return fragments.some((fragment) => fragment.isSignature());
}
