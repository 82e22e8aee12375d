import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { rawFiles } from "../../../infra/build/raw-files.js";

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

export function scratch(parent = tmpdir()) {
  folders.push(mkdtempSync(join(parent, "poisonpen-bench-")));
  return folders.at(-1);
}

/** A TypeScript file, built as the `poisonpen` command is. */
export async function built(entry) {
  const outfile = join(scratch("node_modules/.cache"), "index.mjs");
  const setting = { bundle: true, packages: "external", platform: "node", format: "esm" } as const;
  await build({ ...setting, entryPoints: [entry], outfile, plugins: [rawFiles] });
  return outfile;
}

/** With PROFILE=FOLDER, each process leaves a CPU profile there. */
const execArgv = process.env.PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}`] : [];

/** A process that says when it is ready, and then answers each message with one. */
export async function startChild(file, args = [], options = {}) {
  const env = { NODE_ENV: "production", AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true", ...options.env };
  const child = fork(file, args, {
    execArgv,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    ...options,
    env,
  });
  child.on("exit", (code) => code && process.exit(code));
  const [ready] = await once(child, "message");
  async function ask(message) {
    child.send(message);
    return (await once(child, "message"))[0];
  }
  return {
    ...ready,
    ask,
    /** Milliseconds that the process has used so far, on all of its threads. */
    async cpu() {
      const { user, system } = await ask({ do: "cpu" });
      return (user + system) / 1000;
    },
    async stop() {
      child.disconnect();
      await once(child, "exit");
    },
  };
}
