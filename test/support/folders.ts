import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export function scratchFolder() {
  return mkdtemp(join(tmpdir(), "poisonpen-test-"));
}

/** A scratch folder that is removed when the test is over. */
export async function temporaryFolder() {
  const folder = await scratchFolder();
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}
