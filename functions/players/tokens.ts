import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { Problem } from "../problem.ts";
import { timestamp } from "../time.ts";
import { countUse, revoke } from "./ledger.ts";
import { readPass, writePass } from "./pass.ts";
import { type Entry, enter, expiryOf } from "./register.ts";
import { EVERY_SCOPE } from "./scopes.ts";

/** Who is calling. It is a promise so that the token can be checked while the match is being loaded. */
export type Caller = Promise<string>;

/** Opens a session. The same secret bytes again give the same token, and do not bring back one that was revoked. */
export async function issueToken(office: Office, player: string, secret: Buffer): Promise<string> {
  const entry = await enter(office, player, secret.toString("hex"), { kind: "SESSION", scopes: EVERY_SCOPE });
  return textOf(office, player, entry);
}

export function textOf(office: Office, player: string, entry: Entry): string {
  return writePass(office, { ...entry, player, expiresAt: expiryOf(entry), generation: 0 });
}

/** One call checks the token, keeps it alive and counts the request. A forged one costs no call at all. */
export async function authenticate(office: Office, token: string | undefined, pass = readPass(office, token)): Caller {
  if (!token) throw refusal('Sign in, and send the token as "Authorization: Bearer TOKEN".');
  if (!pass) throw refusal("That token is unknown. Check that it was copied whole, or sign in again.");
  const { kind, player, id, expiresAt } = pass;
  if (kind === "REFRESH") throw refusal("That is a refresh token. Exchange it at /oauth/token for an access token.");
  if (expiresAt !== null && expiresAt <= office.now()) {
    throw refusal(`That token expired at ${timestamp(expiresAt)}. ${kind === "APP" ? "Refresh it" : "Make another"}.`);
  }
  if (await countUse(office, player, id, kind)) return player;
  throw refusal("That token is signed out, revoked or lapsed. Sign in again.");
}

export async function signOut(office: Office, caller: Caller, token: string | undefined): Promise<void> {
  await revoke(office, await caller, sure(readPass(office, token)).id);
}

function refusal(detail: string): Problem {
  return new Problem("UNAUTHENTICATED", detail);
}
