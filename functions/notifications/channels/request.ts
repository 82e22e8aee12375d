export interface ChannelRequest {
  url: string;
  headers: Record<string, string>;
  body: string | Uint8Array;
  /** The statuses by which this kind of endpoint says that it has gone for good. */
  goneOn: readonly number[];
  /** For a service that says in the body how long to wait, in milliseconds. It overrides `Retry-After`. */
  waitInBody?(body: string): number | undefined;
}

export const JSON_CONTENT = { "Content-Type": "application/json" };

/** The URL with its host and path in one spelling. `URL` has already dealt with case and a default port. */
export function normalisedUrl(text: string): URL {
  const url = new URL(text);
  url.hostname = url.hostname.replace(/\.$/, "");
  url.pathname = url.pathname.replace(/\/+/g, "/").replace(/\/$/, "");
  url.hash = "";
  return url;
}

/** At most `max` UTF-16 units, with no character cut in half. */
export function truncate(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
