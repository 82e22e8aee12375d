import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { batchedGets } from "./batched-gets.ts";
import type { Item } from "./item.ts";
import type { KeyRing } from "./key-ring.ts";
import { openTable, type Table, toArray } from "./table.ts";
import { forEachTable, type TableName } from "./tables.ts";

export type Store = Record<TableName, Table> & { keys: KeyRing };

export interface StoreOptions {
  client: DynamoDBClient;
  names: Record<TableName, string>;
  keys: KeyRing;
  /** Stands in for the tables' streams where there are none. */
  onInsert?(table: TableName, item: Item): void;
}

export function openStore({ client, names, keys, onInsert }: StoreOptions): Store {
  const getItem = batchedGets(client);
  const open = (table: TableName): Table => openTable(client, names[table], getItem, (item) => onInsert?.(table, item));
  return { keys, ...forEachTable(open) };
}

export type DirectoryKey = { id: string; part: string };

/** The key of a directory item that has only one part. */
export function singleKey(...id: string[]): DirectoryKey {
  return { id: id.join("/"), part: "-" };
}

/** Every directory row with this `id`. */
export function readRows<Row extends DirectoryKey>({ directory }: Store, id: string): Promise<Row[]> {
  return toArray(directory.query<Row>({ where: "#id = :id", values: { id } }));
}

export async function removeRows(store: Store, id: string): Promise<void> {
  for (const { part } of await readRows(store, id)) await store.directory.remove({ id, part });
}

/** The binding for a directory item that holds one sealed value. */
export function bindingOf({ id, part }: DirectoryKey): { owner: string; field: string } {
  return { owner: id, field: part };
}
