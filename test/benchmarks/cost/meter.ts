import { range } from "../../../functions/lib/lists.ts";
import { HINT_PREFIX, LIVE_PREFIX } from "../../../functions/live/announce.ts";
import { attributesOf, EXPIRY, TABLES } from "../../../functions/storage/tables.ts";
import { TABLE_NAMES } from "../../../infra/local/database/dynamodb.ts";

const KB = 1024;
/** What DynamoDB adds to each item, and to each entry of an index, when it bills for storage. */
const OVERHEAD = 100;

/** Counts by name. Whatever is added while it is `weighing` counts that many times. */
export function openMeter() {
  let [counts, weight] = [{}, 1];
  let cpu = process.cpuUsage();

  function add(name, amount = 1) {
    counts[name] = (counts[name] ?? 0) + amount * weight;
  }

  function chargeCpu() {
    const { user, system } = process.cpuUsage(cpu);
    cpu = process.cpuUsage();
    add("cpuSeconds", (user + system) / 1e6);
  }

  return {
    add,
    count: (name) => counts[name] ?? 0,
    async weighing(times, work) {
      chargeCpu();
      const before = weight;
      weight = times;
      const result = await work();
      chargeCpu();
      weight = before;
      return result;
    },
    /** Gives the counts, and starts again. */
    take() {
      chargeCpu();
      const taken = counts;
      counts = {};
      return taken;
    },
  };
}

/** Counts capacity units and stored bytes by DynamoDB's rules, from a copy of each item. dynalite counts no index. */
export function meterDynamoDb(client, { add }) {
  const stored = new Map();

  function write(table, input, failed, output) {
    const given = input.Item ?? input.Key;
    const key = JSON.stringify([table, attributesOf(TABLES[table]).map(({ name }) => given[name])]);
    const before = stored.get(key);
    const after = input.Item ?? output?.Attributes;
    add("writeUnits", Math.max(1, Math.ceil(Math.max(sizeOf(before), sizeOf(after)) / KB)));
    if (failed) return;

    stored.set(key, after);
    if (!before && after && table !== "directory") add("wakes");
    if (!before && after && given.id.S.startsWith(HINT_PREFIX)) add("broadcasts");
    if (before && !after && given.id.S.startsWith(`${LIVE_PREFIX}socket`)) add("socketsForgotten");
    for (const [name, index] of Object.entries(TABLES[table].indexes)) {
      const units = indexUnits(index, entryIn(table, index, before), entryIn(table, index, after));
      add("writeUnits", units);
      add(`${table}.${name}`, units);
    }
    keep(table, before, -1);
    keep(table, after, 1);
  }

  function keep(table, item, sign) {
    if (!item) return;
    const entries = Object.values(TABLES[table].indexes).flatMap((index) => entryIn(table, index, item) ?? []);
    const bytes = [item, ...entries].reduce((total, each) => total + sizeOf(each) + OVERHEAD, 0);
    add(item[EXPIRY] ? "passingBytes" : "lastingBytes", sign * bytes);
  }

  function read({ ConsistentRead }, { Item, Items = [Item] }) {
    const bytes = Items.reduce((total, item) => total + sizeOf(item), 0);
    add("readUnits", Math.max(1, Math.ceil(bytes / (4 * KB))) / (ConsistentRead ? 1 : 2));
  }

  /** Each key of a batch is billed as a get of its own, whether or not it finds anything. */
  function readBatch({ RequestItems }, { Responses, UnprocessedKeys }) {
    for (const [name, request] of Object.entries(RequestItems)) {
      const processed = request.Keys.length - (UnprocessedKeys?.[name]?.Keys.length ?? 0);
      for (const index of range(processed)) read(request, { Item: Responses[name]?.[index] });
    }
  }

  // A cached stack would not see the change.
  client.config.cacheMiddleware = false;
  client.middlewareStack.add(
    (next, { commandName }) =>
      async (args) => {
        const table = Object.keys(TABLES).find((name) => TABLE_NAMES[name] === args.input.TableName);
        add("tableCalls");
        const result = await next(args).catch((error) => {
          if (error.name === "ConditionalCheckFailedException") write(table, args.input, true);
          throw error;
        });
        if (args.input.RequestItems) readBatch(args.input, result.output);
        else if (/^(Get|Query)/.test(commandName)) read(args.input, result.output);
        else write(table, args.input, false, result.output);
        return result;
      },
    { step: "initialize" },
  );
}

function sizeOf(item = {}) {
  const valueSize = ({ S, N, B }) => (N ? Math.ceil(N.length / 2) + 1 : Buffer.byteLength(S ?? B));
  return Object.entries(item).reduce((total, [name, value]) => total + name.length + valueSize(value), 0);
}

function entryIn(table, index, item) {
  if (!item || attributesOf(index).some(({ name }) => !item[name])) return undefined;
  const keys = [TABLES[table], index].flatMap(attributesOf).map(({ name }) => [name, item[name]]);
  return index.holds === "ALL" ? item : Object.fromEntries(keys);
}

/** An entry whose key changes is deleted and written again. */
function indexUnits(index, before, after) {
  const units = (entry) => Math.ceil(sizeOf(entry) / KB);
  const keyOf = (entry) => JSON.stringify(attributesOf(index).map(({ name }) => entry?.[name]));
  if (keyOf(before) !== keyOf(after)) return units(before) + units(after);
  return JSON.stringify(before) === JSON.stringify(after) ? 0 : Math.max(units(before), units(after));
}
