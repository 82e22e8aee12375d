export interface ChannelRequest {
  url: string;
  headers: Record<string, string>;
  body: string | Uint8Array;
  /** The statuses by which this kind of endpoint says that it has gone for good. */
  goneOn: readonly number[];
}

export const JSON_CONTENT = { "Content-Type": "application/json" };

/** At most `max` UTF-16 units, with no character cut in half. */
export function truncate(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
