import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import type { Endpoint } from "../../web/shell/endpoint.ts";

interface Described {
  operationId: string;
  parameters?: { name: string; in: string }[];
  requestBody?: object;
}

/** Writes the web client as static files, to be served at the root of the API's origin with `WEB_HEADERS`. */
export async function buildWebClient(into: string): Promise<void> {
  await rm(join(into, "chunks"), { recursive: true, force: true });
  await build({
    entryPoints: {
      index: "web/index.html",
      icon: "web/icon.svg",
      manifest: "web/manifest.json",
      "service-worker": "web/service-worker.ts",
    },
    outdir: into,
    loader: { ".html": "copy", ".svg": "copy", ".json": "copy" },
    format: "iife",
  });
  await build({
    entryPoints: ["web/main.tsx", "web/styles/app.css"],
    entryNames: "app",
    splitting: true,
    // By their hashes, so that a page of one release never loads a part of another.
    chunkNames: "chunks/[hash]",
    outdir: into,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome111", "firefox121", "safari17"],
    define: { ENDPOINTS: JSON.stringify(await endpoints("schema/openapi.json")) },
  });
}

async function endpoints(openApi: string): Promise<Record<string, Endpoint>> {
  const { paths }: { paths: Record<string, Record<string, Described>> } = JSON.parse(await readFile(openApi, "utf8"));
  const found: Record<string, Endpoint> = {};
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { operationId, parameters = [], requestBody }] of Object.entries(methods)) {
      found[operationId] = {
        method: method.toUpperCase(),
        path,
        query: parameters.filter((each) => each.in === "query").map(({ name }) => name),
        takesBody: requestBody !== undefined,
        keyed: parameters.some(({ name }) => name === "Idempotency-Key"),
      };
    }
  }
  return found;
}
