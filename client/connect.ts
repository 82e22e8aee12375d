import createClient, { type Client } from "openapi-fetch";
import type { Problem, paths } from "./generated.ts";
import { sleep } from "./sleep.ts";

export type Api = Client<paths>;

export interface Connection {
  /** Where the server is, without `/v1`. */
  url: string;
  /** A function is asked before each request, and so may refresh the token. */
  token?: string | (() => Promise<string>);
  fetch?: Send;
}

type Send = (request: Request) => Promise<Response>;

const MAX_TRIES = 4;
const MAX_WAIT_SECONDS = 60;
const MAX_CACHED_RESPONSES = 100;

/** A client that revalidates what it has read by ETag, and waits out a short `Retry-After`. */
export function connect({ url, token, fetch: send = (request) => fetch(request) }: Connection): Api {
  const api = createClient<paths>({ baseUrl: url.replace(/\/+$/, ""), fetch: revalidating(retrying(send)) });
  api.use({
    async onRequest({ request }) {
      if (token) request.headers.set("Authorization", `Bearer ${typeof token === "string" ? token : await token()}`);
    },
  });
  return api;
}

/** A request that the server, or something in front of it, did not carry out. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly status: number;
  /** Missing when the response came from elsewhere, such as a proxy. */
  readonly problem?: Problem;

  constructor({ status, url }: Response, body?: Problem) {
    super(body?.detail ?? `${url} answered with status ${status}.`);
    this.status = status;
    this.problem = body?.code ? body : undefined;
  }
}

/** The body of a response. Throws a `Refusal` instead of returning an `error`. */
export async function ok<Result extends { data?: unknown; error?: Problem; response: Response }>(
  request: Promise<Result>,
): Promise<NonNullable<Result["data"]>> {
  const { data, error, response } = await request;
  if (!response.ok) throw new Refusal(response, error);
  return data ?? {};
}

/** All of a list, or all that follows `after`. Pages are fetched as they are needed. */
export async function* everyItem<Item>(
  page: (after?: string) => Promise<{ items: Item[]; next: string | null }>,
  after?: string,
): AsyncGenerator<Item> {
  do {
    const { items, next } = await page(after);
    yield* items;
    after = next ?? undefined;
  } while (after);
}

/** Retries only after Poisonpen's own refusals, since those are known to have changed nothing. */
function retrying(send: Send): Send {
  return async (request) => {
    for (let tries = 1; ; tries++) {
      const response = await send(request.clone());
      const seconds = Number(response.headers.get("Retry-After") ?? Number.POSITIVE_INFINITY);
      const refused = response.headers.get("Content-Type")?.startsWith("application/problem+json");
      if (!(refused && seconds <= MAX_WAIT_SECONDS && tries < MAX_TRIES)) return response;
      await response.arrayBuffer();
      await sleep(seconds);
    }
  };
}

function revalidating(send: Send): Send {
  const cache = new Map<string, { tag: string; body: ArrayBuffer; headers: Headers }>();
  return async (request) => {
    if (request.method !== "GET" || request.headers.has("If-None-Match")) return send(request);
    let cached = cache.get(request.url);
    if (cached) request.headers.set("If-None-Match", cached.tag);

    const response = await send(request);
    const tag = response.headers.get("ETag");
    if (response.ok && tag) cached = { tag, body: await response.arrayBuffer(), headers: response.headers };
    else if (!cached || response.status !== 304) return response;

    cache.delete(request.url);
    cache.set(request.url, cached);
    for (const oldest of [...cache.keys()].slice(0, -MAX_CACHED_RESPONSES)) cache.delete(oldest);
    return new Response(cached.body, { headers: cached.headers });
  };
}
