import { readFile } from "node:fs/promises";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, it } from "vitest";
import { operationFields } from "../../../functions/api/graphql/schema.ts";
import { generatedFiles } from "../../../scripts/generated-files.ts";
import { http } from "../../support/apis.ts";
import { expectDocumented } from "../../support/openapi.ts";
import { sharedServer } from "../../support/server.ts";

const server = sharedServer();

it("serves a valid OpenAPI 3.1 document with a route for every GraphQL operation", async () => {
  const { body } = await http(`${server.url()}/openapi.json`);
  const validator = new Validator();
  expect([await validator.validate(body), validator.version]).toEqual([{ valid: true }, "3.1"]);
  expect(body.servers).toEqual([{ url: server.url() }]);
  const routed = Object.values(body.paths)
    .flatMap(Object.values)
    .map(({ operationId }) => operationId);
  expect(routed.toSorted()).toEqual(Object.keys(operationFields).toSorted());
});

it("has its generated files up to date: if not, run `npm run generate`", async () => {
  for (const [path, text] of Object.entries(await generatedFiles()))
    expect(await readFile(path, "utf8"), path).toBe(text);
});

it("would notice an answer that strays from the document", async () => {
  const { answer } = await (await server.signIn()).attempt("me");
  for (const strayed of [
    { status: 201 },
    { body: { ...answer.body, id: 3 } },
    { body: { ...answer.body, token: "x" } },
  ]) {
    expect(() => expectDocumented("GET", "/v1/me", { ...answer, ...strayed })).toThrow();
  }
});
