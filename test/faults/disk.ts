import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "../support/folders.ts";

/** The kernel refuses to let a server's files grow past `room` bytes more than its log has now. Gives the undoing. */
export async function fillDisk(pid, data, room = 100) {
  const limit = (bytes) => promisify(execFile)("prlimit", [`--pid=${pid}`, `--fsize=${bytes}:`]);
  const tables = join(data, "tables");
  const log = (await readdir(tables)).findLast((name) => name.endsWith(".log"));
  await limit((await stat(join(tables, log))).size + room);
  return () => limit("unlimited");
}

/**
 * Has strace watch some system calls of a process, and tamper with them as `inject` says, such as `error=EIO`.
 * `paths` narrows that to some files. Gives a function that ends it, and gives the number of calls.
 */
export async function trace(pid, calls, { inject = undefined, paths = [] } = {}) {
  const output = join(await temporaryFolder(), "trace");
  const flags = [`--trace=${calls}`, ...paths.map((path) => `--trace-path=${path}`)];
  if (inject) flags.push(`--inject=${calls}:${inject}`);
  const strace = spawn("strace", ["--follow-forks", `--attach=${pid}`, `--output=${output}`, ...flags]);
  const exited = once(strace, "exit");
  onTestFinished(() => void strace.kill());
  const said = String(await Promise.race([once(strace.stderr, "data"), exited]));
  if (!said.includes("attached")) throw new Error(`strace cannot watch the server: ${said}`);
  return async () => {
    strace.kill();
    await exited;
    return (await readFile(output, "utf8")).match(/^\d+ +\w+\(/gm)?.length ?? 0;
  };
}
