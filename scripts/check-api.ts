// Fails if the API would break a client of the released one. With --release, records the present API as released.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSchema, parse, print, printSchema, visit } from "graphql";
import { typeDefs } from "../functions/api/graphql/type-defs.ts";
import { graphqlBreaks } from "./compatibility/graphql.ts";
import { openApiBreaks } from "./compatibility/openapi.ts";
import { openApiDocument } from "./openapi.ts";

const { release, baseline } = parseArgs({
  options: { release: { type: "boolean" }, baseline: { type: "string", default: "test/fixtures/released-api" } },
}).values;
const files = { graphql: join(baseline, "schema.graphql"), openApi: join(baseline, "openapi.json") };

// Descriptions bind nobody, and would be most of the baseline.
const schema = buildSchema(typeDefs);
const graphql = print(
  visit(parse(printSchema(schema)), { StringValue: (_, key) => (key === "description" ? null : undefined) }),
);
const openApi = JSON.stringify(
  openApiDocument(schema),
  (key, value) => (key === "description" && typeof value === "string" ? undefined : value),
  1,
);

if (release) {
  await mkdir(baseline, { recursive: true });
  await writeFile(files.graphql, `${graphql}\n`);
  await writeFile(files.openApi, `${openApi}\n`);
  console.log(`${baseline} now holds the present API.`);
} else {
  const breaks = [
    ...graphqlBreaks(await readFile(files.graphql, "utf8"), graphql).map((each) => `GraphQL: ${each}`),
    ...openApiBreaks(JSON.parse(await readFile(files.openApi, "utf8")), JSON.parse(openApi)).map(
      (each) => `REST: ${each}`,
    ),
  ];
  if (breaks.length === 0) console.log("Nothing would break a client of the released API.");
  else {
    console.error(`${breaks.join("\n")}\n\nThese would break existing clients. If that is meant: npm run release:api`);
    process.exitCode = 1;
  }
}
