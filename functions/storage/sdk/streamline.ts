import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { signer } from "./signature.ts";
import type { Received, Sent } from "./transport.ts";
import { outputOf, requestFor, type Service } from "./wire.ts";

type Stack = DynamoDBClient["middlewareStack"];

/** A client of any service, whose request handler takes what `Transport` does. */
interface Client {
  config: Pick<DynamoDBClient["config"], "credentials" | "region">;
  middlewareStack: object;
}

const REPLACED = [
  "contentLengthMiddleware",
  "deserializerMiddleware",
  "getUserAgentMiddleware",
  "hostHeaderMiddleware",
  "httpAuthSchemeMiddleware",
  "httpSigningMiddleware",
  "loggerMiddleware",
  "recursionDetectionMiddleware",
  "serializerMiddleware",
];

/**
 * Swaps the SDK's general steps of writing, signing and reading a call, which are most of its CPU, for ones that do only
 * what our calls need. Commands, credentials, endpoints and retries stay the SDK's.
 */
export function streamline<Made extends Client>(client: Made, service: Service, { signs = true } = {}): Made {
  const { config } = client;
  const stack = client.middlewareStack as Stack;
  const sign = signer();
  for (const name of REPLACED) stack.remove(name);

  stack.add(
    (next, context) => (call) => {
      const { commandName, endpointV2 } = context as Required<typeof context>;
      const operation = commandName.replace(/Command$/, "");
      return next({ ...call, request: requestFor(service, endpointV2.url, operation, call.input) });
    },
    // The step that finds the endpoint goes before whichever has this name.
    { step: "serialize", name: "serializerMiddleware" },
  );
  stack.add(
    (next) => async (call) => {
      let request = call.request as Sent;
      if (signs)
        request = sign(
          request,
          { ...(await config.credentials()), region: await config.region(), service: service.name },
          new Date(),
        );
      const { response } = (await next({ ...call, request })) as Received;
      return { response, output: outputOf(response) };
    },
    { step: "deserialize", name: "deserializerMiddleware" },
  );
  return client;
}
