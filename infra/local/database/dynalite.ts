import { createRequire } from "node:module";
import type { Callback, Row, Store } from "dynalite/db/index.js";

/** What the SDK gives a request handler, and what it expects back. */
export type SdkRequest = { headers: Record<string, string>; body: Uint8Array };
type SdkResponse = { response: { statusCode: number; headers: Record<string, string>; body: Uint8Array } };

type Input = Row & { ExclusiveStartKey?: Row };

interface Operation {
  types: object;
  custom: unknown;
  perform(store: Store, input: Input, done: Callback<object>): void;
}

interface Validations {
  checkTypes(input: unknown, types: object): Input;
  checkValidations(input: Input, types: object, custom: unknown, store: Store): void;
}

const require = createRequire(import.meta.url);
const { checkTypes, checkValidations }: Validations = require("dynalite/validations/index.js");

const OPERATIONS = new Map<string, Operation>(
  [
    "CreateTable",
    "DescribeTable",
    "GetItem",
    "BatchGetItem",
    "PutItem",
    "UpdateItem",
    "DeleteItem",
    "Query",
    "Scan",
  ].map((name) => {
    const file = `${name.charAt(0).toLowerCase()}${name.slice(1)}.js`;
    const operation = { ...require(`dynalite/validations/${file}`), perform: require(`dynalite/actions/${file}`) };
    return [`DynamoDB_20120810.${name}`, operation];
  }),
);

export function accessOf({ headers }: SdkRequest): "read" | "write" {
  return /\.(Put|Update|Delete)Item$/.test(headers["x-amz-target"] ?? "") ? "write" : "read";
}

/** Has dynalite check and perform one of the SDK's requests, with no HTTP server between them. */
export async function performRequest(
  storeFor: (startKey?: Row) => Store,
  { headers, body }: SdkRequest,
): Promise<SdkResponse> {
  const operation = OPERATIONS.get(headers["x-amz-target"] ?? "");
  if (!operation) return respond(400, { __type: "com.amazon.coral.service#UnknownOperationException" });
  try {
    const input = checkTypes(JSON.parse(new TextDecoder().decode(body)), operation.types);
    const store = storeFor(input.ExclusiveStartKey);
    checkValidations(input, operation.types, operation.custom, store);
    const output = await new Promise((resolve, reject) => {
      operation.perform(store, input, (error, done) => (error ? reject(error) : resolve(done)));
    });
    return respond(200, output);
  } catch (error) {
    if (error instanceof Error && "statusCode" in error && "body" in error)
      return respond(Number(error.statusCode), error.body);
    throw error;
  }
}

function respond(statusCode: number, body: unknown): SdkResponse {
  return { response: { statusCode, headers: {}, body: Buffer.from(JSON.stringify(body)) } };
}
