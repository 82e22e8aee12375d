import type { Office } from "../../office.ts";
import { readPass } from "../../players/pass.ts";
import type { Scope } from "../../players/scopes.ts";
import { type SourceToken, sourceTokenOf } from "../../players/source-token.ts";
import { authenticate, type Caller } from "../../players/tokens.ts";

/** What resolvers and pages know about the HTTP request that they serve. */
export interface Call {
  office: Office;
  token: string | undefined;
  /** The token's scopes, if its signature is good. Only `caller` checks that it has not been revoked. */
  scopes: readonly Scope[];
  idempotencyKey: string | undefined;
  /** The client's IP address, as seen through any trusted proxies. */
  clientAddress: string;
  /** Authenticates the token, once for each request. */
  caller(): Caller;
  /** False when a GraphQL query selects no field of this name, so that its data need not be loaded. */
  maySelect(field: string): boolean;
}

/** Types Hono's `context.var.call`. */
export type ApiEnv = { Variables: { call: Call } };

export function createCall(office: Office, headers: Headers, clientAddress: string): Call {
  const token = /^Bearer +(\S+)$/i.exec(headers.get("Authorization") ?? "")?.[1];
  const pass = readPass(office, token);
  let authenticated: Caller | undefined;
  return {
    office,
    token,
    scopes: pass?.scopes ?? [],
    clientAddress,
    idempotencyKey: headers.get("Idempotency-Key") ?? undefined,
    maySelect: () => true,
    caller() {
      authenticated ??= authenticate(office, token, pass);
      return authenticated;
    },
  };
}

export function callerToken({ office, token }: Call): SourceToken | undefined {
  return sourceTokenOf(office, token);
}
