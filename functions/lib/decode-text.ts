import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { invalidInput } from "./problem.ts";

/** What editors and spreadsheets save. A roster is too short to tell more encodings apart. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"];
const REPLACEMENT = "\uFFFD";

/** A file's text, in the charset that was declared for it, or else the one detected. */
export function decodeText(bytes: Uint8Array, charset?: string): string {
  const encoding =
    charset ?? chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 }).encoding ?? "utf-8";
  if (!iconv.encodingExists(encoding)) throw invalidInput(`The charset ${JSON.stringify(encoding)} is unknown.`);
  const text = iconv.decode(bytes, encoding);
  if (!text.includes(REPLACEMENT) || Buffer.from(bytes).includes(REPLACEMENT)) return text;
  throw invalidInput(
    `The file is not text in ${encoding}. Save it as CSV if it is a workbook, and as UTF-8 in any case.`,
  );
}
