import { backOff, sleep } from "./sleep.ts";

export type Send = (request: Request) => Promise<Response>;

const MAX_TRIES = 4;
const READ_TIMEOUT_MS = 30_000;

/** Whether the same request may succeed later. */
export function isTransient(status: number): boolean {
  return status === 429 || status >= 500;
}

/**
 * Retries a 429, a 5xx and a dropped connection, if the request is harmless twice or Poisonpen itself refused it. A
 * response whose `Retry-After` is over `mostSeconds` is given to the caller instead.
 */
export function retrying(send: Send, mostSeconds: number): Send {
  return async (request) => {
    for (let tries = 1; ; tries++) {
      const mayRepeat = (response?: Response): boolean =>
        tries < MAX_TRIES && !request.signal.aborted && (wasRefused(response) || isIdempotent(request));
      const timeout = request.method === "GET" ? [AbortSignal.timeout(READ_TIMEOUT_MS)] : [];
      const attempt = new Request(request.clone(), { signal: AbortSignal.any([request.signal, ...timeout]) });
      let seconds = 0;
      try {
        const response = await send(attempt);
        // The connection may also drop in the middle of the body.
        await response.clone().arrayBuffer();
        seconds = retryAfter(response);
        if (!(isTransient(response.status) && seconds <= mostSeconds && mayRepeat(response))) return response;
      } catch (error) {
        // As `fetch` does for any other failure of the network.
        if (!mayRepeat()) throw timeout[0]?.aborted ? new TypeError("fetch timed out", { cause: error }) : error;
      }
      await sleep(seconds + backOff(tries), request.signal);
    }
  };
}

/** Poisonpen's own refusals change nothing. Its 500, like any failure of a gateway's, may have come after the write. */
function wasRefused(response?: Response): boolean {
  const isOwn = response?.headers.get("Content-Type")?.startsWith("application/problem+json") === true;
  return isOwn && response?.headers.has("Retry-After") === true;
}

function isIdempotent({ method, headers, url }: Request): boolean {
  return method === "GET" || headers.has("Idempotency-Key") || new URL(url).pathname.endsWith("/check");
}

/** `crypto.randomUUID` is missing from pages served over plain HTTP. */
export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** In seconds. The header gives either those or a date. */
export function retryAfter({ headers }: Response): number {
  const value = headers.get("Retry-After") ?? "";
  return /^\d+$/.test(value) ? Number(value) : Math.max((Date.parse(value) - Date.now()) / 1000 || 0, 0);
}
