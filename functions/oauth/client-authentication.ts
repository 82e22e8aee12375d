import { unescape as percentDecoded } from "node:querystring";
import type { Context } from "../context/context.ts";
import { isSameSecret } from "../players/tokens/token-claims.ts";
import { type App, findApp } from "./apps.ts";
import { OAuthError } from "./oauth-error.ts";
import { optional, required } from "./parameters.ts";

/** Which app is calling. A confidential one gives its secret in the form, or by HTTP Basic (RFC 6749, 2.3.1). */
export async function identifyApp(context: Context, form: URLSearchParams, authorization = ""): Promise<App> {
  const basic = /^Basic +(\S+)$/i.exec(authorization)?.[1];
  const [id = "", secret = ""] = basic
    ? Buffer.from(basic, "base64")
        .toString()
        .split(":")
        .map((part) => percentDecoded(part))
    : [required(form, "client_id"), optional(form, "client_secret")];

  const found = await findApp(context, id);
  if (!found) throw new OAuthError("invalid_client", "No app has that client_id.");
  if (isSameSecret(context, secret, found.clientSecret ?? "")) return found.app;
  throw new OAuthError(
    "invalid_client",
    found.app.confidential ? "The client secret is missing or wrong." : "That app is public, so it sends no secret.",
  );
}
