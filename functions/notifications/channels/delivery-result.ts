import { DAY, SECOND } from "../../lib/time.ts";
import { type ChannelRequest, oneLine, truncate } from "./request.ts";

export interface DeliveryResult {
  /** `RETRY` is a transient failure, `FAILED` lasts until someone fixes something, and `GONE` is permanent. */
  kind: "DELIVERED" | "RETRY" | "GONE" | "FAILED";
  /** Absent when nothing answered. */
  status?: number;
  /** Milliseconds that the endpoint asked us to wait. */
  retryAfter?: number;
  /** One line for the endpoint's owner. */
  detail: string;
}

export interface EndpointReply {
  status: number;
  retryAfter: string | undefined;
  body: string;
}

const TRANSIENT_STATUSES = [408, 425, 429];
const MAX_WAIT = DAY;
const DETAIL_CHARACTERS = 200;

export function deliveryResultOf(
  reply: EndpointReply,
  { goneOn, waitInBody }: Pick<ChannelRequest, "goneOn" | "waitInBody">,
  now: number,
): DeliveryResult {
  const { status } = reply;
  if (status >= 200 && status < 300) return { kind: "DELIVERED", status, detail: `HTTP ${status}` };
  if (status >= 300 && status < 400) return { kind: "FAILED", status, detail: "Redirects are not followed." };

  const detail = truncate(oneLine(`HTTP ${status} ${reply.body}`), DETAIL_CHARACTERS);
  if (goneOn.includes(status)) return { kind: "GONE", status, detail };
  if (status < 500 && !TRANSIENT_STATUSES.includes(status)) return { kind: "FAILED", status, detail };

  const wait = waitInBody?.(reply.body) ?? waitInHeader(reply.retryAfter ?? "", now);
  if (Number.isNaN(wait) || wait < 0) return { kind: "RETRY", status, detail };
  return { kind: "RETRY", status, detail, retryAfter: Math.min(Math.ceil(wait), MAX_WAIT) };
}

function waitInHeader(header: string, now: number): number {
  return /^\d+(\.\d+)?$/.test(header) ? Number(header) * SECOND : Date.parse(header) - now;
}
