import { readFile } from "node:fs/promises";
import { decodeText } from "../../functions/lib/decode-text.ts";
import { CliError, hasCode } from "../../infra/common/cli-error.ts";

export async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error) => {
    if (hasCode(error, "ENOENT")) throw new CliError(`There is no file ${path}.`);
    throw new CliError(`${path} cannot be read: ${hasCode(error, "EISDIR") ? "it is a folder" : error.message}.`);
  });
  return decodeText(bytes);
}
