import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, validate } from "graphql";
import { expect, it } from "vitest";
import { schema } from "../functions/api/graphql/schema.ts";
import { generatedFiles } from "../scripts/generated-files.ts";

const read = (path) => ({ path, text: readFileSync(path, "utf8") });
const pagesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .map((name) => read(`${folder}/${name}`));

const manual = [read("README.md"), ...pagesIn("docs")];
const pages = [...manual, ...pagesIn("docs/reference"), read("CHANGELOG.md")];
const everything = pages.map(({ text }) => text).join("\n");

/** As `wc -w` counts them. */
const wordsIn = (text) => text.match(/\S+/g).length;
/** Without the `|` between a table's cells and the rule under its headings, which `wc -w` takes for words. */
const withoutTableMarks = (text) => text.replace(/^\|[-|: ]+\|$/gm, "").replace(/(?<!\S)\|(?!\S)/g, "");

it("keeps README.md and docs/*.md under 20,000 words, not counting table marks or docs/reference/", () => {
  expect(wordsIn(withoutTableMarks(manual.map(({ text }) => text).join("\n")))).toBeLessThan(20_000);
});

it("has only generated pages in the reference", async () => {
  const generated = Object.keys(await generatedFiles()).filter((path) => path.startsWith("docs/reference/"));
  expect(readdirSync("docs/reference").map((name) => `docs/reference/${name}`)).toEqual(generated.toSorted());
});

it("shows only GraphQL that the schema accepts", () => {
  const examples = [...everything.matchAll(/```graphql\n([^`]+)```/g)];
  expect(examples).not.toEqual([]);
  expect(examples.flatMap(([, query]) => validate(schema, parse(query)))).toEqual([]);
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
