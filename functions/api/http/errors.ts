import type { Context as HonoContext } from "hono";
import { PROBLEMS, type Problem } from "../../lib/problem.ts";

/** An RFC 9457 problem document, or at /graphql an error in GraphQL's own format. */
export function errorResponse({ req, json }: HonoContext, { code, message, extensions }: Problem): Response {
  const { status, title } = PROBLEMS[code];
  if (req.path === "/graphql") return json({ errors: [{ message, extensions: { code, ...extensions } }] }, status);

  const type = `urn:poisonpen:problem:${code.toLowerCase().replaceAll("_", "-")}`;
  return json({ type, title, status, code, detail: message, ...extensions }, status, {
    "Content-Type": "application/problem+json",
    ...(status === 401 && { "WWW-Authenticate": "Bearer" }),
    ...(extensions.retryAfter !== undefined && { "Retry-After": `${extensions.retryAfter}` }),
  });
}
