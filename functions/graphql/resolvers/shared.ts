import { unlessKeyReused } from "../../players/idempotency.ts";
import { type SourceToken, sourceTokenOf } from "../../players/source-token.ts";
import { checkLength } from "../../problem.ts";
import type { Call } from "../call.ts";
import type { MutationResolvers, QueryResolvers } from "../generated.ts";

export type Resolvers = QueryResolvers & MutationResolvers;

/** GraphQL has no way to answer with nothing. */
export const done = (): boolean => true;

export function requestKey(args: { idempotencyKey?: string }, call: Call): string | undefined {
  const key = args.idempotencyKey ?? call.idempotencyKey;
  checkLength("The idempotency key", key, "idempotencyKeyCharacters");
  return key || undefined;
}

/** For an operation that a key makes safe to repeat: refuses the key if it came with other arguments for the same `id`. */
export async function keyed<Result>(
  name: keyof MutationResolvers,
  args: { id?: string; idempotencyKey?: string },
  call: Call,
  operation: (key: string | undefined) => Promise<Result>,
): Promise<Result> {
  const key = requestKey(args, call);
  if (key === undefined) return operation(key);
  const { id = "", idempotencyKey: _, ...request } = args;
  return unlessKeyReused(call.office, [await call.caller(), name, id, key], request, () => operation(key));
}

export function sourceOf({ office, token }: Call): SourceToken | undefined {
  return sourceTokenOf(office, token);
}
