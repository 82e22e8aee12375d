import { bindingOf, type Store, singleKey } from "../../../functions/storage/store.ts";
import { CliError } from "../../common/cli-error.ts";

const RECORD = singleKey("key-ring");

/**
 * Refuses any ring but the one that last wrote the tables, or a later form of it. Another would not fail loudly: it would
 * find no player and no token, and start again beside them. An older one would fail only on what is newest.
 */
export async function assertKeysMatch({ directory, keys }: Store, folder: string): Promise<void> {
  const fingerprint = keys.digest("fingerprint").toString("hex");
  const current = { fingerprint, proof: keys.seal(bindingOf(RECORD), true) };
  await directory.insert(RECORD, current);
  const last = await directory.get<typeof current>(RECORD);
  if (last?.fingerprint !== fingerprint) {
    throw new CliError(`The tables were written with another key ring. Copy its keys.json into ${folder}.`);
  }
  await keys.unseal(bindingOf(RECORD), last.proof).catch(() => {
    throw new CliError(`The tables were written with a newer key. Copy the latest keys.json into ${folder}.`);
  });
  await directory.put(RECORD, current);
}
