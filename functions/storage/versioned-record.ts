import { setTimeout as pause } from "node:timers/promises";
import { Problem } from "../lib/problem.ts";
import type { Item } from "./item.ts";
import type { SealBinding } from "./key-ring.ts";
import { bindingOf, type DirectoryKey, type Store, singleKey } from "./store.ts";

/** One sealed value that several writers may change at once. Every read-change-write of such a value goes through this. */
export interface VersionedRecord<Value> {
  read(): Promise<Value>;
  readWithVersion(): Promise<{ value: Value; version: number }>;
  /**
   * Writes only if nobody has changed or erased the record since it was read, and otherwise starts again, so `change`
   * may run more than once. Nothing is written if it throws, or returns its argument.
   */
  update(change: (value: Value, version: number) => Value): Promise<Value>;
  erase(): Promise<void>;
}

/** Where a record is stored. All of this is stored data: a record that has been released must keep its layout. */
export interface RecordLayout {
  table: "directory" | "outbox";
  key: Item;
  binding: SealBinding;
  /** The attribute that holds the sealed value. The item's other attributes are left as they are. */
  attribute: string;
  /** The attribute that counts the writes, `version` unless given. An item that lacks it is at version 0. */
  counter?: string;
}

const TRIES = 20;

/** The record reads as `blank` until it is first written, and again once it is erased. */
export function versionedRecord<Value>(store: Store, layout: RecordLayout, blank: Value): VersionedRecord<Value> {
  const { key, binding, attribute, counter = "version" } = layout;
  const table = store[layout.table];

  async function decode(item: Item | undefined): Promise<{ value: Value; version: number }> {
    const sealed = item?.[attribute];
    const value = sealed instanceof Uint8Array ? await store.keys.unseal<Value>(binding, sealed) : blank;
    return { value, version: Number(item?.[counter] ?? 0) };
  }

  function unchangedSince(item: Item | undefined): string {
    if (!item) return "attribute_not_exists(#id)";
    return counter in item ? `#${counter} = :version` : `attribute_exists(#id) AND attribute_not_exists(#${counter})`;
  }

  return {
    read: async () => (await decode(await table.get(key))).value,
    readWithVersion: async () => decode(await table.get(key)),
    erase: () => table.remove(key),

    async update(change) {
      let item = await table.get(key);
      for (let tries = 0; tries < TRIES; tries++) {
        const { value, version } = await decode(item);
        const changed = change(value, version);
        if (changed === value) return value;

        const sealed = store.keys.seal(binding, changed);
        const written = await table.update(key, {
          change: `SET #${attribute} = :sealed, #${counter} = :next, #format = :format`,
          when: unchangedSince(item),
          values: { sealed, version, next: version + 1 },
        });
        if (written) return changed;

        if (tries > 0) await pause(Math.random() * 10 * tries);
        item = await table.get(key);
        // The SDK repeats a write whose response was lost, and the repeat then collides with the original.
        const stored = item?.[attribute];
        if (stored instanceof Uint8Array && Buffer.compare(stored, sealed) === 0) return changed;
      }
      throw new Problem("BUSY", "Too much was being changed at once. Send it again.", { retryAfter: 1 });
    },
  };
}

/** The layout of a record that is known by one name, such as `preferences/ID`. */
export function namedLayout(table: RecordLayout["table"], id: string): RecordLayout {
  return {
    table,
    key: table === "directory" ? singleKey(id) : { id },
    binding: { owner: id, field: "value" },
    attribute: "value",
  };
}

/** The layout of a record that is one row of a list in the directory. */
export function rowLayout(key: DirectoryKey, attribute: string): RecordLayout {
  return { table: "directory", key, binding: bindingOf(key), attribute };
}
