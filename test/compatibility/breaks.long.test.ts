import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import document from "../../schema/openapi.json";
import { graphqlBreaks } from "../../scripts/compatibility/graphql.ts";
import { openApiBreaks } from "../../scripts/compatibility/openapi.ts";
import { temporaryFolder } from "../support/folders.ts";

describe("the OpenAPI document", () => {
  function breaksAfter(change) {
    const changed = structuredClone(document);
    const { paths, webhooks, components } = changed;
    const { get: list, post: create } = paths["/v1/matches"];
    const parameter = (name) => list.parameters.find((each) => each.name === name);
    const body = create.requestBody.content["application/json"].schema;
    const move = paths["/v1/matches/{id}/moves"].post;
    change({ ...components.schemas, paths, webhooks, list, create, move, parameter, body });
    return openApiBreaks(document, changed);
  }
  const set = Object.assign;
  const text = { type: "string" };

  it.each([
    ["GET /v1/me was removed", ({ paths }) => delete paths["/v1/me"].get],
    ["is no longer called matches", ({ list }) => set(list, { operationId: "myMatches" })],
    ["GET /v1/matches needs a token or scope", ({ list }) => list.security[0].token.push("play")],
    ["POST /v1/sign-in needs a token", ({ paths }) => set(paths["/v1/sign-in"].post, { security: [{ token: [] }] })],
    ["query.waiting was removed", ({ parameter }) => set(parameter("waiting"), { name: "wanted" })],
    ["query.after is now required", ({ parameter }) => set(parameter("after"), { required: true })],
    ["query.limit has changed its default", ({ parameter }) => set(parameter("limit").schema, { default: 1 })],
    ["query.limit has changed its maximum", ({ parameter }) => set(parameter("limit").schema, { maximum: 5 })],
    ["query.after now takes only certain", ({ parameter }) => set(parameter("after").schema, { enum: ["a"] })],
    ["body is now required", ({ move }) => set(move.requestBody, { required: true })],
    ["body is no longer application/json", ({ move }) => set(move.requestBody, { content: { "text/plain": {} } })],
    ["body.clock is now required", ({ body }) => body.required.push("clock")],
    ["body.clock was removed", ({ body }) => delete body.properties.clock],
    ["no longer answers 201", ({ create }) => set(create, { responses: { 200: create.responses[201] } })],
    ["board can no longer be object", ({ MatchOptionsInput }) => set(MatchOptionsInput.properties.board, text)],
    ["BotStrength has lost the value WEAK", ({ BotStrength }) => BotStrength.enum.shift()],
    ["Prompt.example was removed", ({ Prompt }) => delete Prompt.properties.example],
    ["Prompt.id may now be left out", ({ Prompt }) => Prompt.required.shift()],
    ["Prompt.id may now be null", ({ Prompt }) => set(Prompt.properties, { id: { anyOf: [text, { type: "null" }] } })],
    ["Seat.seat may now be number", ({ Seat }) => set(Seat.properties.seat, { type: "number" })],
    ["Outcome.winners[] may now be string", ({ Outcome }) => set(Outcome.properties.winners, { items: text })],
    ["Event.at has changed its format", ({ Event }) => delete Event.properties.at.format],
    ["WaltonCard.value was removed", ({ WaltonCard }) => delete WaltonCard.properties.value],
    ["view can no longer be SuspectsView", ({ View }) => View.oneOf.pop()],
    ["WaltonView.game has changed its const", ({ WaltonView }) => set(WaltonView.properties.game, { const: "w" })],
    ["Problem.code was removed", ({ Problem }) => delete Problem.properties.code],
    ["MatchWebhook.data was removed", ({ MatchWebhook }) => delete MatchWebhook.properties.data],
    ["POST PingWebhook was removed", ({ webhooks }) => delete webhooks.PingWebhook],
  ])("is broken when %s", (said, change) => {
    expect(breaksAfter(change)).toContainEqual(expect.stringContaining(said));
  });

  it.each([
    ["no change", () => {}],
    ["a new route", ({ paths, list }) => set(paths, { "/v1/more": { get: list } })],
    ["a new optional parameter", ({ list }) => list.parameters.push({ name: "game", in: "query", schema: text })],
    ["a new optional field", ({ body }) => set(body.properties, { title: text })],
    ["a field that is no longer required", ({ body }) => body.required.pop()],
    ["a wider input", ({ parameter }) => set(parameter("limit").schema, { type: "number" })],
    ["a new field in an answer", ({ Match }) => set(Match.properties, { title: text }) && Match.required.push("title")],
    ["an answer that is never null", ({ Seat }) => set(Seat.properties, { bank: text })],
    ["a new game", ({ Game, View }) => Game.enum.push("go") && View.oneOf.push({ type: "object" })],
    ["a token that is no longer needed", ({ list }) => set(list, { security: [] })],
    ["new words", ({ Match }) => set(Match, { description: "A match." })],
  ])("is not broken by %s", (_, change) => {
    expect(breaksAfter(change)).toEqual([]);
  });
});

