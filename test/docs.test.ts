import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, validate } from "graphql";
import { expect, it } from "vitest";
import { ACCESS_LIMITS } from "../functions/access/limits.ts";
import { schema } from "../functions/graphql/schema.ts";
import { LIMITS } from "../functions/limits.ts";
import { FATES } from "../functions/mail/receive.ts";
import { REPLY_LIMITS } from "../functions/mail/replies/limits.ts";
import { NOTICE_LIMITS } from "../functions/notices/limits.ts";
import { PLAYER_LIMITS } from "../functions/players/limits.ts";
import { PRIVACY_LIMITS } from "../functions/privacy/limits.ts";
import { PROBLEMS } from "../functions/problem.ts";
import { ROUTES } from "../functions/rest/routes/index.ts";
import { TOURNAMENT_LIMITS } from "../functions/tournaments/limits.ts";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
].map((path) => ({
  path,
  text: readFileSync(path, "utf8").replace(/ +/g, " "),
}));
const everything = pages.map(({ text }) => text).join("\n");

const rowsOf = (limits) =>
  Object.entries(limits).map(([name, value]) => `| \`${name}\` | ${value.toLocaleString("en")} |`);

it("gives every limit, error and operation as the code has it", () => {
  const rows = [
    ...rowsOf(LIMITS),
    ...Object.entries(PROBLEMS).map(([code, { status }]) => `| \`${code}\` | ${status} |`),
    ...Object.entries(ROUTES).map(([name, { method, path }]) => `| \`${method} ${path}\` | \`${name}\` |`),
  ];
  expect(rows.filter((row) => !everything.includes(row))).toEqual([]);
});

it.each([
  ["docs/access.md", [PLAYER_LIMITS, ACCESS_LIMITS, PRIVACY_LIMITS].flatMap(rowsOf)],
  ["docs/mail.md", [...rowsOf(REPLY_LIMITS), ...Object.keys(FATES).map((fate) => `| \`${fate}\` |`)]],
  ["docs/notifications.md", rowsOf(NOTICE_LIMITS)],
  ["docs/tournaments.md", rowsOf(TOURNAMENT_LIMITS)],
])("has the tables of %s as the code has them", (path, rows) => {
  const { text } = pages.find((page) => page.path === path);
  expect(rows.filter((row) => !text.includes(row))).toEqual([]);
});

it("shows only GraphQL that the schema accepts", () => {
  const examples = [...everything.matchAll(/```graphql\n([^`]+)```/g)];
  expect(examples).not.toEqual([]);
  expect(examples.flatMap(([, query]) => validate(schema, parse(query)))).toEqual([]);
});

it("lists every command on the server's page", () => {
  const commandsIn = (path, pattern) => [...readFileSync(path, "utf8").matchAll(pattern)].map(([, name]) => name);
  const commands = commandsIn("infra/local/cli.ts", /^poisonpen (\w[\w-]*)/gm);
  expect(commands).toContain("serve");
  expect(commandsIn("docs/serve.md", /^\| `poisonpen ([\w-]+)/gm)).toEqual(commands);
});

it("links only to headings that exist", () => {
  const anchorOf = (title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const headings = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/^#+ (.+)/gm)].map(([, title]) => `${path}#${anchorOf(title)}`),
  );
  const targets = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!http)([^)#]*)(#[^)]+)/g)].map(
      ([, link, anchor]) => (link ? join(dirname(path), link) : path) + anchor,
    ),
  );
  expect(targets).not.toEqual([]);
  expect(targets.filter((target) => !headings.includes(target))).toEqual([]);
});

it("links only to files that exist", () => {
  const targets = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!http)([^)#]+)/g)].map(([, link]) => join(dirname(path), link)),
  );
  expect(targets).not.toEqual([]);
  expect(targets.filter((target) => !existsSync(target))).toEqual([]);
});
