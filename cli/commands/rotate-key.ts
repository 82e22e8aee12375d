import { chown, open, readFile, realpath, rm, stat } from "node:fs/promises";
import { parseArgs } from "node:util";
import { withNewKey } from "../../functions/storage/key-ring.ts";
import { CliError, hasCode } from "../../infra/common/cli-error.ts";
import { DATA_FLAG, dataPaths, openKeyFile, PRIVATE_FILE } from "../../infra/local/database/data-folder.ts";
import { asDiskError, moveIntoPlace } from "../../infra/local/database/disk.ts";

export async function rotateKey(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { data: DATA_FLAG, keys: { type: "string" } } });
  const keyFile = values.keys ?? dataPaths(values.data).keyFile;
  await openKeyFile(keyFile);
  const keyId = await addKey(await realpath(keyFile));
  console.log(`${keyFile} now has key ${keyId}. Renew your copy of the file, then restart the server to seal with it.`);
}

// The temporary file is also a lock: of two rotations at once, one would overwrite a key that may be in use.
async function addKey(keyFile: string): Promise<number> {
  const tempPath = `${keyFile}.new`;
  const file = await open(tempPath, "wx", PRIVATE_FILE.mode).catch((error) => {
    if (hasCode(error, "EEXIST"))
      throw new CliError(`${tempPath} is in the way. If no rotation is running, delete it.`);
    throw hasCode(error, "EACCES", "EROFS")
      ? new CliError(`You may not write beside ${keyFile}.`)
      : asDiskError(error, keyFile);
  });
  try {
    const { text, keyId } = withNewKey(await readFile(keyFile, "utf8"));
    await file.writeFile(text);
    await file.sync();
    // Under sudo the file would otherwise become root's, and the server could not read it.
    const { uid, gid } = await stat(keyFile);
    if (process.getuid?.() === 0) await chown(tempPath, uid, gid);
    await moveIntoPlace(tempPath, keyFile);
    return keyId;
  } catch (error) {
    await rm(tempPath, { force: true });
    throw asDiskError(error, keyFile);
  } finally {
    await file.close();
  }
}
