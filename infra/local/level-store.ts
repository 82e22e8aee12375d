import { Readable } from "node:stream";
import type { BatchOperation, ClassicLevel } from "classic-level";
import db, {
  type Callback,
  type Items,
  type Range,
  type Row,
  type Rows,
  type Store,
  type Table,
} from "dynalite/db/index.js";
import { sure } from "../../functions/games/lists.ts";

export type Level = ClassicLevel<string, Row>;

export const EVERY_INDEX = { gte: "index-", lt: "index." };

const itemsOf = (table: string): string => `item-${table}~`;
const rowsOf = (table: string, index: string): string => `index-global~${table}~${index}~`;

/**
 * What dynalite's operations keep their items in, laid out as dynalite's own store lays them out, but for the indexes.
 * There it tells items with equal index keys apart by a hash of 24 bits, and so loses one among a few thousand. Here a
 * row's key ends with its item's whole key, and the rows are written in one batch with their item.
 *
 * Tables are described in memory, and must be created after each opening. `startKey` is where a paged request resumes.
 */
export function levelStore(level: Level): (startKey?: Row) => Store {
  const inMemory = db.create({ createTableMs: 0 });
  const tables = new Map<string, Table>();

  const getTable: Store["getTable"] = (name, ...rest) => {
    const done = rest.length === 1 ? rest[0] : rest[1];
    const known = tables.get(name);
    if (known) return done(null, known);
    inMemory.getTable(name, rest[0] !== false, (error, table) => {
      if (table?.TableStatus === "ACTIVE") tables.set(name, table);
      done(error, table);
    });
  };

  function write(name: string, key: string, item: Row | undefined, done: Callback): void {
    const table = sure(tables.get(name));
    const at = itemsOf(name) + key;
    const { puts, deletes } = db.getIndexActions(table.GlobalSecondaryIndexes, level.getSync(at), item, table);
    const batch: BatchOperation<Level, string, Row>[] = [
      item ? { type: "put", key: at, value: item } : { type: "del", key: at },
      ...deletes.map((row) => ({ type: "del" as const, key: rowsOf(name, row.index) + row.key + key })),
      ...puts.map((row) => ({ type: "put" as const, key: rowsOf(name, row.index) + row.key + key, value: row.item })),
    ];
    level.batch(batch).then(() => done(null), done);
  }

  function values(prefix: string, { gt, gte = "", lt = "\xFF", lte, ...rest }: Range): Readable {
    const from = gt === undefined ? { gte: prefix + gte } : { gt: prefix + gt };
    const to = lte === undefined ? { lt: prefix + lt } : { lte: prefix + lte };
    return Readable.from(level.values({ ...rest, ...from, ...to }));
  }

  const getItemDb = (name: string): Items => ({
    lock: inMemory.getItemDb(name).lock,
    // A read on another thread would cost several times what the read itself does.
    get: (key, done) => void setImmediate(done, null, level.getSync(itemsOf(name) + key)),
    put: (key, item, done) => write(name, key, item, done),
    del: (key, done) => write(name, key, undefined, done),
    createValueStream: (range) => values(itemsOf(name), range),
  });

  return (startKey) => ({
    ...inMemory,
    getTable,
    getItemDb,
    getIndexDb: (_type, name, index): Rows => ({
      put: (_key, _row, done) => done(null),
      del: (_key, done) => done(null),
      createValueStream(range) {
        if (!startKey) return values(rowsOf(name, index), range);
        const edge = range.reverse ? "lt" : "gt";
        return values(rowsOf(name, index), {
          ...range,
          [edge]: range[edge] + db.createKey(startKey, sure(tables.get(name))),
        });
      },
    }),
  });
}
