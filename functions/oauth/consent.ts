import type { Context } from "../context/context.ts";
import { epochSeconds } from "../lib/time.ts";
import { findAccount } from "../players/accounts.ts";
import type { Scope } from "../players/tokens/scopes.ts";
import { storeToken } from "../players/tokens/token-store.ts";
import { revoke } from "../players/tokens/token-usage.ts";
import type { DirectoryKey } from "../storage/store.ts";
import { type App, findApp } from "./apps.ts";
import { type TokenResponse, tokensFor } from "./grants.ts";
import { OAuthError } from "./oauth-error.ts";

export interface Consent {
  player: string;
  scopes: Scope[];
}

/** Exchanges the consent at `key` for tokens, once. A code that comes twice may be stolen, so they are revoked. */
export async function redeem(context: Context, app: App, key: DirectoryKey, consent: Consent): Promise<TokenResponse> {
  const { player, scopes } = consent;
  const { id } = await storeToken(context, player, key.id, { kind: "APP", app: app.id, name: app.name, scopes });
  const [isFirst, ...appAndAccount] = await Promise.all([
    context.store.directory.update(key, {
      change: "SET #redeemedBy = :writer",
      when: "attribute_exists(#id) AND (attribute_not_exists(#redeemedBy) OR #redeemedBy = :writer)",
      values: { writer: context.random(16).toString("hex") },
    }),
    // Read after the grant is written, so that a deletion either finds the grant or is found here.
    findApp(context, app.id),
    findAccount(context, player),
  ]);
  if (isFirst && appAndAccount.every(Boolean)) return tokensFor(context, { player, id, scopes, generation: 0 });

  await revoke(context, player, id);
  const cause = isFirst ? "The app or the account has been deleted." : "That code was used before.";
  throw new OAuthError("invalid_grant", `${cause} The tokens that it gave are revoked.`);
}

export function hasExpired(context: Context, { expiresAt }: { expiresAt: number }): boolean {
  return epochSeconds(context.now()) >= expiresAt;
}
