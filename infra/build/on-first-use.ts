import { join } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

/**
 * Bundles each of some packages into a file of its own, which is loaded when one of its exports is first used. Unlike
 * `import()`, that leaves the code which uses them synchronous.
 */
export function onFirstUse(packages: string[], setting: BuildOptions & { outdir: string }): Plugin {
  const namespace = "on-first-use";
  return {
    name: namespace,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: new RegExp(`^(${packages.join("|")})$`) }, ({ path }) => ({ path, namespace }));
      onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
      onLoad({ filter: /./, namespace }, async ({ path }) => {
        await build({
          ...setting,
          entryPoints: [path],
          format: "cjs",
          outdir: undefined,
          outfile: join(setting.outdir, `${path}.cjs`),
        });
        const names = Object.keys(await import(path));
        const getters = names.map((name) => `get ${JSON.stringify(name)}() { return load()[${JSON.stringify(name)}] }`);
        return {
          contents: `let loaded; const load = () => loaded ??= require("./${path}.cjs"); module.exports = { ${getters} };`,
        };
      });
    },
  };
}
