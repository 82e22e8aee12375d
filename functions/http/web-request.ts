import type { Asked } from "../exchange.ts";
import { noRoute } from "../rest/refusals.ts";

/** What `fetch` and `new Request` take. They cannot be given every method or target that a client can send. */
export function webRequestOf({ method, path, query, headers, body }: Asked): [string, RequestInit] {
  if (!path.startsWith("/") || !/^(GET|HEAD|POST|PUT|PATCH|DELETE)$/.test(method)) throw noRoute(path);
  return [
    `http://localhost${path}${query && `?${query}`}`,
    {
      method,
      headers: Object.entries(headers).flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : [])),
      body: method === "GET" || method === "HEAD" ? undefined : new Uint8Array(body),
    },
  ];
}
