import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type DynamoDBClient, PutItemCommand, paginateScan } from "@aws-sdk/client-dynamodb";
import { ClassicLevel } from "classic-level";
import { streamline } from "../../functions/storage/sdk/streamline.ts";
import type { Sent } from "../../functions/storage/sdk/transport.ts";
import { DYNAMODB } from "../../functions/storage/sdk/wire.ts";
import { forEachTable, type TableDefinition } from "../../functions/storage/tables.ts";
import { Complaint, hasCode } from "./complaint.ts";
import { makePrivateFolder } from "./data-folder.ts";
import { handOver } from "./dynalite.ts";
import { createTables, type Database, localClient, TABLE_NAMES } from "./dynamodb.ts";
import { EVERY_INDEX, type Level, levelStore } from "./level-store.ts";

/**
 * dynalite, on disk. It answers any caller and any web origin, so it is never given a port or a socket:
 * the SDK's requests are handed to it inside this process.
 */
export async function openEmbeddedDatabase(path: string): Promise<Database> {
  await makePrivateFolder(path);
  const level: Level = new ClassicLevel(path, { valueEncoding: "json" });
  await level.open().catch((error) => {
    if (!hasCode(error.cause, "LEVEL_LOCKED")) throw error;
    throw new Complaint(`Another "poisonpen serve" is using ${path}. Stop it, or choose another folder with --data.`);
  });
  const inUse = join(path, "IN-USE");
  const isTidy = !existsSync(inUse);
  await writeFile(inUse, "");

  const store = levelStore(level);
  const requestHandler = { handle: (request: Sent) => handOver(store, request) };
  const client = streamline(localClient({ endpoint: "http://127.0.0.1", requestHandler }), DYNAMODB, { signs: false });
  await createTables(client);
  if (!isTidy) {
    await level.clear(EVERY_INDEX);
    await Promise.all(Object.values(forEachTable((name, table) => reindex(client, TABLE_NAMES[name], table))));
  }

  return {
    client,
    async close() {
      await level.close();
      await rm(inUse, { force: true });
    },
  };
}

async function reindex(client: DynamoDBClient, TableName: string, { indexes }: TableDefinition): Promise<void> {
  const FilterExpression = Object.values(indexes)
    .map(({ partition }) => `attribute_exists(${partition.name})`)
    .join(" OR ");
  for await (const { Items = [] } of paginateScan({ client }, { TableName, FilterExpression })) {
    for (const item of Items) {
      // Whoever had claimed it died with the process, so there is no need to wait for the claim to run out.
      const Item = item.attempts ? { ...item, dueAt: { N: "0" } } : item;
      await client.send(new PutItemCommand({ TableName, Item }));
    }
  }
}
