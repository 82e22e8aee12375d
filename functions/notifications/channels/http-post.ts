import { Resolver as NameServer } from "node:dns/promises";
import { once } from "node:events";
import { request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { isIP, isIPv4, type LookupFunction } from "node:net";
import { SECOND } from "../../lib/time.ts";
import { destinationOf, type GuardOptions, type Resolver } from "./address-guard.ts";
import { type DeliveryResult, deliveryResultOf, type EndpointReply } from "./delivery-result.ts";
import type { ChannelRequest } from "./request.ts";

export interface PostOptions extends GuardOptions {
  /** For everything, from looking the name up to the end of the response. */
  timeout?: number;
  resolve?: Resolver;
}

/**
 * Standard Webhooks recommends 15 to 30 seconds. This is the least of them, since a ping must end within the API's 25,
 * and a delivery within the 20 that a sweep leaves for its last items.
 */
const TIMEOUT = 15 * SECOND;
const MAX_REPLY_BYTES = 4096;

/** One attempt. It never rejects: whatever goes wrong is an outcome. */
export async function httpPost(request: ChannelRequest, options: PostOptions = {}): Promise<DeliveryResult> {
  const { timeout = TIMEOUT, resolve = resolveHostname } = options;
  const signal = AbortSignal.timeout(timeout);
  try {
    const destination = await Promise.race([destinationOf(request.url, resolve, options), rejectOnAbort(signal)]);
    if ("refusal" in destination) return { kind: "FAILED", detail: destination.refusal };
    const reply = await sendRequest(request, destination.url, pinnedLookup(destination.addresses), signal);
    return deliveryResultOf(reply, request, Date.now());
  } catch (error) {
    const detail = signal.aborted ? `No answer within ${timeout} ms.` : `Could not be reached${codeOf(error)}.`;
    return { kind: "RETRY", detail };
  }
}

async function rejectOnAbort(signal: AbortSignal): Promise<never> {
  await once(signal, "abort");
  throw signal.reason;
}

/** The socket is given the addresses that the guard passed, so a name cannot change its answer in between. */
function pinnedLookup(addresses: string[]): LookupFunction {
  // Lambda has no route to IPv6, and Node would abandon a slow IPv4 handshake to try it.
  const usable = addresses.some(isIPv4) ? addresses.filter(isIPv4) : addresses;
  const found = usable.map((address) => ({ address, family: isIP(address) }));
  const [first = ""] = usable;
  return (_name, { all }, done) => setImmediate(() => (all ? done(null, found) : done(null, first, isIP(first))));
}

function sendRequest(
  request: ChannelRequest,
  url: URL,
  lookup: LookupFunction,
  signal: AbortSignal,
): Promise<EndpointReply> {
  const send = url.protocol === "https:" ? https : http;
  const headers = { "User-Agent": "Poisonpen", ...request.headers };
  return new Promise((resolve, reject) => {
    // An agent of its own: a shared one might reuse a socket, or go through a proxy, that the guard never saw.
    send(url, { method: "POST", headers, lookup, signal, agent: false }, (response) => resolve(readReply(response)))
      .on("error", reject)
      .on("close", () => reject(new Error("Closed without an answer.")))
      .end(request.body);
  });
}

/** The status stands even if the body is endless or breaks off. */
function readReply(response: IncomingMessage): Promise<EndpointReply> {
  let body = Buffer.alloc(0);
  response.on("data", (chunk: Buffer) => {
    body = Buffer.concat([body, chunk]).subarray(0, MAX_REPLY_BYTES);
    if (body.length === MAX_REPLY_BYTES) response.destroy();
  });
  return new Promise((resolve) => {
    const { statusCode: status = 0, headers } = response;
    const finish = () => resolve({ status, retryAfter: headers["retry-after"], body: body.toString() });
    response.on("error", finish).on("close", finish);
  });
}

/** Not `dns.lookup`, whose few threads one dead name server would hold while everyone else waited. */
async function resolveHostname(hostname: string): Promise<string[]> {
  const server = new NameServer({ timeout: SECOND, tries: 2 });
  const results = await Promise.allSettled([server.resolve4(hostname), server.resolve6(hostname)]);
  const [v4, v6] = results;
  if (v4.status === "rejected" && v6.status === "rejected") throw v4.reason;
  return results.flatMap((result) => (result.status === "fulfilled" ? result.value : []));
}

/** The code alone, since a message may repeat the URL, which is a secret. */
function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? ` (${error.code})` : "";
}
