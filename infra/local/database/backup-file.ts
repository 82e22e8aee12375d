import { createReadStream, createWriteStream } from "node:fs";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { type DynamoDBClient, PutItemCommand, paginateScan } from "@aws-sdk/client-dynamodb";
import * as z from "zod";
import { FORMAT, NewerFormatError } from "../../../functions/storage/item.ts";
import type { KeyRing, SealBinding } from "../../../functions/storage/key-ring.ts";
import { CliError, hasCode } from "../../common/cli-error.ts";
import { PRIVATE_FILE } from "./data-folder.ts";
import { TABLE_NAMES } from "./dynamodb.ts";

// A backup is gzipped lines of JSON: a header, each item as DynamoDB's own protocol spells it, and their number.

const bytes = z.base64().transform((text) => Buffer.from(text, "base64"));
const attribute = z.union([z.object({ S: z.string() }), z.object({ N: z.string() }), z.object({ B: bytes })]);
const headerSchema = z.object({
  poisonpenBackup: z.int(),
  madeAt: z.iso.datetime(),
  proof: bytes,
});
const footerSchema = z.object({ items: z.int() });
const rowSchema = z.object({ TableName: z.enum(Object.values(TABLE_NAMES)), Item: z.record(z.string(), attribute) });

/** Rows that are put together share a flush. */
const ROWS_AT_ONCE = 200;

/** Gives the number of items written. */
export async function writeBackup(file: string, client: DynamoDBClient, keys: KeyRing): Promise<number> {
  let items = 0;
  async function* lines(): AsyncGenerator<string> {
    yield lineOf({ poisonpenBackup: FORMAT, madeAt: new Date(), proof: keys.seal(proofBinding(keys), true) });
    for (const TableName of Object.values(TABLE_NAMES)) {
      for await (const { Items = [] } of paginateScan({ client }, { TableName })) {
        items += Items.length;
        yield* Items.map((Item) => lineOf({ TableName, Item }));
      }
    }
    yield lineOf({ items });
  }
  const source = lines();
  const written = pipeline(source, createGzip(), createWriteStream(file, { ...PRIVATE_FILE, flush: true }));
  // When the file fails, a scan may be under way, and the store must not be closed beneath it.
  await written.finally(() => source.return(undefined));
  return items;
}

/** Puts every item into the tables. Damage may come to light only at the end, so use temporary tables. */
export async function readBackup(
  file: string,
  client: DynamoDBClient,
  keys: KeyRing,
): Promise<{ items: number; madeAt: string }> {
  const damaged = new CliError(`${file} is not a backup made by "poisonpen backup", or is damaged or cut short.`);
  const text = createGunzip();
  createReadStream(file)
    .on("error", (error) => text.destroy(error))
    .pipe(text);
  let header: z.infer<typeof headerSchema> | undefined;
  let expectedItems: number | undefined;
  let items = 0;
  const rows: z.infer<typeof rowSchema>[] = [];
  const putRows = (): Promise<unknown> =>
    Promise.all(rows.splice(0).map((row) => client.send(new PutItemCommand(row))));
  try {
    for await (const line of createInterface({ input: text })) {
      const read = JSON.parse(line);
      if (!header) header = await checkHeader(read, keys);
      else if (read?.items !== undefined) expectedItems = footerSchema.parse(read).items;
      else {
        rows.push(rowSchema.parse(read));
        items++;
        if (rows.length === ROWS_AT_ONCE) await putRows();
      }
    }
    await putRows();
  } catch (error) {
    if (hasCode(error, "ENOENT", "EISDIR", "EACCES")) throw new CliError(`There is no file to read at ${file}.`);
    const isDamage = error instanceof SyntaxError || error instanceof z.ZodError;
    throw isDamage || hasCode(error, "Z_DATA_ERROR", "Z_BUF_ERROR") ? damaged : error;
  }
  if (!header || expectedItems !== items) throw damaged;
  return { items, madeAt: header.madeAt };
}

async function checkHeader(line: unknown, keys: KeyRing): Promise<z.infer<typeof headerSchema>> {
  const header = headerSchema.parse(line);
  if (header.poisonpenBackup > FORMAT) throw new NewerFormatError();
  await keys.unseal(proofBinding(keys), header.proof).catch(() => {
    throw new CliError("That key ring does not open this backup. It is another server's, or lacks a newer key.");
  });
  return header;
}

/** The proof is sealed with the newest key and bound to a digest by the first, so only a ring with both can open it. */
function proofBinding(keys: KeyRing): SealBinding {
  return { owner: "backup", field: keys.digest("backup").toString("hex") };
}

function lineOf(value: object): string {
  function inBase64(this: Record<string, unknown>, name: string, converted: unknown): unknown {
    const given = this[name];
    return given instanceof Uint8Array ? Buffer.from(given).toString("base64") : converted;
  }
  return `${JSON.stringify(value, inBase64)}\n`;
}
