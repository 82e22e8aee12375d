import { readFile } from "node:fs/promises";
import { decodeText } from "../../functions/decode-text.ts";
import { Complaint, hasCode } from "./complaint.ts";

export async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error) => {
    if (hasCode(error, "ENOENT")) throw new Complaint(`There is no file ${path}.`);
    throw new Complaint(`${path} cannot be read: ${hasCode(error, "EISDIR") ? "it is a folder" : error.message}.`);
  });
  return decodeText(bytes);
}
