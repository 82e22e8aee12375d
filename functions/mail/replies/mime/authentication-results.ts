// Reads the Authentication-Results headers (RFC 8601) that a mailbox's own provider added. A sender can write the same
// header with the same authserv-id, so nothing in a header shows whose it is. Only its place does.

import type { CheckResults } from "./failed-check.ts";

type Header = { key: string; value: string };

interface Provider {
  imapHost: RegExp;
  /** How its header begins. */
  authservId: RegExp;
  /** It spreads its results over several headers in a row, and puts one of another name below them. */
  hasSeveral?: true;
}

const NAME = "authentication-results";

/**
 * These stamp all mail from outside, so the topmost header is theirs. They need naming because their own relays hide
 * where a mail came in, and because Gmail's header stands just where a sender's would on a server that adds none.
 */
const PROVIDERS: Provider[] = [
  { imapHost: /^imap\.(gmail|googlemail)\.com$/, authservId: /^mx\.google\.com\s*;/ },
  { imapHost: /\.(office365|office|outlook)\.com$/, authservId: /^(mx\.microsoft\.com[\s;]|(spf|dkim)=)/ },
  {
    imapHost: /\.(fastmail|messagingengine)\.com$/,
    authservId: /^[\w.-]+\.messagingengine\.com\s*;/,
    hasSeveral: true,
  },
];

/** A hand-over to the mail store. It is anchored, since a sender chooses parts of a `Received` header. */
const LOCAL_DELIVERY = /^(from \S+ )?by \S+ with lmtps?a?\b/;

/** What the provider at `imapHost` found. `headers` are in the mail's order, with their names in lower case. */
export function authenticationResults(headers: readonly Header[], imapHost: string): CheckResults {
  const provider = PROVIDERS.find((each) => each.imapHost.test(imapHost.toLowerCase()));
  const results = (provider ? topmostOf(provider, headers) : aboveLastHop(headers))
    .flatMap(({ value }) => withoutComments(value).split(";"))
    .map((result) => /^ ?(\w+) ?(?:\/ ?\d+ ?)?= ?(\w+)/.exec(result) ?? []);
  const resultOf = (method: string): string | undefined => {
    const found = results.filter(([, name]) => name === method).map(([, , result]) => result);
    // A mail may have several signatures, and one good one is enough.
    return ["PASS", "FAIL"].find((each) => found.includes(each.toLowerCase()));
  };
  return { dmarc: resultOf("dmarc"), dkim: resultOf("dkim"), spf: resultOf("spf") };
}

function topmostOf({ authservId, hasSeveral }: Provider, headers: readonly Header[]): Header[] {
  const first = headers.findIndex(({ key }) => key === NAME);
  const rest = first < 0 ? [] : headers.slice(first, hasSeveral ? undefined : first + 1);
  const end = rest.findIndex(({ key, value }) => key !== NAME || !authservId.test(withoutComments(value)));
  return end < 0 ? rest : rest.slice(0, end);
}

/** Each server adds its headers on top, so whatever is above the provider's own `Received` was added by the provider. */
function aboveLastHop(headers: readonly Header[]): Header[] {
  const hop = headers.findIndex(({ key, value }) => key === "received" && !LOCAL_DELIVERY.test(withoutComments(value)));
  return headers.slice(0, Math.max(0, hop)).filter(({ key }) => key === NAME);
}

/** In lower case, and without comments or quoted strings, in which a provider repeats what the sender said. */
function withoutComments(value: string): string {
  let [text, depth, isQuoted] = ["", 0, false];
  for (const [token] of value.matchAll(/\\.|[()"]|[^\\()"]+/gs)) {
    if (token === '"' && depth === 0) isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (token === "(") depth++;
    else if (token === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0) text += token;
  }
  return text.replace(/\s+/g, " ").trim().toLowerCase();
}
