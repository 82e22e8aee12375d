import { DAY, SECOND } from "../../lib/time.ts";
import { clipped, oneLine } from "./request.ts";

export interface DeliveryResult {
  /** `RETRY` may pass by itself. `FAILED` will not until someone mends something. `GONE` never will. */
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

const PASSING = [408, 425, 429];
const LONGEST_WAIT = DAY;
const DETAIL_CHARACTERS = 200;

export function deliveryResultOf(answer: EndpointReply, goneOn: readonly number[], now: number): DeliveryResult {
  const { status } = answer;
  if (status >= 200 && status < 300) return { kind: "DELIVERED", status, detail: `HTTP ${status}` };
  if (status >= 300 && status < 400) return { kind: "FAILED", status, detail: "Redirects are not followed." };

  const detail = clipped(oneLine(`HTTP ${status} ${answer.body}`), DETAIL_CHARACTERS);
  if (goneOn.includes(status)) return { kind: "GONE", status, detail };
  if (status < 500 && !PASSING.includes(status)) return { kind: "FAILED", status, detail };

  const waits = [waitInHeader(answer.retryAfter ?? "", now), waitInBody(answer.body)].filter((wait) => wait >= 0);
  if (waits.length === 0) return { kind: "RETRY", status, detail };
  return { kind: "RETRY", status, detail, retryAfter: Math.min(Math.ceil(Math.max(...waits)), LONGEST_WAIT) };
}

function waitInHeader(header: string, now: number): number {
  return /^\d+(\.\d+)?$/.test(header) ? Number(header) * SECOND : Date.parse(header) - now;
}

/** Discord's, in seconds. A pattern finds it even in a body that was cut short. */
function waitInBody(body: string): number {
  return Number(/"retry_after"\s*:\s*(\d+(?:\.\d+)?)/.exec(body)?.[1]) * SECOND;
}
