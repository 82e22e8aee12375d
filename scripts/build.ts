import { readdir, rm } from "node:fs/promises";
import { join, parse } from "node:path";
import { build } from "esbuild";
import { rawFiles } from "../infra/build/raw-files.js";
import { buildWebClient } from "../infra/build/web-files.ts";

const { dir, name, ext } = parse(process.argv[2] ?? "dist/cli.js");

// Parts are named by their contents, so those of an earlier build would stay.
for (const file of await readdir(dir).catch(() => [])) if (file.startsWith("part-")) await rm(join(dir, file));

await build({
  entryPoints: { [name]: "cli/main.ts" },
  outdir: dir,
  outExtension: { ".js": ext },
  chunkNames: "part-[hash]",
  splitting: true,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  plugins: [rawFiles],
});
await buildWebClient(join(dir, "web"));
