import { Hono } from "hono";
import type { Door } from "../graphql/call.ts";
import type { Office } from "../office.ts";
import { noRoute } from "../rest/refusals.ts";
import type { Calls } from "./calls.ts";
import { openNoticePages } from "./notice-pages.ts";
import { openOAuth } from "./oauth.ts";
import { openSignInPages } from "./sign-in-pages.ts";
import { webRequestOf } from "./web-request.ts";

/** Adds what only the local server has. */
export type Mount = (app: Hono<Calls>) => void;

/** All but the API: OAuth, and the pages that links in mail lead to. */
export function openApp(office: Office, mount?: Mount, checkHealth?: () => Promise<void>): Door {
  const { publicUrl } = office;
  const app = new Hono<Calls>();

  app.use((context, next) => {
    context.set("call", context.env.call);
    return next();
  });
  app.get("/v1", ({ json }) =>
    json({ graphql: `${publicUrl}/graphql`, openapi: `${publicUrl}/openapi.json`, signIn: `${publicUrl}/sign-in` }),
  );
  app.get("/health", async ({ json }) => {
    await checkHealth?.();
    return json({ status: "ok" });
  });
  app.get("/openapi.json", async ({ json }) => {
    const { default: document } = await import("../../schema/openapi.json?raw");
    return json({ ...JSON.parse(document), servers: [{ url: publicUrl }] });
  });
  app.route("/sign-in", openSignInPages());
  app.route("/", openNoticePages());
  app.route("/", openOAuth());
  mount?.(app);

  // Whoever opened the doors words every refusal.
  app.notFound(({ req }) => Promise.reject(noRoute(req.path)));
  app.onError((error) => Promise.reject(error));

  return async (asked, call) => {
    const response = await app.fetch(new Request(...webRequestOf(asked)), { call });
    const body = response.body ? Buffer.from(await response.arrayBuffer()) : undefined;
    return { status: response.status, headers: Object.fromEntries(response.headers), body };
  };
}
