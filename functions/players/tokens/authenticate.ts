import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { Problem } from "../../lib/problem.ts";
import { timestamp } from "../../lib/time.ts";
import { ALL_SCOPES } from "./scopes.ts";
import { signToken, verifyToken } from "./token-claims.ts";
import { expiryOf, type StoredToken, storeToken } from "./token-store.ts";
import { recordUse, revoke } from "./token-usage.ts";

/** The calling player's id. It is a promise so that the token can be checked while the match is being loaded. */
export type Caller = Promise<string>;

/** Opens a session. The same secret bytes again give the same token, and do not bring back one that was revoked. */
export async function issueSessionToken(context: Context, player: string, secret: Buffer): Promise<string> {
  const entry = await storeToken(context, player, secret.toString("hex"), { kind: "SESSION", scopes: ALL_SCOPES });
  return tokenText(context, player, entry);
}

export function tokenText(context: Context, player: string, entry: StoredToken): string {
  return signToken(context, { ...entry, player, expiresAt: expiryOf(entry), generation: 0 });
}

/** One database call checks the token, keeps it alive and counts the request. A forged token costs no call. */
export async function authenticate(
  context: Context,
  token: string | undefined,
  claims = verifyToken(context, token),
): Caller {
  if (!token) throw refusal('Sign in, and send the token as "Authorization: Bearer TOKEN".');
  if (!claims) throw refusal("That token is unknown. Check that it was copied whole, or sign in again.");
  const { kind, player, id, expiresAt } = claims;
  if (kind === "REFRESH") throw refusal("That is a refresh token. Exchange it at /oauth/token for an access token.");
  if (expiresAt !== null && expiresAt <= context.now()) {
    throw refusal(`That token expired at ${timestamp(expiresAt)}. ${kind === "APP" ? "Refresh it" : "Make another"}.`);
  }
  if (await recordUse(context, player, id, kind)) return player;
  throw refusal("That token is signed out, revoked or lapsed. Sign in again.");
}

export async function signOut(context: Context, caller: Caller, token: string | undefined): Promise<void> {
  await revoke(context, await caller, assertDefined(verifyToken(context, token)).id);
}

function refusal(detail: string): Problem {
  return new Problem("UNAUTHENTICATED", detail);
}
