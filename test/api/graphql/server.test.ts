import { buildSchema, getIntrospectionQuery, validateSchema } from "graphql";
import { auditServer } from "graphql-http";
import { expect, it } from "vitest";
import { schema } from "../../../functions/api/graphql/schema.ts";
import { typeDefs } from "../../../functions/api/graphql/type-defs.ts";
import { LIMITS } from "../../../functions/lib/limits.ts";
import { range } from "../../../functions/lib/lists.ts";
import { http } from "../../support/apis.ts";
import { sharedServer } from "../../support/server.ts";

const server = sharedServer();
const ask = (query, token = undefined) => http(`${server.url()}/graphql`, { method: "POST", body: { query }, token });

it("passes the graphql-http audit, its optional parts included", async () => {
  const results = await auditServer({ url: `${server.url()}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});

it("has a valid schema, with every type, field, argument and value described", () => {
  expect(validateSchema(buildSchema(typeDefs))).toEqual([]);
  const parts = Object.values(schema.getTypeMap())
    .filter(({ astNode }) => astNode)
    .flatMap((type) => [type, ...Object.values(type.getFields?.() ?? {}), ...(type.getValues?.() ?? [])])
    .flatMap((part) => [part, ...(part.args ?? [])]);
  expect(parts.filter(({ description }) => !description).map(({ name }) => name)).toEqual([]);
});

it("answers introspection, within the limits", async () => {
  const { body } = await ask(getIntrospectionQuery({ oneOf: true }));
  expect(body.data.__schema.types).toContainEqual(expect.objectContaining({ name: "MoveInput", isOneOf: true }));
});

const BOARD = "view { ... on BerwickView { board { weapons { id name type room signs } paths { id rooms } } } }";

it.each([
  [
    "aliases",
    `{ ${range(LIMITS.queryAliases + 1)
      .map((each) => `a${each}: me { id }`)
      .join(" ")} }`,
  ],
  ["Bracket", `{ match(id: ${"[".repeat(4900)}) }`],
  ["Token", `{ ${"__typename ".repeat(LIMITS.queryTokens)} }`],
  [
    "depth",
    `{ __type(name: "Match") { ${"ofType { ".repeat(LIMITS.queryDepth)} name ${"} ".repeat(LIMITS.queryDepth)} } }`,
  ],
  [
    "Cost",
    `{ matches { items { ...Many } } } fragment Many on Match { ${"...Board ".repeat(400)} } fragment Board on Match { ${BOARD} }`,
  ],
])("refuses a query over its %s limit before running it", async (limit, query) => {
  const headers = { Accept: "application/graphql-response+json" };
  const { status, body } = await http(`${server.url()}/graphql`, { method: "POST", body: { query }, headers });
  expect([status, body.data]).toEqual([400, undefined]);
  expect(body.errors).toMatchObject([
    { message: expect.stringMatching(new RegExp(`${limit} limit`, "i")), extensions: { code: "QUERY_TOO_COMPLEX" } },
  ]);
});

it("says where a syntax error or an unknown field is", async () => {
  expect((await ask("{ me {")).body.errors).toMatchObject([
    { locations: [{ line: 1 }], extensions: { code: "GRAPHQL_PARSE_FAILED" } },
  ]);
  expect((await ask("{ me { nam } }")).body.errors[0].message).toContain('Did you mean "name"');
});

it("makes no change on a GET", async () => {
  const { token, call } = await server.signIn();
  expect((await http(`${server.url()}/graphql?query=mutation{signOut}`, { token })).status).toBe(405);
  await call("me");
});

it("hides the cause of its own failures from the caller", async () => {
  const { token } = await server.signIn();
  const stop = server.intercept(() => Promise.reject(new Error("table arn and such")));
  const { body } = await ask("{ me { id } }", token);
  stop();
  expect(body.errors).toMatchObject([{ extensions: { code: "INTERNAL" }, path: ["me"] }]);
  expect(JSON.stringify(body)).not.toContain("arn");
});

it.each(["/graphql", "/v1/matches"])("lets any origin call %s with a token", async (path) => {
  const headers = {
    Origin: "https://client.example",
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "authorization,idempotency-key",
  };
  expect((await http(server.url() + path, { method: "OPTIONS", headers })).headers).toMatchObject({
    "access-control-allow-origin": "*",
    "access-control-allow-headers": "authorization,idempotency-key",
  });
  const answer = await http(server.url() + path, {
    method: "POST",
    headers: { Origin: "https://client.example" },
    body: {},
  });
  expect(answer.headers).toMatchObject({ "access-control-allow-origin": "*", "cache-control": "no-store" });
});

it("serves GraphiQL in the sandbox, with no script from elsewhere", async () => {
  const { body } = await http(`${server.url()}/graphql`, { headers: { Accept: "text/html" } });
  expect(body.includes("renderYogaGraphiQL")).toBe(true);
  expect(/<script[^>]+src="http/.test(body)).toBe(false);
});
