// Runs a TypeScript file of this project, which Node 20 cannot do unaided:
// node scripts/run.js FILE [ARGUMENTS]
import { rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { rawFiles } from "../infra/build/raw-files.js";

const [entry] = process.argv.splice(2, 1);
const bundle = new URL(`../node_modules/.cache/run-${process.pid}.mjs`, import.meta.url);

await build({
  entryPoints: [entry],
  outfile: fileURLToPath(bundle),
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  plugins: [rawFiles],
});
await import(bundle.href).finally(() => rm(bundle));
