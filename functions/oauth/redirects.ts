import { distinct } from "../lib/lists.ts";
import { invalidInput } from "../lib/problem.ts";
import { OAUTH_LIMITS } from "./limits.ts";

/** A native app listens on whichever port is free, so there alone the port is not matched (RFC 8252, 7.3). */
const LOOPBACK = /^(http:\/\/(?:127\.0\.0\.1|\[::1\]|localhost))(?::\d{1,5})?(?=[/?]|$)/;
/** A reversed domain name, such as `org.example.app:`. The dot also rules out `javascript:`, `data:` and `file:`. */
const APP_SCHEME = /^[a-z][a-z\d+-]*(\.[a-z\d+-]+)+:\//;
const HTTPS = /^https:\/\/[^/]/;

export function parseRedirectUris(uris: readonly string[]): string[] {
  const max = OAUTH_LIMITS.redirectUris;
  if (uris.length > max) throw invalidInput(`redirectUris is limited to ${max}, not ${uris.length}.`);
  for (const [index, uri] of uris.entries()) {
    const field = `redirectUris[${index}]`;
    checkUri(field, uri);
    if (/[#*]/.test(uri)) throw invalidInput(`${field} is matched exactly, and may have no # or *.`);
    if (![HTTPS, LOOPBACK, APP_SCHEME].some((form) => form.test(uri))) {
      const forms = "https://, http://127.0.0.1, http://[::1], http://localhost or a scheme such as org.example.app:/";
      throw invalidInput(`${field} must begin with ${forms}.`);
    }
  }
  return distinct(uris);
}

export function parseWebsite(uri: string): string {
  checkUri("website", uri);
  if (HTTPS.test(uri)) return uri;
  throw invalidInput("website must begin with https://.");
}

export function isRegistered(registered: readonly string[], uri: string): boolean {
  const portless = (text: string): string => text.replace(LOOPBACK, "$1");
  return URL.canParse(uri) && registered.some((each) => portless(each) === portless(uri));
}

/** Where a redirect leads, in words for the player. */
export function describeRedirect(uri: string): string {
  const { host, protocol } = new URL(uri);
  if (HTTPS.test(uri)) return host;
  return LOOPBACK.test(uri) ? "a program on this device" : `the app ${protocol.slice(0, -1)} on this device`;
}

/** Keeps the URI's own query byte for byte. */
export function withQuery(uri: string, parameters: Record<string, string>): string {
  return `${uri}${uri.includes("?") ? "&" : "?"}${new URLSearchParams(parameters)}`;
}

function checkUri(field: string, uri: string): void {
  const max = OAUTH_LIMITS.uriCharacters;
  if (uri.length > max) throw invalidInput(`${field} is limited to ${max} characters.`);
  if (!/^[!-[\]-~]+$/.test(uri) || !URL.canParse(uri)) {
    throw invalidInput(`${field} must be a whole URL in ASCII, with no space or backslash.`);
  }
  const { username, password } = new URL(uri);
  if (username || password) throw invalidInput(`${field} must not hold a user name or password.`);
}
