import { readFile } from "node:fs/promises";

/**
 * Gives esbuild the `import text from "./file?raw"` that Vitest has already.
 * @type {import("esbuild").Plugin}
 */
export const rawFiles = {
  name: "raw-files",
  setup(build) {
    build.onLoad({ filter: /\.(graphql|json|yaml)$/ }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};
