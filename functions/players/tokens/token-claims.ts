import { timingSafeEqual } from "node:crypto";
import type { Context } from "../../context/context.ts";
import { ALL_SCOPES, type Scope } from "./scopes.ts";

const KINDS = ["SESSION", "PERSONAL", "APP", "REFRESH"] as const;

/** What the text of a token says, under the server's signature. Whether it has been revoked is the register's to say. */
export interface TokenClaims {
  kind: (typeof KINDS)[number];
  player: string;
  /** Its entry in the register. All that an app is given for one consent share one. */
  id: string;
  scopes: readonly Scope[];
  expiresAt: number | null;
  /** How many times the app had refreshed when this was issued. */
  generation: number;
}

export const TOKEN_ID_BYTES = 8;

const PREFIX = "pp_";
const TIME_BYTES = 6;
const SIGNATURE_BYTES = 20;
/** Where each field begins. The player's id runs on to the signature. */
const AT = { kind: 0, scopes: 1, generation: 2, expiresAt: 6, id: 12, player: 20 } as const;

export function signToken(
  { store }: Context,
  { kind, player, id, scopes, expiresAt, generation }: TokenClaims,
): string {
  const head = Buffer.alloc(AT.id);
  const bits = scopes.reduce((held, scope) => held | bitOf(scope), 0);
  head.writeUInt8(KINDS.indexOf(kind), AT.kind);
  head.writeUInt8(bits, AT.scopes);
  head.writeUInt32BE(generation, AT.generation);
  head.writeUIntBE(expiresAt ?? 0, AT.expiresAt, TIME_BYTES);
  const signed = head.toString("hex") + id + player;
  const signature = store.keys.digest("pass", signed).toString("hex", 0, SIGNATURE_BYTES);
  return PREFIX + Buffer.from(signed + signature, "hex").toString("base64url");
}

/** Nothing, unless this server wrote exactly this text. */
export function verifyToken(context: Context, text = ""): TokenClaims | undefined {
  const bytes = Buffer.from(text.slice(PREFIX.length), "base64url").subarray(0, -SIGNATURE_BYTES);
  const kind = bytes.length > AT.player ? KINDS[bytes.readUInt8(AT.kind)] : undefined;
  if (!kind) return undefined;
  const claims = {
    kind,
    player: bytes.toString("hex", AT.player),
    id: bytes.toString("hex", AT.id, AT.player),
    scopes: ALL_SCOPES.filter((scope) => bytes.readUInt8(AT.scopes) & bitOf(scope)),
    expiresAt: bytes.readUIntBE(AT.expiresAt, TIME_BYTES) || null,
    generation: bytes.readUInt32BE(AT.generation),
  };
  const [given, expected] = [Buffer.from(text), Buffer.from(signToken(context, claims))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? claims : undefined;
}

/** Takes no longer for a guess that is nearly right. */
export function isSameSecret({ store: { keys } }: Context, given: string, expected: string): boolean {
  return timingSafeEqual(keys.digest(given), keys.digest(expected));
}

function bitOf(scope: Scope): number {
  return 1 << ALL_SCOPES.indexOf(scope);
}
