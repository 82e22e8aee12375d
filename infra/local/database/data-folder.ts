import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, link, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { type KeyRing, KeyRingError, newKeyRingText, openKeyRing } from "../../../functions/storage/key-ring.ts";
import { CliError, hasCode } from "../../common/cli-error.ts";
import { asDiskError, flushFolder } from "./disk.ts";

export const PRIVATE_FILE = { mode: 0o600 } as const;

/** The `--data` flag, as `parseArgs` takes it. */
export const DATA_FLAG = { type: "string", default: ".poisonpen" } as const;

export interface DataFolder {
  path: string;
  keys: KeyRing;
  /** Where the embedded store keeps the tables. */
  tables: string;
}

export function dataPaths(path: string): { keyFile: string; tables: string } {
  return { keyFile: join(path, "keys.json"), tables: join(path, "tables") };
}

/** Makes the folder and its keys if they are not there. */
export async function openDataFolder(path: string): Promise<DataFolder> {
  const { keyFile, tables } = dataPaths(path);
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    if (!existsSync(keyFile)) {
      if (existsSync(tables))
        throw new CliError(`${keyFile} is missing, and the tables beside it cannot be read without it. Restore it.`);
      await createKeyFile(keyFile, newKeyRingText());
    }
    return { path, tables, keys: await openKeyFile(keyFile) };
  } catch (error) {
    if (!hasCode(error, "EACCES", "EEXIST", "ENOTDIR", "EROFS")) throw asDiskError(error, path);
    throw new CliError(`${path} is not a folder that you can write to. Choose another with --data.`);
  }
}

/** For the commands that look after a server's tables, and must not start new ones beside a mistyped name. */
export function openUsedDataFolder(path: string): Promise<DataFolder> {
  if (existsSync(dataPaths(path).tables)) return openDataFolder(path);
  throw new CliError(`There are no tables in ${path}. Name the server's folder with --data.`);
}

export function openKeyFile(keyFile: string): Promise<KeyRing> {
  return openKeyRing(() => readFile(keyFile, "utf8")).catch((error) => {
    if (error instanceof KeyRingError) throw new CliError(`${keyFile}: ${error.message}`);
    if (hasCode(error, "ENOENT", "EISDIR", "EACCES")) throw new CliError(`There is no key ring to read at ${keyFile}.`);
    throw error;
  });
}

/** The folder may have been there already with looser rights, so each private part is closed by itself. */
export async function makePrivateFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true });
  await chmod(path, 0o700);
}

/** Links the file into place, so that it is never seen half written and two first starts agree on one ring. */
export async function createKeyFile(keyFile: string, ring: string | Buffer): Promise<void> {
  const tempFile = `${keyFile}.${randomUUID()}`;
  try {
    await writeFile(tempFile, ring, { ...PRIVATE_FILE, flush: true });
    await link(tempFile, keyFile).catch((error) => {
      if (!hasCode(error, "EEXIST")) throw error;
    });
  } finally {
    await rm(tempFile, { force: true });
  }
  const folder = dirname(resolve(keyFile));
  await flushFolder(folder);
  // The folder itself may be new.
  await flushFolder(dirname(folder));
}
