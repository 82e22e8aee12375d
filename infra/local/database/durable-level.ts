import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type BatchOperation, ClassicLevel } from "classic-level";
import type { Row } from "dynalite/db/index.js";
import type { Log } from "../../../functions/lib/log.ts";
import { StorageUnavailable } from "../../../functions/lib/problem.ts";
import { flushFolder, rootCause } from "./disk.ts";

type Level = ClassicLevel<string, Row>;
export type LevelWrite = BatchOperation<Level, string, Row>;

/**
 * LevelDB, with two guarantees: a write is on the disk before anyone can see it or is told of it, and no write follows
 * a failed one until the database has been reopened.
 *
 * LevelDB itself would go on appending to its log after the half-written record, and its next opening would silently
 * drop what came after. Reopening starts a new log. It also clears the error that a failed flush or a failed background
 * compaction leaves, which LevelDB reports at every later write.
 */
export interface DurableLevel {
  /** Runs one request, during which the database stays open. The two members below are for use inside it. */
  use<Result>(access: "read" | "write", request: () => Promise<Result>): Promise<Result>;
  reader: Pick<Level, "getSync" | "values">;
  /** Stores all of the changes or none. */
  write(changes: LevelWrite[]): Promise<void>;
  close(): Promise<void>;
}

/** For the manifest, which reopening writes anew. */
const SPARE_BYTES = 64 * 1024;

export async function openDurableLevel(path: string, log: Log): Promise<DurableLevel> {
  const level: Level = new ClassicLevel(path, { valueEncoding: "json" });
  const requests = new Set<Promise<unknown>>();
  let failure: StorageUnavailable | undefined;
  let recovery: Promise<void> | undefined;
  let reopening: Promise<void> | undefined;
  let nextBatch: { changes: LevelWrite[]; stored: Promise<void> } | undefined;
  let lastBatch: Promise<unknown> = Promise.resolve();
  let isClosed = false;

  async function open(): Promise<void> {
    await level.open();
    await flushFolder(path);
  }

  /** One batch is written at a time. Whatever arrives meanwhile joins the next, and shares its flush. */
  function write(changes: LevelWrite[]): Promise<void> {
    if (!nextBatch) {
      const gathered: LevelWrite[] = [];
      const stored = lastBatch.then(() => {
        nextBatch = undefined;
        return store(gathered);
      });
      nextBatch = { changes: gathered, stored };
      lastBatch = stored.catch(() => {});
    }
    nextBatch.changes.push(...changes);
    return nextBatch.stored;
  }

  async function store(changes: LevelWrite[]): Promise<void> {
    if (failure) throw failure;
    await level.batch(changes, { sync: true }).catch((cause) => {
      failure = new StorageUnavailable({ cause });
      // LevelDB's message holds a file's name and the system's reason, and no data.
      log("error", "storage failed", { cause: rootCause(cause) });
      throw failure;
    });
  }

  async function recover(): Promise<void> {
    try {
      // A database that is closed and cannot be opened again serves no reads either, so try the disk first.
      await checkRoomToReopen(path);
      reopening = reopen();
      await reopening;
      failure = undefined;
      log("info", "storage recovered");
    } catch (cause) {
      throw new StorageUnavailable({ cause });
    } finally {
      recovery = reopening = undefined;
    }
  }

  async function reopen(): Promise<void> {
    // A write whose flush failed may turn out to be stored. No request may read before that, and then write after it.
    await Promise.allSettled(requests);
    await level.close();
    await open();
    await level.del("write-check", { sync: true });
  }

  await open().catch((error) => level.close().then(() => Promise.reject(error)));
  return {
    reader: level,
    write,

    async use(access, request) {
      if (isClosed) throw new Error("The database has been closed.");
      if (failure && (access === "write" || level.status !== "open")) {
        recovery ??= recover();
        await recovery.catch((error) => {
          if (access === "write") throw error;
        });
      }
      while (reopening) await reopening.catch(() => {});
      if (level.status !== "open") throw new StorageUnavailable({ cause: failure?.cause });
      const running = request();
      requests.add(running);
      return running.finally(() => requests.delete(running));
    },

    async close() {
      isClosed = true;
      await recovery?.catch(() => {});
      await Promise.allSettled(requests);
      await level.close();
    },
  };
}

/** Opening turns LevelDB's logs into a table, which is no larger than they are. */
async function checkRoomToReopen(path: string): Promise<void> {
  const logs = (await readdir(path)).filter((name) => name.endsWith(".log"));
  const sizes = await Promise.all(logs.map(async (name) => (await stat(join(path, name))).size));
  const filler = Buffer.alloc(sizes.reduce((sum, size) => sum + size, SPARE_BYTES));
  const file = join(path, "ROOM-CHECK");
  await writeFile(file, filler, { flush: true }).finally(() => rm(file, { force: true }));
}
