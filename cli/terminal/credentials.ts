import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Grant } from "../../client/index.ts";
import { hasCode } from "../../infra/common/cli-error.ts";

/** A session token, or an OAuth grant. */
export type Credential = { token: string } | { clientId: string; grant: Grant };

export interface CredentialFile {
  read(): Promise<Credential | undefined>;
  write(credential: Credential): Promise<void>;
  remove(): Promise<void>;
}

/** One file for each server, so that no server is ever sent another's token. */
export function credentialFile(folder: string, url: string): CredentialFile {
  const path = join(folder, `${encodeURIComponent(url)}.json`);
  return {
    async read() {
      try {
        return JSON.parse(await readFile(path, "utf8"));
      } catch (error) {
        if (hasCode(error, "ENOENT") || error instanceof SyntaxError) return undefined;
        throw error;
      }
    },
    async write(credential) {
      const tempPath = `${path}.${process.pid}`;
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await writeFile(tempPath, JSON.stringify(credential), { mode: 0o600 });
      await rename(tempPath, path);
    },
    remove: () => rm(path, { force: true }),
  };
}
