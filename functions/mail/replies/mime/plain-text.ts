import { compile, type FormatCallback } from "html-to-text";
import type { Email } from "postal-mime";
import { isQuoted } from "./quoted-history.ts";

const HTML_CHARACTERS = 512_000;
const HTML_TAGS = 20_000;
const HTML_DEPTH = 64;

// Some versions of Node decode Windows-1252 as Latin-1, which has control codes where these should be.
const WINDOWS_1252 = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

const QUOTES = ["blockquote", "div.yahoo_quoted", "div.protonmail_quote", "div.zmail_extra"];
const SIGNATURES = [".gmail_signature", ".moz-signature", ".protonmail_signature_block"];
const INVISIBLE = ["head", "title", "style", "script", "img"];
const STRUCK_OUT = ["s", "strike", "del"];
// Word makes a paragraph of every line.
const LINES = ["p.MsoNormal", "ul", "ol", "li", "tr", "td", "th", "h1", "h2", "h3", "h4", "h5", "h6"];

const quote: FormatCallback = (element, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 2 });
  walk(element.children, builder);
  builder.closeBlock({ trailingLineBreaks: 2, blockTransform: (text) => text.replace(/^(?!>)/gm, "> ") });
};

const convert = compile({
  wordwrap: false,
  // By default only <body> is read, and the only one in a reply may be that of the mail that it quotes.
  baseElements: { selectors: [] },
  limits: { maxDepth: HTML_DEPTH },
  formatters: { quote },
  selectors: [
    { selector: "a", format: "inline" },
    ...QUOTES.map((selector) => ({ selector, format: "quote" })),
    ...[...SIGNATURES, ...INVISIBLE, ...STRUCK_OUT].map((selector) => ({ selector, format: "skip" })),
    ...LINES.map((selector) => ({
      selector,
      format: "block",
      options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
    })),
  ],
});

/** The body, as trimmed lines. HTML is preferred: no client wraps it, and it says outright what is quoted. */
export function linesOf({ html = "", text = "" }: Pick<Email, "html" | "text">): string[] {
  const bounded = html.slice(0, HTML_CHARACTERS).split("<", HTML_TAGS).join("<");
  const isWhole = bounded === html;
  const body = html.trim() && (isWhole || !text) ? convert(bounded) : text;
  return normaliseCharacters(body)
    .split(/\r?\n/)
    .flatMap(splitAtRareBreaks)
    .map((line) => line.replace(/\s+/g, " ").trim());
}

/** A client does not quote again after these, so one in a rival's words would make the rest look like the sender's own. */
function splitAtRareBreaks(line: string): string[] {
  const [first = "", ...rest] = line.split(/[\r\u2028\u2029]/);
  return [first, ...rest.map((part) => (isQuoted(first.trimStart()) ? `> ${part}` : part))];
}

function normaliseCharacters(text: string): string {
  return text
    .replace(/[\x80-\x9F]/g, (control) => WINDOWS_1252.charAt(control.charCodeAt(0) - 0x80))
    .replace(/[\u00AD\u200B\u2060\uFEFF\uFFFC\p{Bidi_Control}]/gu, "")
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"');
}
