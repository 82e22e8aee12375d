import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

/** Those that need more than a few seconds. They are kept apart so that `npm test` stays under three minutes. */
const LONG = [
  "client/examples",
  "client/terminal",
  "compatibility/breaks",
  "end-to-end/suspects",
  "end-to-end/twins",
  "every-operation/callers",
  "every-operation/garbage",
  "every-operation/limits",
  "fairness/replay-work",
  "games/berwick/random-matches",
  "games/walton/case",
  "games/walton/random-matches",
  "infra/aws/stack",
  "infra/local/cli",
  "infra/local/operations",
  "mail/clock-letters",
  "mail/receive",
  "mail/smtp-mailer",
  "mail/twins",
  "mail/unannounced",
  "matches/bots",
  "matches/clocks",
  "notices/addresses",
  "notices/outages",
  "notices/preferences",
  "notices/twins",
  "players/rate-limits",
  "privacy/erasure",
  "privacy/invitations",
  "storage/cost",
  "storage/fixtures",
  "tournaments/deadlines",
  "tournaments/desk",
  "tournaments/events",
  "tournaments/faults",
  "tournaments/results",
  "tournaments/twins",
].map((name) => `test/${name}.test.ts`);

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
        exclude: [...LONG, ...["browser", "faults", "install", "benchmarks"].flatMap(folder)],
      }),
      suite("long", { include: LONG, testTimeout: 600_000 }),
      suite("browser", { include: folder("browser"), testTimeout: 300_000, expect: { poll: { timeout: 30_000 } } }),
      suite("faults", { include: folder("faults"), testTimeout: 900_000 }),
      suite("install", { include: folder("install"), testTimeout: 600_000, hookTimeout: 1_200_000 }),
    ],
  },
});
