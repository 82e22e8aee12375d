import { copyFile, mkdir, mkdtemp, readdir, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { CliError, hasCode } from "../../common/cli-error.ts";
import { asDiskError, DiskError } from "./disk.ts";
import type { Database } from "./dynamodb.ts";
import { openEmbeddedDatabase } from "./embedded.ts";

const LEVELDB_FILE = /^(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/;
const TRIES = 10;

/** The embedded store as it stands at one moment, even while a server is writing to it. */
export async function openSnapshot(tables: string): Promise<Database> {
  const folder = await mkdtemp(join(tmpdir(), "poisonpen-snapshot-")).catch((error) => {
    throw asSnapshotError(error);
  });
  const discard = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    const { client, close } = await openEmbeddedDatabase(await copyWhole(tables, join(folder, "tables")));
    return { client, close: () => close().finally(discard) };
  } catch (error) {
    await discard();
    throw asSnapshotError(error);
  }
}

function asSnapshotError(error: unknown): unknown {
  const isDiskFault = asDiskError(error, tmpdir()) instanceof DiskError;
  if (!isDiskFault && !hasCode(error, "ENOENT", "ENOTDIR", "EACCES", "EROFS")) return error;
  return new CliError(`The tables could not be copied into ${tmpdir()}. Set TMPDIR to a folder with room for them.`);
}

/**
 * LevelDB only appends to its log, and notes every other change in its manifest. If the files and the manifest are the
 * same after copying as before, the copy is therefore what a kill would have left at some moment between.
 */
async function copyWhole(from: string, to: string): Promise<string> {
  for (let tries = 0; tries < TRIES; tries++) {
    await rm(to, { recursive: true, force: true });
    await mkdir(to);
    try {
      const before = await layoutOf(from);
      for (const name of before.files) await copyFile(join(from, name), join(to, name));
      if (isDeepStrictEqual(before, await layoutOf(from))) return to;
    } catch (error) {
      if (!hasCode(error, "ENOENT")) throw error;
    }
  }
  throw new CliError(`${from} kept changing while it was copied. Try when the server is quieter, or stop it.`);
}

async function layoutOf(folder: string): Promise<{ files: string[]; manifestBytes: number[] }> {
  const files = (await readdir(folder)).filter((name) => LEVELDB_FILE.test(name)).sort();
  const manifests = files.filter((name) => name.startsWith("MANIFEST")).map((name) => stat(join(folder, name)));
  return { files, manifestBytes: (await Promise.all(manifests)).map(({ size }) => size) };
}
