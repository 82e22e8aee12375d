import { Problem } from "../../lib/problem.ts";
import { ACCESS_OPERATIONS } from "./access.ts";
import type { Call } from "./call.ts";
import { LOBBY_OPERATIONS } from "./lobby.ts";
import { MATCH_OPERATIONS } from "./matches.ts";
import { NOTICE_OPERATIONS } from "./notices.ts";
import type { OperationName, Operations } from "./operation.ts";
import { ORGANISER_OPERATIONS } from "./organiser.ts";
import { PACK_OPERATIONS } from "./packs.ts";
import { PLAYER_OPERATIONS } from "./players.ts";
import { TOURNAMENT_OPERATIONS } from "./tournaments.ts";

/** This stops compiling when the schema gains a field that no module above implements. */
export const OPERATIONS: Required<Operations> = {
  ...PLAYER_OPERATIONS,
  ...MATCH_OPERATIONS,
  ...LOBBY_OPERATIONS,
  ...PACK_OPERATIONS,
  ...NOTICE_OPERATIONS,
  ...TOURNAMENT_OPERATIONS,
  ...ORGANISER_OPERATIONS,
  ...ACCESS_OPERATIONS,
};

export const OPERATION_NAMES = Object.keys(OPERATIONS) as OperationName[];

/** GraphQL and REST both call this, with arguments that they have coerced to the types in the schema. */
export async function runOperation(name: OperationName, args: object, call: Call): Promise<unknown> {
  const { scope, resolve } = OPERATIONS[name];
  const run = async (): Promise<unknown> => resolve(withoutNulls(args) as never, call);
  if (scope === "anyone") return run();
  if (!call.scopes.includes(scope)) {
    await call.caller();
    throw new Problem("FORBIDDEN", `That needs a token with the ${scope} scope.`, { scope });
  }
  // The token is checked while the operation starts, to save a round trip. If both fail, the token's error is reported.
  const [caller, result] = [call.caller(), run()];
  await Promise.allSettled([caller, result]);
  await caller;
  return result;
}

/** Resolvers treat a null argument as one that was left out. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== "object" || value === null) return value;
  const given = Object.entries(value).filter(([, field]) => field !== null && field !== undefined);
  return Object.fromEntries(given.map(([name, field]) => [name, withoutNulls(field)]));
}
