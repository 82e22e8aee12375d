import { withIdempotencyKey } from "../../context/idempotency.ts";
import { checkLength } from "../../lib/problem.ts";
import type { Call } from "./call.ts";
import type { OperationName } from "./operation.ts";

export function idempotencyKeyOf(args: { idempotencyKey?: string }, call: Call): string | undefined {
  const key = args.idempotencyKey ?? call.idempotencyKey;
  checkLength("The idempotency key", key, "idempotencyKeyCharacters");
  return key || undefined;
}

/** Runs an operation with its idempotency key, unless that key has been used with other arguments for the same `id`. */
export async function idempotently<Result>(
  name: OperationName,
  args: { id?: string; idempotencyKey?: string },
  call: Call,
  operation: (key: string | undefined) => Promise<Result>,
): Promise<Result> {
  const key = idempotencyKeyOf(args, call);
  if (key === undefined) return operation(key);
  const { id = "", idempotencyKey: _, ...request } = args;
  return withIdempotencyKey(call.context, [await call.caller(), name, id, key], request, () => operation(key));
}
