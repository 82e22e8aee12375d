import type { Send } from "./retry.ts";

const MAX_CACHED_RESPONSES = 100;

/** Sends the `ETag` of what was last read at a URL, so that an unchanged answer costs only a 304. */
export function revalidating(send: Send): Send {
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
