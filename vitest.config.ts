import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

/** Files that take more than a few seconds are kept apart, so that `npm test` stays under three minutes. */
const LONG = ["test/**/*.long.test.ts"];

const folder = (name: string): string[] => [`test/${name}/**/*.test.ts`];

function suite(name: string, test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration {
  return { extends: true, test: { name, ...test } };
}

export default defineConfig({
  // Without the alias graphql is loaded twice, and each copy masks the other's errors.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    isolate: false,
    execArgv: ["--max-semi-space-size=64"],
    env: {
      AWS_EC2_METADATA_DISABLED: "true",
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
    },
    projects: [
      suite("everyday", {
        include: ["test/**/*.test.ts"],
        exclude: [...LONG, ...["browser", "faults", "install", "mail-servers", "benchmarks"].flatMap(folder)],
      }),
      suite("long", { include: LONG, testTimeout: 600_000 }),
      suite("browser", { include: folder("browser"), testTimeout: 300_000, expect: { poll: { timeout: 30_000 } } }),
      suite("faults", { include: folder("faults"), testTimeout: 900_000 }),
      suite("mail", {
        include: folder("mail-servers"),
        testTimeout: 600_000,
        expect: { poll: { timeout: 60_000, interval: 100 } },
      }),
      suite("install", { include: folder("install"), testTimeout: 600_000, hookTimeout: 1_200_000 }),
    ],
  },
});
