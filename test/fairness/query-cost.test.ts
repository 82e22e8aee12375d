import { expect, it } from "vitest";
import { operationFields } from "../../functions/api/graphql/schema.ts";
import { OPERATIONS } from "../../functions/api/operations/index.ts";
import { GAMES } from "../../functions/games/index.ts";
import { range } from "../../functions/lib/lists.ts";
import { http } from "../support/apis.ts";
import { everyField } from "../support/every-field.ts";
import { sharedServer } from "../support/server.ts";

const server = sharedServer();

/** With no token, a query that is let through gets as far as `UNAUTHENTICATED`. */
async function codeOf(query, variables = {}) {
  const { body } = await http(`${server.url()}/graphql`, { method: "POST", body: { query, variables } });
  return body.errors?.[0].extensions.code;
}

const times = (count, text) =>
  range(count)
    .map((each) => text.replaceAll("#", each))
    .join(" ");
const PLAY = "items { view { __typename } prompt { choices { kind } } }";
const BOARD = 'createMatch(game: berwick, options: { board: "{}" }) { id }';

it.each([
  ["reviews", "query", 'matchReview(id: "x") { seats { seat } }', 3, 5],
  ["replays", "query", 'matchReplay(id: "x", limit: 1) { next }', 3, 5],
  [
    "full pages of a replay's views",
    "query",
    'matchReplay(id: "x", limit: 100) { items { view { __typename } } }',
    1,
    2,
  ],
  ["exports", "query", 'matchExport(id: "x") { id }', 3, 5],
  ["notebooks", "query", 'matchNotebook(id: "x") { round }', 10, 15],
  ["full pages of prompts and views", "query", `matches(limit: 100) { ${PLAY} }`, 2, 4],
  ["matches on a board of their own", "mutation", BOARD, 1, 2],
  ["uploads", "mutation", 'uploadPack(text: "") { id }', 1, 2],
  ["rosters", "mutation", 'importRoster(id: "x", roster: "") { added }', 1, 2],
])("counts the work of %s", async (_, kind, field, few, many) => {
  expect(await codeOf(`${kind} { ${times(few, `a#: ${field}`)} }`)).toBe("UNAUTHENTICATED");
  expect(await codeOf(`${kind} { ${times(many, `a#: ${field}`)} }`)).toBe("QUERY_TOO_COMPLEX");
});

it.each([
  ["a list", (count) => times(count, "a#: moves { text }")],
  ["a field in a list", (count) => `moves { ${times(count, "a#: __typename")} }`],
  ["a list, in fragments", (count) => times(count, "... on MatchExport { a#: moves { text } }")],
])("counts each copy of %s as another export", async (_, copies) => {
  expect(await codeOf(`{ matchExport(id: "x") { ${copies(4)} } }`)).toBe("UNAUTHENTICATED");
  expect(await codeOf(`{ matchExport(id: "x") { ${copies(5)} } }`)).toBe("QUERY_TOO_COMPLEX");
});

it("takes a second name for a field that is in no list, even in the dearest operation", async () => {
  expect(await codeOf('mutation { uploadPack(text: "") { id pack: id } }')).toBe("UNAUTHENTICATED");
});

it("stops at the third error in the variables", async () => {
  const query = "mutation ($o: MatchOptionsInput) { createMatch(game: berwick, options: $o) { id } }";
  const variables = { o: Object.fromEntries(range(100).map((each) => [`k${each}`, 1])) };
  const { status, body } = await http(`${server.url()}/graphql`, { method: "POST", body: { query, variables } });
  expect([status, body.data]).toEqual([400, undefined]);
  expect(body.errors).toMatchObject(
    ['"k0" is not', '"k1" is not', '"k2" is not', "Too many errors"].map((words) => ({
      message: expect.stringContaining(words),
      extensions: { code: "INVALID_INPUT" },
    })),
  );
});

it("refuses a batch of queries, which would each have a limit of their own", async () => {
  const batch = [{ query: "{ me { id } }" }, { query: "{ me { id } }" }];
  const { status, body } = await http(`${server.url()}/graphql`, { method: "POST", body: batch });
  expect([status, body.errors[0].message]).toEqual([400, expect.stringContaining("Batching is not supported")]);
});

it("counts a page's size and a board when they come in variables or fragments", async () => {
  const pages = `query ($n: Int!) { ...All } fragment All on Query { ${times(5, `a#: matches(limit: $n) { ${PLAY} }`)} }`;
  expect([await codeOf(pages, { n: 10 }), await codeOf(pages, { n: 100 })]).toEqual([
    "UNAUTHENTICATED",
    "QUERY_TOO_COMPLEX",
  ]);
  const boards = `mutation ($o: MatchOptionsInput) { ${times(2, "a#: createMatch(game: berwick, options: $o) { id }")} }`;
  expect([await codeOf(boards, { o: {} }), await codeOf(boards, { o: { board: "{}" } })]).toEqual([
    "UNAUTHENTICATED",
    "QUERY_TOO_COMPLEX",
  ]);
});

it.each([
  ["one field many times", `{ ${times(1000, "__typename")} }`],
  ["one field with long arguments", `{ ${times(50, `match(id: "${"x".repeat(5000)}") { id }`)} }`],
  ["repeats in a fragment that is never used", `{ __typename } fragment F on Query { ${times(1000, "__typename")} }`],
  ["repeats within inline fragments", `{ ${times(90, "... {")} ${times(100, "__typename")} ${times(90, "}")} }`],
  ["many fragments at one place", `{ ${times(400, "...F#")} } ${times(400, "fragment F# on Query { __typename }")}`],
  [
    "fragments that double",
    `{ __schema { ...F0 } } ${range(40)
      .map((each) => `fragment F${each} on __Schema { ...F${each + 1} ...F${each + 1} }`)
      .join(" ")}`,
  ],
  ["aliases of __typename in long lists", `{ __schema { types { fields { ${times(1000, "a#: __typename")} } } } }`],
])("refuses %s before it is validated or run", async (_, query) => {
  expect(await codeOf(query)).toBe("QUERY_TOO_COMPLEX");
});

it("takes fragments that each ask for the same few fields, as client libraries write them", async () => {
  const fragments = times(40, "fragment F# on Match { __typename id seats { seat player { id } } }");
  expect(await codeOf(`{ match(id: "x") { ${times(40, "...F#")} } } ${fragments}`)).toBe("UNAUTHENTICATED");
});

it("takes every field of a full page of any list, in every game", async () => {
  const lists = Object.values(operationFields).filter(
    ({ name, args }) => OPERATIONS[name]?.scope !== "anyone" && args.some((each) => each.name === "limit"),
  );
  expect(lists.map(({ name }) => name)).toEqual(expect.arrayContaining(["matches", "matchReplay", "myData"]));
  for (const { name, args, type } of lists) {
    const given = args.filter((each) => `${each.type}` === "ID!").map((each) => `${each.name}: "x"`);
    if (args.some((each) => `${each.type}` === "Game!")) given.push("game: walton");
    for (const game of GAMES) {
      const query = `{ ${name}(limit: 100 ${given.join(" ")}) ${everyField(type, game.name)} }`;
      expect([name, await codeOf(query)]).toEqual([name, "UNAUTHENTICATED"]);
    }
  }
});

it("refuses a board object that is nested too deeply to write out", async () => {
  const board = JSON.parse(`${"[".repeat(100)}${"]".repeat(100)}`);
  const player = await server.signIn();
  expect(await player.problem("createMatch", { game: "berwick", options: { board } })).toMatchObject({
    detail: expect.stringContaining("nested at most 30 deep"),
  });
});
