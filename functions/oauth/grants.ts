import type { Context } from "../context/context.ts";
import { MINUTE, SECOND } from "../lib/time.ts";
import type { Scope } from "../players/tokens/scopes.ts";
import { signToken, type TokenClaims, verifyToken } from "../players/tokens/token-claims.ts";
import { grantKey, grantListId } from "../players/tokens/token-store.ts";
import { recordUse, revoke } from "../players/tokens/token-usage.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { toArray } from "../storage/table.ts";
import { OAUTH_LIMITS } from "./limits.ts";
import { OAuthError } from "./oauth-error.ts";
import { optional, parseScopes, required } from "./parameters.ts";

/** One consent of one player, and how many times its app has refreshed it. */
export type Grant = Pick<TokenClaims, "player" | "id" | "scopes" | "generation">;

/** RFC 6749, 5.1. */
export interface TokenResponse {
  access_token: string;
  token_type: "Bearer";
  expires_in: number;
  refresh_token: string;
  scope: string;
}

const REVOKE_BATCH_SIZE = 50;

export function tokensFor(context: Context, grant: Grant, scopes: readonly Scope[] = grant.scopes): TokenResponse {
  const lifetime = OAUTH_LIMITS.accessTokenMinutes * MINUTE;
  return {
    access_token: signToken(context, { ...grant, kind: "APP", scopes, expiresAt: context.now() + lifetime }),
    token_type: "Bearer",
    expires_in: lifetime / SECOND,
    refresh_token: signToken(context, { ...grant, kind: "REFRESH", expiresAt: null }),
    scope: scopes.join(" "),
  };
}

/** A refresh token works once. If it comes again then two parties hold it, and the grant ends for both (RFC 9700, 4.14). */
export async function refreshTokens(
  context: Context,
  app: string,
  parameters: URLSearchParams,
): Promise<TokenResponse> {
  const claims = await verifyAppToken(context, app, required(parameters, "refresh_token"));
  if (claims?.kind !== "REFRESH" || !(await recordUse(context, claims.player, claims.id, "APP"))) {
    throw new OAuthError("invalid_grant", "That refresh token is unknown, revoked or another app's.");
  }
  const { player, id, generation } = claims;
  const narrowed = optional(parameters, "scope");
  const scopes = narrowed === undefined ? claims.scopes : parseScopes(narrowed, claims.scopes);

  const advanced = await context.store.directory.update(grantKey(app, player, id), {
    change: "SET #generation = :next, #writer = :writer",
    // The SDK may send this write twice, and that must not look like theft.
    when: "#generation = :generation OR #writer = :writer",
    values: { generation, next: generation + 1, writer: context.random(16).toString("hex") },
  });
  if (advanced) return tokensFor(context, { ...claims, generation: generation + 1 }, scopes);
  await revoke(context, player, id);
  throw new OAuthError("invalid_grant", "That refresh token was used before, so the grant is revoked. Ask again.");
}

/** RFC 7009. Either token ends the whole grant, and any other text changes nothing. */
export async function revokeByToken(context: Context, app: string, parameters: URLSearchParams): Promise<void> {
  const claims = await verifyAppToken(context, app, required(parameters, "token"));
  if (claims) await revoke(context, claims.player, claims.id);
}

export async function revokeGrantsTo(context: Context, app: string): Promise<void> {
  const { directory } = context.store;
  const search = { where: "#id = :id", values: { id: grantListId(app) }, limit: REVOKE_BATCH_SIZE };
  const rows = await toArray(directory.query<DirectoryKey>(search));
  await Promise.all(
    rows.map(async ({ part }) => {
      const [player = "", id = ""] = part.split("/");
      await revoke(context, player, id);
      await directory.remove(grantKey(app, player, id));
    }),
  );
  if (rows.length === REVOKE_BATCH_SIZE) await revokeGrantsTo(context, app);
}

async function verifyAppToken(context: Context, app: string, token: string): Promise<TokenClaims | undefined> {
  const claims = verifyToken(context, token);
  return claims && (await context.store.directory.get(grantKey(app, claims.player, claims.id))) ? claims : undefined;
}
