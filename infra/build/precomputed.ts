import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import { build, type Plugin } from "esbuild";
import { rawFiles } from "./raw-files.js";

/** Runs each `*.precomputed.ts` at build time, and bundles only the values that it exports, which must be JSON. */
export const precomputed: Plugin = {
  name: "precomputed",
  setup(bundle) {
    bundle.onLoad({ filter: /\.precomputed\.ts$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        packages: "external",
        platform: "node",
        write: false,
        plugins: [rawFiles],
      });
      const module = { exports: {} };
      compileFunction(outputFiles[0]?.text ?? "", ["module", "require"])(module, createRequire(path));
      // V8 reads JSON faster than the same value as a literal.
      const lines = Object.entries(module.exports).map(
        ([name, value]) => `export const ${name} = JSON.parse(${JSON.stringify(JSON.stringify(value))});`,
      );
      return { contents: lines.join("\n") };
    });
  },
};
