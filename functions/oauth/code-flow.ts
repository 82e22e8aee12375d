import { createHash } from "node:crypto";
import type { Context } from "../context/context.ts";
import { epochSeconds, MINUTE } from "../lib/time.ts";
import type { Scope } from "../players/tokens/scopes.ts";
import type { VerifiedSignIn } from "../players/tokens/sign-in.ts";
import { type DirectoryKey, singleKey } from "../storage/store.ts";
import { type App, findApp, type RegisteredApp } from "./apps.ts";
import { type Consent, hasExpired, redeem } from "./consent.ts";
import type { TokenResponse } from "./grants.ts";
import { ACCESS_LIMITS } from "./limits.ts";
import { OAuthError } from "./oauth-error.ts";
import { optional, parseScopes, required } from "./parameters.ts";
import { isRegistered, withQuery } from "./redirects.ts";

/** Who asks, and where they may be answered. Until this is known, no fault may be sent anywhere. */
export interface RedirectTarget extends RegisteredApp {
  redirectUri: string;
  state: string | undefined;
}

export interface CodeRequest {
  scopes: Scope[];
  challenge: string;
}

type StoredCode = Consent & CodeRequest & { app: string; redirectUri: string };

const CHALLENGE = /^[\w-]{43}$/;
const VERIFIER = /^[\w.~-]{43,128}$/;

export async function readRedirectTarget(context: Context, query: URLSearchParams): Promise<RedirectTarget> {
  const found = await findApp(context, required(query, "client_id"));
  if (!found) throw new OAuthError("invalid_client", "No app has that client_id.");
  const redirectUri = required(query, "redirect_uri");
  if (!isRegistered(found.app.redirectUris, redirectUri)) {
    throw new OAuthError("invalid_request", "redirect_uri is not exactly one that the app has registered.");
  }
  const [state, most] = [optional(query, "state"), ACCESS_LIMITS.stateCharacters];
  if (state && state.length > most) throw new OAuthError("invalid_request", `state is limited to ${most} characters.`);
  return { ...found, redirectUri, state };
}

export function readCodeRequest(query: URLSearchParams): CodeRequest {
  if (required(query, "response_type") !== "code") {
    throw new OAuthError("unsupported_response_type", "response_type must be code.");
  }
  const challenge = optional(query, "code_challenge") ?? "";
  if (!CHALLENGE.test(challenge) || optional(query, "code_challenge_method") !== "S256") {
    const wanted = "code_challenge_method=S256, and a code_challenge of 43 characters in base64url";
    throw new OAuthError("invalid_request", `PKCE is required: send ${wanted}.`);
  }
  return { scopes: parseScopes(optional(query, "scope")), challenge };
}

/** Gives the URL that takes the code to the app. A form that is sent twice gives the same one. */
export async function issueCode(
  context: Context,
  to: RedirectTarget,
  request: CodeRequest,
  proven: VerifiedSignIn,
): Promise<string> {
  const { directory, keys } = context.store;
  const promised: StoredCode = { ...request, player: proven.player.id, app: to.app.id, redirectUri: to.redirectUri };
  const code = keys.digest("authorization", proven.secret.toString("hex"), JSON.stringify(promised)).toString("hex");
  const key = keyOf(context, code);
  await directory.insert(key, {
    promised: keys.seal({ owner: key.id, field: "promised" }, promised),
    expiresAt: epochSeconds(context.now() + ACCESS_LIMITS.authorizationCodeMinutes * MINUTE),
  });
  return answerUrl(context, to, { code });
}

export function errorRedirectUrl(context: Context, to: RedirectTarget, { code, message }: OAuthError): string {
  return answerUrl(context, to, { error: code, error_description: message });
}

/** A wrong app, redirect or verifier spends nothing, so whoever overhears a code cannot even spoil it. */
export async function exchangeCode(context: Context, app: App, form: URLSearchParams): Promise<TokenResponse> {
  const { directory, keys } = context.store;
  const key = keyOf(context, required(form, "code"));
  const [redirectUri, verifier] = [required(form, "redirect_uri"), required(form, "code_verifier")];
  const stored = await directory.get<{ promised: Uint8Array; expiresAt: number }>(key);
  if (!stored || hasExpired(context, stored)) throw new OAuthError("invalid_grant", "That code is unknown or expired.");

  const promised = await keys.unseal<StoredCode>({ owner: key.id, field: "promised" }, stored.promised);
  if (promised.app !== app.id) throw new OAuthError("invalid_grant", "That code was given to another app.");
  if (promised.redirectUri !== redirectUri) {
    throw new OAuthError("invalid_grant", "redirect_uri is not the one to which the code was sent.");
  }
  if (!VERIFIER.test(verifier) || createHash("sha256").update(verifier).digest("base64url") !== promised.challenge) {
    throw new OAuthError("invalid_grant", "code_verifier must be the 43 to 128 characters that gave code_challenge.");
  }
  return redeem(context, app, key, promised);
}

/** `iss` lets an app that uses several servers tell which has answered (RFC 9207). */
function answerUrl(
  { publicUrl }: Context,
  { redirectUri, state }: RedirectTarget,
  answer: Record<string, string>,
): string {
  return withQuery(redirectUri, { ...answer, ...(state && { state }), iss: publicUrl });
}

function keyOf({ store }: Context, code: string): DirectoryKey {
  return singleKey("authorization", store.keys.digest("authorization code", code).toString("base64url"));
}