describe("the GraphQL schema", () => {
  const released = `
    type Query { match(id: ID!, limit: Int = 20, terms: Terms): Match }
    type Match { id: ID!, status: Status, seats: [Int!]! }
    input Terms { rated: Boolean = false, board: String }
    input Move { text: String, pass: Boolean }
    enum Status { ACTIVE FINISHED }`;

  it.each([
    [", status: Status", "", "Match.status was removed"],
    ["Match { id: ID!", "Match { id: ID", "Match.id changed type"],
    ["limit: Int = 20", "limit: Int = 20, seat: Int!", "required arg seat"],
    ["= 20", "= 5", "changed defaultValue"],
    ["= false", "= true", "Terms.rated has changed its default"],
    ["board: String", "board: String!", "Terms.board changed type"],
    ["input Move", "input Move @oneOf", "Move now takes only one field"],
    ["ACTIVE ", "", "ACTIVE was removed"],
  ])("is broken when '%s' becomes '%s'", (from, to, said) => {
    expect(graphqlBreaks(released, released.replace(from, to))).toEqual([expect.stringContaining(said)]);
  });

  it.each([
    ["status: Status", "status: Status!, title: String"],
    ["match(id: ID!", "match(seat: Int, id: ID"],
    ["ACTIVE", "ACTIVE PAUSED"],
  ])("is not broken when '%s' becomes '%s'", (from, to) => {
    expect(graphqlBreaks(released, released.replace(from, to))).toEqual([]);
  });

  it.each([
    ["String!", "Wide!", 0],
    ["Narrow!", "Wide!", 0],
    ["Wide!", "Narrow!", 1],
    ["Narrow!", "Wide", 1],
    ["Narrow!", "[Wide!]!", 1],
    ["Int!", "Wide!", 1],
  ])("finds that an answer of %s, now %s, breaks %i", (was, now, breaks) => {
    const schema = (type) => `type Query { kind: ${type}, n: Int, s: String }  enum Narrow { A }  enum Wide { A B }`;
    expect(graphqlBreaks(schema(was), schema(now))).toHaveLength(breaks);
  });
});

it("passes on a fresh baseline, and fails on one that promised more", async () => {
  const baseline = await temporaryFolder();
  const check = (...flags) =>
    promisify(execFile)(process.execPath, ["scripts/run.js", "scripts/check-api.ts", "--baseline", baseline, ...flags]);
  const edit = async (name, from, to) =>
    writeFile(join(baseline, name), (await readFile(join(baseline, name), "utf8")).replace(from, to));

  await check("--release");
  expect((await check()).stdout).toContain("Nothing would break");

  await edit("schema.graphql", "type Match {", "type Match { colour: String");
  await edit("openapi.json", '"/v1/lobby"', '"/v1/foyer"');
  await expect(check()).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining("GraphQL: Match.colour was removed.\nREST: GET /v1/foyer was removed."),
  });
});
