/** The parts of dynalite that the embedded store is made of. They are not its public API, so its version is pinned. */
declare module "dynalite/db/index.js" {
  import type { Readable } from "node:stream";

  export type Row = Record<string, unknown>;
  export type Callback<Value = void> = (error: unknown, value?: Value) => void;

  export interface Table {
    TableName: string;
    TableStatus: string;
    GlobalSecondaryIndexes: object[];
  }

  export interface Range {
    gt?: string;
    gte?: string;
    lt?: string;
    lte?: string;
    reverse?: boolean;
    limit?: number;
  }

  export interface Rows {
    put(key: string, row: Row, done: Callback): void;
    del(key: string, done: Callback): void;
    createValueStream(range: Range): Readable;
  }

  export interface Items extends Rows {
    lock: unknown;
    get(key: string, done: Callback<Row>): void;
  }

  export interface Store {
    getTable(name: string, ...rest: [Callback<Table>] | [boolean, Callback<Table>]): void;
    getItemDb(table: string): Items;
    getIndexDb(type: string, table: string, index: string): Rows;
  }

  const db: {
    create(options: { createTableMs: number }): Store;
    createKey(item: Row, table: Table): string;
    getIndexActions(
      indexes: object[],
      before: Row | undefined,
      after: Row | undefined,
      table: Table,
    ): { puts: { index: string; key: string; item: Row }[]; deletes: { index: string; key: string }[] };
  };
  export default db;
}
