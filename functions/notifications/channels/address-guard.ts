import ipaddr from "ipaddr.js";

/** Every address that a name has. */
export type Resolver = (hostname: string) => Promise<string[]>;

export interface GuardOptions {
  /** For the sandbox: admits loopback as well, and plain HTTP to loopback alone. */
  allowLoopback?: boolean;
}

export type Destination = { url: URL; addresses: string[] } | { refusal: string };

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR("2000::/3");
const LOCAL_NAME = /^[^.]*\.?$|\.(local|internal|home\.arpa)\.?$/;
const LOOPBACK_NAME = /(^|\.)localhost\.?$/;
const HTTPS_ONLY = "The URL must begin with https://.";
const PUBLIC_ONLY = "The URL must lead to a public address.";

/** What is wrong with a URL, as far as can be told without looking its name up. */
export function checkUrl(text: string, options: GuardOptions = {}): string | undefined {
  if (!URL.canParse(text)) return "That is not a URL.";
  const url = new URL(text);
  if (url.protocol !== "https:" && url.protocol !== "http:") return HTTPS_ONLY;
  if (url.username || url.password) return "The URL must not hold a user name or password.";

  const address = literalAddress(url);
  if (address && options.allowLoopback && isLoopback(address)) return undefined;
  if (url.protocol !== "https:") return HTTPS_ONLY;
  const isLocal = address ? !isPublic(address) : LOCAL_NAME.test(url.hostname);
  return isLocal ? PUBLIC_ONLY : undefined;
}

/**
 * The addresses that a request for this URL may connect to. One bad address among good ones refuses them all.
 * Rejects if the resolver does, since a name that cannot be found today may be found tomorrow.
 */
export async function destinationOf(text: string, resolve: Resolver, options: GuardOptions = {}): Promise<Destination> {
  const refusal = checkUrl(text, options);
  if (refusal) return { refusal };
  const url = new URL(text);
  const literal = literalAddress(url);
  const addresses = literal ? [literal] : await resolve(url.hostname);
  if (addresses.length === 0) throw new Error("The name has no address.");
  const isAllowed = (address: string) => isPublic(address) || (options.allowLoopback && isLoopback(address));
  return addresses.every(isAllowed) ? { url, addresses } : { refusal: PUBLIC_ONLY };
}

/** `URL` has already rewritten the octal, hexadecimal and short spellings of an address. */
function literalAddress({ hostname }: URL): string | undefined {
  if (LOOPBACK_NAME.test(hostname)) return "127.0.0.1";
  const bare = hostname.replace(/^\[|\]$/g, "");
  return ipaddr.isValid(bare) ? bare : undefined;
}

/** IPv6 forms that carry an IPv4 address (mapped, NAT64, 6to4, Teredo) are never public, whatever they carry. */
function isPublic(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === "unicast" && (address instanceof ipaddr.IPv4 || address.match(GLOBAL_UNICAST));
}

function isLoopback(text: string): boolean {
  return ipaddr.isValid(text) && ipaddr.parse(text).range() === "loopback";
}
