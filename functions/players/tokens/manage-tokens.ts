import type { Context } from "../../context/context.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../../lib/paging.ts";
import { invalidInput, Problem } from "../../lib/problem.ts";
import { DAY, MINUTE, parseDuration, timestamp } from "../../lib/time.ts";
import { parseName } from "../accounts.ts";
import { PLAYER_LIMITS } from "../limits.ts";
import { type Caller, tokenText } from "./authenticate.ts";
import { GRANTABLE_SCOPES, type Scope, withRead } from "./scopes.ts";
import { markSessionRevoked } from "./source-token.ts";
import { verifyToken } from "./token-claims.ts";
import { expiryOf, type LiveToken, liveTokens, storeToken, type TokenSpec } from "./token-store.ts";
import { revoke, type TokenKind } from "./token-usage.ts";

export interface Token {
  id: string;
  kind: TokenKind;
  name: string | null;
  app: string | null;
  scopes: Scope[];
  createdAt: string;
  expiresAt: string | null;
  lastUsedAt: string | null;
  current: boolean;
}

export interface TokenRequest {
  name: string;
  scopes: Scope[];
  expiresIn?: string;
}

const ID = /^[\da-f]{16}$/;
const CURSOR = /^\d{15}-[\da-f]{16}$/;

export async function createToken(
  context: Context,
  caller: Caller,
  { name, scopes, expiresIn }: TokenRequest,
  requestKey?: string,
): Promise<{ token: string; details: Token }> {
  const player = await caller;
  const refused = scopes.find((scope) => !GRANTABLE_SCOPES.includes(scope));
  if (refused) throw invalidInput(`scopes may not include ${refused}, which only signing in gives.`);
  const lifetime = expiresIn === undefined ? undefined : parseLifetime(expiresIn);
  const spec: TokenSpec = { kind: "PERSONAL", name: parseName(name), scopes: withRead(scopes), lifetime };

  const entry = await storeToken(context, player, `personal/${requestKey ?? context.random(16).toString("hex")}`, spec);
  if (entry.name !== spec.name || entry.lifetime !== spec.lifetime || `${entry.scopes}` !== `${spec.scopes}`) {
    throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key made a different token. Use a new key.");
  }
  return { token: tokenText(context, player, entry), details: presentToken({ ...entry, usedAt: 0 }) };
}

export async function listTokens(
  context: Context,
  caller: Caller,
  token: string | undefined,
  { kind, ...paging }: Paging & { kind?: TokenKind },
): Promise<Page<Token>> {
  const player = await caller;
  checkPaging(paging, CURSOR);
  const cursorOf = ({ createdAt, id }: LiveToken): string => `${String(createdAt).padStart(15, "0")}-${id}`;
  const matching = (await liveTokens(context, player)).filter(
    (entry) => entry.kind === (kind ?? entry.kind) && (!paging.after || cursorOf(entry) < paging.after),
  );
  const { items, next } = pageOf(matching, paging, cursorOf);
  const current = verifyToken(context, token)?.id;
  return { items: items.map((entry) => presentToken(entry, current)), next };
}

export async function tokensOf(context: Context, player: string): Promise<Token[]> {
  return (await liveTokens(context, player)).map((entry) => presentToken(entry));
}

export async function revokeToken(context: Context, caller: Caller, id: string): Promise<void> {
  const player = await caller;
  const isSession = (await liveTokens(context, player)).some((entry) => entry.id === id && entry.kind === "SESSION");
  if (isSession) await markSessionRevoked(context, player, id);
  if (ID.test(id) && (await revoke(context, player, id))) return;
  throw new Problem("NOT_FOUND", `You have no token with the id ${JSON.stringify(id)}.`);
}

function parseLifetime(text: string): number {
  const days = PLAYER_LIMITS.personalTokenDays;
  const lifetime = parseDuration(text) ?? 0;
  if (lifetime >= MINUTE && lifetime <= days * DAY) return lifetime;
  throw invalidInput(`expiresIn must be an ISO 8601 duration from PT1M to P${days}D, such as P90D.`);
}

function presentToken(entry: LiveToken, current?: string): Token {
  const { id, kind, name = null, app = null, scopes, createdAt, usedAt } = entry;
  const expiry = expiryOf(entry);
  return {
    id,
    kind,
    name,
    app,
    scopes: [...scopes],
    createdAt: timestamp(createdAt),
    expiresAt: expiry === null ? null : timestamp(expiry),
    lastUsedAt: usedAt < createdAt ? null : timestamp(usedAt),
    current: id === current,
  };
}
