import { execFile, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { http } from "../support/apis.ts";
import { seated } from "../support/client.ts";
import { temporaryFolder } from "../support/folders.ts";
import { sharedServer } from "../support/server.ts";
import { eventually } from "./support.ts";

const server = sharedServer();
const run = promisify(execFile);
const settingFor = ({ token }) => ({
  env: { PATH: process.env.PATH, POISONPEN_URL: server.url(), POISONPEN_TOKEN: token, POLL_SECONDS: "0.1" },
});

it.each([
  ["berwick", "SOLVED"],
  ["walton", "SOLVED"],
  ["suspects", "UNSOLVED"],
])("has Python, with no site packages, play %s to its end", async (game, reason) => {
  const player = await server.signIn({ game });
  await server.seed("python");
  const { stdout } = await run("python3", ["-IS", "examples/bot.py", game], settingFor(player));
  const { id, outcome } = JSON.parse(stdout.trim().split("\n").at(-1));
  expect(await player.call("match", { id })).toMatchObject({ status: "FINISHED", outcome: { ...outcome, reason } });
});

it("has the TypeScript bot accept an invitation and play the match out", async () => {
  const outfile = join(await temporaryFolder(), "bot.mjs");
  await build({
    entryPoints: ["examples/bot.ts"],
    tsconfig: "client/tsconfig.json",
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    // `ws` is CommonJS.
    banner: { js: `const require = (await import("node:module")).createRequire(import.meta.url);` },
  });
  const [host, bot] = [await server.signIn({ game: "berwick" }), await server.signIn()];
  const child = spawn(process.execPath, [outfile], { ...settingFor(bot), stdio: ["ignore", "ignore", "inherit"] });
  onTestFinished(() => void child.kill());

  const { id } = await host.call("createMatch", {
    game: "berwick",
    opponents: [{ player: bot.id }],
    options: { maxRounds: 1 },
  });
  const me = seated(host, id);
  const myTurn = () =>
    eventually(async () => {
      const match = await me.see();
      expect(match.prompt ?? match.outcome).not.toBeNull();
      return match;
    });
  while ((await myTurn()).prompt) await me.play();
  expect((await me.see()).outcome.reason).toBe("OUT_OF_ROUNDS");
});

it("runs the guide's curl and GraphQL examples", async () => {
  const blocks = [...readFileSync("docs/clients.md", "utf8").matchAll(/```(\w+)\n(.+?)```/gs)];
  const examples = (language) => blocks.filter(([, tag]) => tag === language).map(([, , text]) => text);
  const { token, name } = await server.signIn();
  await server.seed("guide");
  const env = { PATH: process.env.PATH, URL: server.url(), TOKEN: token };
  const { stdout } = await run("bash", ["-euo", "pipefail", "-c", examples("sh").join("")], { env });
  expect(stdout).toMatch(new RegExp(`^murder Y 15 7.*\nACTIVE\n\\[.*\\]\n[01]\n304\n${name}\n$`, "s"));

  await server.settle();
  const ask = async (query, variables) =>
    (await http(`${server.url()}/graphql`, { method: "POST", token, body: { query, variables } })).body;
  const [screen, move, views, ...untested] = examples("graphql");
  const [{ id, prompt }] = (await ask(screen)).data.matches.items;
  expect(await ask(move, { id, prompt: prompt.id, text: prompt.example })).toEqual({
    data: { makeMove: { status: "ACTIVE", outcome: null } },
  });
  await server.settle();
  const { view } = await server.caller(token).call("match", { id });
  expect(await ask(views, { id })).toEqual({ data: { match: { view: { phase: view.phase } } } });
  expect(untested).toEqual([]);
});
