import { setTimeout as pause } from "node:timers/promises";
import {
  CreateTableCommand,
  DescribeTableCommand,
  DynamoDBClient,
  type DynamoDBClientConfig,
  type KeySchemaElement,
} from "@aws-sdk/client-dynamodb";
import { attributesOf, forEachTable, type Keys, type TableDefinition } from "../../../functions/storage/tables.ts";
import { CliError } from "../../common/cli-error.ts";

/** A DynamoDB with Poisonpen's tables in it. */
export interface Database {
  client: DynamoDBClient;
  /** Rejects while the embedded store is refusing writes. */
  checkWritable?(): Promise<void>;
  close(): Promise<void>;
}

export const TABLE_NAMES = forEachTable((name) => `poisonpen-${name}`);

/** Everything is given outright, so that the SDK never looks at this user's AWS files or for instance metadata. */
export function localClient(options: DynamoDBClientConfig): DynamoDBClient {
  return new DynamoDBClient({
    region: "us-east-1",
    credentials: { accessKeyId: "poisonpen", secretAccessKey: "poisonpen" },
    cacheMiddleware: true,
    defaultsMode: "legacy",
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    ...options,
  });
}

/** A DynamoDB that runs elsewhere. It is signed in to with the AWS_* variables, if they are set. */
export function externalClient(endpoint: string): DynamoDBClient {
  const {
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
    AWS_SESSION_TOKEN,
    AWS_REGION,
  } = process.env;
  return localClient({
    endpoint,
    ...(AWS_REGION && { region: AWS_REGION }),
    ...(accessKeyId &&
      secretAccessKey && { credentials: { accessKeyId, secretAccessKey, sessionToken: AWS_SESSION_TOKEN } }),
    requestHandler: { connectionTimeout: 2000, requestTimeout: 10_000, throwOnRequestTimeout: true },
  });
}

export function unusable(endpoint: string, error: unknown): CliError {
  const cause = error instanceof Error ? error.message || error.name : error;
  return new CliError(`The DynamoDB at ${endpoint} cannot be used: ${cause}`);
}

export async function openExternalDatabase(endpoint: string): Promise<Database> {
  const client = externalClient(endpoint);
  try {
    await createTables(client);
  } catch (error) {
    client.destroy();
    throw unusable(endpoint, error);
  }
  return { client, close: async () => client.destroy() };
}

export async function createTables(client: DynamoDBClient): Promise<void> {
  await Promise.all(
    Object.values(forEachTable((name, definition) => createTable(client, TABLE_NAMES[name], definition))),
  );
}

async function createTable(client: DynamoDBClient, TableName: string, definition: TableDefinition): Promise<void> {
  const attributes = [definition, ...Object.values(definition.indexes)].flatMap(attributesOf);
  const types = new Map(attributes.map(({ name, type }) => [name, type]));
  const command = new CreateTableCommand({
    TableName,
    BillingMode: "PAY_PER_REQUEST",
    AttributeDefinitions: [...types].map(([AttributeName, AttributeType]) => ({ AttributeName, AttributeType })),
    KeySchema: keySchema(definition),
    GlobalSecondaryIndexes: Object.entries(definition.indexes).map(([IndexName, keys]) => ({
      IndexName,
      KeySchema: keySchema(keys),
      Projection: { ProjectionType: keys.holds },
    })),
  });
  await client.send(command).catch((error) => {
    if (error.name !== "ResourceInUseException") throw error;
  });

  // The SDK's own waiter sleeps for whole seconds.
  for (let wait = 2; wait < 60_000; wait *= 1.5) {
    const { Table } = await client.send(new DescribeTableCommand({ TableName }));
    if (Table?.TableStatus !== "CREATING") return;
    await pause(wait);
  }
  throw new Error(`${TableName} is still being created.`);
}

function keySchema(keys: Keys): KeySchemaElement[] {
  return attributesOf(keys).map(({ name }, index) => ({
    AttributeName: name,
    KeyType: index === 0 ? "HASH" : "RANGE",
  }));
}
