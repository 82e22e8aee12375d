import type { Context } from "../../context/context.ts";
import { authenticate, type Caller } from "../../players/tokens/authenticate.ts";
import type { Scope } from "../../players/tokens/scopes.ts";
import { type SourceToken, sourceTokenOf } from "../../players/tokens/source-token.ts";
import { verifyToken } from "../../players/tokens/token-claims.ts";

/** What resolvers and pages know about the HTTP request that they serve. */
export interface Call {
  context: Context;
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

export function createCall(context: Context, headers: Headers, clientAddress: string): Call {
  const token = /^Bearer +(\S+)$/i.exec(headers.get("Authorization") ?? "")?.[1];
  const claims = verifyToken(context, token);
  let authenticated: Caller | undefined;
  return {
    context,
    token,
    scopes: claims?.scopes ?? [],
    clientAddress,
    idempotencyKey: headers.get("Idempotency-Key") ?? undefined,
    maySelect: () => true,
    caller() {
      authenticated ??= authenticate(context, token, claims);
      return authenticated;
    },
  };
}

export function callerToken({ context, token }: Call): SourceToken | undefined {
  return sourceTokenOf(context, token);
}
