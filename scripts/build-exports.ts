// Builds `poisonpen/client` and `poisonpen/cdk`. Their declarations come from tsconfig.exports.json.
import { rm } from "node:fs/promises";
import { build } from "esbuild";
import { bundleFunctions } from "../infra/build/bundle.ts";
import { rawFiles } from "../infra/build/raw-files.js";

await build({
  entryPoints: { client: "client/index.ts", cdk: "infra/aws/index.ts" },
  outdir: "dist",
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  plugins: [rawFiles],
});
// Chunks are named by their contents, so those of an earlier build would be packed too.
await rm("dist/functions", { recursive: true, force: true });
await bundleFunctions("dist/functions");
