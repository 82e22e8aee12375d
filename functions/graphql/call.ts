import type { Answer, Asked } from "../exchange.ts";
import type { Office } from "../office.ts";
import { readPass } from "../players/pass.ts";
import type { Scope } from "../players/scopes.ts";
import { authenticate, type Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";

/** One HTTP request, as both doors hand it to the resolvers. */
export interface Call {
  office: Office;
  token: string | undefined;
  /** What the token is allowed, if we signed it. Whether it still lives is for `caller` to say. */
  scopes: readonly Scope[];
  idempotencyKey: string | undefined;
  /** The network address that the request came from. */
  source: string;
  /** Checks the token the first time that it is called. */
  caller(): Caller;
  /** False when the answer is sure to leave out every field of this name, so that it need not be read. */
  mayWant(field: string): boolean;
}

export type Door = (asked: Asked, call: Call) => Promise<Answer>;

export function callFrom(office: Office, { headers, source }: Asked): Call {
  const token = /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  const pass = readPass(office, token);
  let checked: Caller | undefined;
  return {
    office,
    token,
    scopes: pass?.scopes ?? [],
    source,
    idempotencyKey: headers["idempotency-key"],
    mayWant: () => true,
    caller() {
      checked ??= authenticate(office, token, pass);
      return checked;
    },
  };
}

/** Runs an operation for a caller who may, beside the check of their token. A bad token outranks any other outcome. */
export async function withinScope<Result>(
  call: Call,
  scope: Scope | "anyone",
  operation: () => Promise<Result>,
): Promise<Result> {
  if (scope === "anyone") return operation();
  if (!call.scopes.includes(scope)) {
    await call.caller();
    throw new Problem("FORBIDDEN", `That needs a token with the ${scope} scope.`, { scope });
  }
  const [caller, answer] = [call.caller(), operation()];
  await Promise.allSettled([caller, answer]);
  await caller;
  return answer;
}
