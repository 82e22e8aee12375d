import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../page.ts";
import { parseName } from "../players/accounts.ts";
import { revoke, type TokenKind } from "../players/ledger.ts";
import { PLAYER_LIMITS } from "../players/limits.ts";
import { readPass } from "../players/pass.ts";
import { enter, expiryOf, type LiveEntry, liveEntries, type Terms } from "../players/register.ts";
import { LENDABLE_SCOPES, type Scope, withRead } from "../players/scopes.ts";
import { markSessionRevoked } from "../players/source-token.ts";
import { type Caller, textOf } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { DAY, MINUTE, parseDuration, timestamp } from "../time.ts";

/** A token as its player sees it. */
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
  office: Office,
  caller: Caller,
  request: TokenRequest,
  requestKey?: string,
): Promise<{ token: string; details: Token }> {
  const player = await caller;
  const terms = termsOf(request);
  const entry = await enter(office, player, `personal/${requestKey ?? office.random(16).toString("hex")}`, terms);
  if (entry.name !== terms.name || entry.lifetime !== terms.lifetime || `${entry.scopes}` !== `${terms.scopes}`) {
    throw new Problem("IDEMPOTENCY_KEY_REUSED", "That idempotency key made a different token. Use a new key.");
  }
  return { token: textOf(office, player, entry), details: shown({ ...entry, usedAt: 0 }) };
}

export async function listTokens(
  office: Office,
  caller: Caller,
  token: string | undefined,
  { kind, ...paging }: Paging & { kind?: TokenKind },
): Promise<Page<Token>> {
  const player = await caller;
  checkPaging(paging, CURSOR);
  const cursorOf = ({ createdAt, id }: LiveEntry): string => `${String(createdAt).padStart(15, "0")}-${id}`;
  const wanted = (await liveEntries(office, player)).filter(
    (entry) => entry.kind === (kind ?? entry.kind) && (!paging.after || cursorOf(entry) < paging.after),
  );
  const { items, next } = pageOf(wanted, paging, cursorOf);
  const current = readPass(office, token)?.id;
  return { items: items.map((entry) => shown(entry, current)), next };
}

export async function tokensOf(office: Office, player: string): Promise<Token[]> {
  return (await liveEntries(office, player)).map((entry) => shown(entry));
}

export async function revokeToken(office: Office, caller: Caller, id: string): Promise<void> {
  const player = await caller;
  const isSession = (await liveEntries(office, player)).some((entry) => entry.id === id && entry.kind === "SESSION");
  if (isSession) await markSessionRevoked(office, player, id);
  if (ID.test(id) && (await revoke(office, player, id))) return;
  throw new Problem("NOT_FOUND", `You have no token with the id ${JSON.stringify(id)}.`);
}

function termsOf({ name, scopes, expiresIn }: TokenRequest): Terms {
  const refused = scopes.find((scope) => !LENDABLE_SCOPES.includes(scope));
  if (refused) throw new Problem("INVALID_INPUT", `scopes may not include ${refused}, which only signing in gives.`);
  const lifetime = expiresIn === undefined ? undefined : parseLifetime(expiresIn);
  return { kind: "PERSONAL", name: parseName(name), scopes: withRead(scopes), lifetime };
}

function parseLifetime(text: string): number {
  const days = PLAYER_LIMITS.personalTokenDays;
  const lifetime = parseDuration(text) ?? 0;
  if (lifetime >= MINUTE && lifetime <= days * DAY) return lifetime;
  throw new Problem("INVALID_INPUT", `expiresIn must be an ISO 8601 duration from PT1M to P${days}D, such as P90D.`);
}

function shown(entry: LiveEntry, current?: string): Token {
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
