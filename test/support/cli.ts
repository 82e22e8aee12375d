import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, onTestFinished } from "vitest";

/** The `poisonpen` command, built as `npm run build` builds it. */
export function builtCommand() {
  const folder = resolve(`node_modules/.cache/cli-${process.pid}-${Math.random().toString(36).slice(2)}`);
  const bin = `${folder}/cli.mjs`;
  beforeAll(() => promisify(execFile)(process.execPath, ["scripts/run.js", "scripts/build.ts", bin]));
  afterAll(() => rm(folder, { recursive: true }));

  /** `wrapper` is a command that runs another, such as `prlimit` with its flags. */
  function runUnder(wrapper, ...args) {
    const [program, ...rest] = [...wrapper, process.execPath, bin, ...args];
    return new Promise((done) =>
      execFile(program, rest, { maxBuffer: 2 ** 26 }, (error, out, err) => done({ exit: error?.code ?? 0, out, err })),
    );
  }

  return {
    bin,
    run: (...args) => runUnder([], ...args),
    runUnder,

    async serve(...args) {
      const child = spawn(process.execPath, [bin, "serve", "--port", "0", ...args], {
        stdio: ["ignore", "pipe", "inherit"],
      });
      const exited = once(child, "exit");
      onTestFinished(() => void child.kill("SIGKILL"));
      const greeting = String((await once(child.stdout, "data"))[0]);
      const stop = async (signal) => child.kill(signal) && (await exited)[0];
      return { pid: child.pid, greeting, url: /http:\/\/[\d.:]+/.exec(greeting)[0], stop };
    },
  };
}
