import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import db, {
  type Callback,
  type Items,
  type Range,
  type Row,
  type Rows,
  type Store,
  type Table,
} from "dynalite/db/index.js";
import { assertDefined } from "../../../functions/lib/lists.ts";
import type { DurableLevel, LevelWrite } from "./durable-level.ts";

const itemsOf = (table: string): string => `item-${table}~`;
const rowsOf = (table: string, index: string): string => `index-global~${table}~${index}~`;

/**
 * What dynalite's operations keep their items in, laid out as dynalite's own store lays them out, but for the indexes.
 * There it tells items with equal index keys apart by a hash of 24 bits, and so loses one among a few thousand. Here a
 * row's key ends with its item's whole key, and the rows are written in one batch with their item.
 *
 * Tables are described in memory, and must be created after each opening. `startKey` is where a paged request resumes.
 */
export function levelStore(level: DurableLevel): (startKey?: Row) => Store {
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

  async function read(name: string, key: string): Promise<Row | undefined> {
    // A read on another thread would cost several times what the read itself does.
    return nextTurn(level.reader.getSync(itemsOf(name) + key));
  }

  async function write(name: string, key: string, item: Row | undefined): Promise<void> {
    const table = assertDefined(tables.get(name));
    const at = itemsOf(name) + key;
    const { puts, deletes } = db.getIndexActions(table.GlobalSecondaryIndexes, level.reader.getSync(at), item, table);
    const batch: LevelWrite[] = [
      item ? { type: "put", key: at, value: item } : { type: "del", key: at },
      ...deletes.map((row) => ({ type: "del" as const, key: rowsOf(name, row.index) + row.key + key })),
      ...puts.map((row) => ({ type: "put" as const, key: rowsOf(name, row.index) + row.key + key, value: row.item })),
    ];
    await level.write(batch);
  }

  function values(prefix: string, { gt, gte = "", lt = "\xFF", lte, ...rest }: Range): Readable {
    const from = gt === undefined ? { gte: prefix + gte } : { gt: prefix + gt };
    const to = lte === undefined ? { lt: prefix + lt } : { lte: prefix + lte };
    return Readable.from(level.reader.values({ ...rest, ...from, ...to }));
  }

  const getItemDb = (name: string): Items => ({
    lock: inMemory.getItemDb(name).lock,
    get: (key, done) => callBack(read(name, key), done),
    put: (key, item, done) => callBack(write(name, key, item), done),
    del: (key, done) => callBack(write(name, key, undefined), done),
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
          [edge]: range[edge] + db.createKey(startKey, assertDefined(tables.get(name))),
        });
      },
    }),
  });
}

function callBack<Value>(work: Promise<Value | undefined>, done: Callback<Value>): void {
  work.then((value) => done(null, value), done);
}
