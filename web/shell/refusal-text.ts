// The API words its refusals for programmers. Here each kind of term that it uses is put as a player would say it, so
// that a new refusal needs no wording of its own.

import { capitalised, formatRoughDuration, formatTime, fromNow, humanise } from "./words.ts";

export interface RefusalText {
  text: string;
  /** The field of the request that the sentence begins with, and the rest of the sentence. */
  about?: { field: string; rest: string };
}

/** Their details are all about the protocol, which is this page's business and not the player's. */
const WHOLE: Record<string, string> = {
  STALE_PROMPT: "The match has moved on, so that was not played. Look at what is wanted now.",
  UNAUTHENTICATED: "You have been signed out. Sign in again.",
  IDEMPOTENCY_KEY_REUSED: "That crossed with an earlier try. Reload the page to see what was done.",
  BODY_TOO_LARGE: "That is too large to send.",
};

/** By the API's convention, a sentence begins in lower case only if it begins with a field's path. */
const LEADING_FIELD = /^(?:[a-z]\w*(?:\[\d+\])?\.)*([a-z][a-zA-Z]*)(?:\[\d+\])?:? (.*)/s;

/** Quotations, addresses and URLs, which are someone's own words. */
const VERBATIM = /("(?:[^"\\]|\\.)*"|\S*(?:@|:\/\/)\S*)/;

const TERMS: [pattern: RegExp, inWords: (term: string) => string][] = [
  [/\b\d{4}-\d\d-\d\dT[\d:]+(?:\.\d+)?Z?/g, (time) => (Number.isNaN(Date.parse(time)) ? time : formatTime(time))],
  [/\bP(?=T?\d)(?:\d+[WD])*(?:T(?:[\d.]+[HMS])+)?\b/g, formatRoughDuration],
  [/\bin \d{3,} seconds/g, (wait) => fromNow(new Date(Date.now() + 1000 * Number(wait.split(" ")[1])).toISOString())],
  [/\b(?!HTTPS|ASCII)[A-Z][A-Z_]{4,}\b/g, (code) => `“${humanise(code)}”`],
  [/\b(?:clock|options|registration|rules|schedule)\.\w+|\b[a-z]+(?:[A-Z][a-z]+)+\b/g, fieldInWords],
];

/** `typed` is the text that the request carried. Whatever the refusal repeats of it stays as it was typed. */
export function refusalText(code: string, detail: string, typed: string[] = []): RefusalText {
  // A game words its own refusals for players, since letters carry them too.
  if (code === "ILLEGAL_MOVE") return { text: detail };
  const whole = WHOLE[code];
  if (whole) return { text: whole };
  const [, field, rest] = LEADING_FIELD.exec(detail) ?? [];
  if (!field || !rest) return { text: inWords(detail, typed) };
  const about = { field, rest: /^Int cannot/.test(rest) ? "is too large a number." : inWords(rest, typed) };
  return { text: `${capitalised(fieldInWords(field))} ${about.rest}`, about };
}

function inWords(detail: string, typed: string[]): string {
  const isTyped = (term: string): boolean => /[a-z]/.test(term) && typed.some((text) => text.includes(term));
  const translate = (words: string): string =>
    TERMS.reduce((text, [pattern, put]) => text.replace(pattern, (term) => (isTyped(term) ? term : put(term))), words);
  return detail
    .replace(/\bno (.+?) with the id "[^"]*"/, "no such $1")
    .split(VERBATIM)
    .map((piece, index) => (index % 2 === 0 ? translate(piece) : piece))
    .join("");
}

function fieldInWords(path: string): string {
  return path.replace(/^.*\./, "").replace(/[A-Z]/g, (initial) => ` ${initial.toLowerCase()}`);
}
