import type { ExecutionResult, FormattedExecutionResult } from "graphql";
import type { SubscribePayload } from "graphql-ws";
import type { Context } from "../../context/context.ts";
import { createGraphQLServer } from "../graphql/server.ts";
import type { Call } from "../operations/call.ts";

/** Runs an operation under the same limits as over HTTP. A subscription gives its first result, if it has one. */
export type Execute = (payload: SubscribePayload, call: Call) => Promise<FormattedExecutionResult | undefined>;

export function createExecutor({ log, publicUrl }: Context): Execute {
  const server = createGraphQLServer(log);
  const request = new Request(`${publicUrl}/live`, { method: "POST" });
  return async ({ query, variables, operationName }, call) => {
    const params = { query, variables: variables ?? undefined, operationName: operationName ?? undefined };
    const results = await server.getResultForParams({ params, request }, call);
    if (!results || !(Symbol.asyncIterator in results)) return results && formatted(results);
    for await (const result of results) return formatted(result);
    return undefined;
  };
}

/** Without the HTTP status that each error would have given. */
function formatted({ data, errors }: ExecutionResult): FormattedExecutionResult {
  return {
    data,
    errors: errors?.map(({ message, locations, path, extensions: { http: _, ...extensions } }) => ({
      ...{ message, locations, path },
      extensions,
    })),
  };
}
