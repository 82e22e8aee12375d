import { parse, print, specifiedRules, validate, visit } from "graphql";
import { expect, it } from "vitest";
import { operationFields, schema } from "../../../functions/api/graphql/schema.ts";
import { sharedEnums } from "../../../functions/api/graphql/shared-enums.ts";
import { GAMES } from "../../../functions/games/index.ts";
import document from "../../../schema/openapi.json";
import { http } from "../../support/apis.ts";
import { everyField } from "../../support/every-field.ts";
import { sharedServer } from "../../support/server.ts";

const server = sharedServer();
const whole = (name) => `${name}(id: $id) ${everyField(operationFields[name].type, "")}`;
const QUERY = `query ($id: ID!) { ${whole("match")} ${whole("matchEvents")} }`;

it.each(GAMES)(
  "selects every field of every game's view and events in one query, and answers for $name",
  async (game) => {
    for (const member of ["View", "EventData"].flatMap((union) => schema.getType(union).getTypes()))
      expect(QUERY).toContain(`... on ${member} `);
    expect(validate(schema, parse(QUERY), specifiedRules)).toEqual([]);

    const { id, players } = await server.startMatch({ game: game.name });
    const [player] = players;
    await player.play();
    const ask = async (query) =>
      (
        await http(`${server.url()}/graphql`, {
          method: "POST",
          token: player.token,
          body: { query, variables: { id } },
        })
      ).body;
    expect(await ask(QUERY)).toEqual({
      data: { match: await player.see(), matchEvents: await player.call("matchEvents", { id }) },
    });

    // Apollo and urql add __typename to every selection.
    const typename = { kind: "Field", name: { kind: "Name", value: "__typename" } };
    const named = visit(parse(QUERY), {
      SelectionSet: { leave: (node) => ({ ...node, selections: [...node.selections, typename] }) },
    });
    const { data, errors } = await ask(print(named));
    expect(errors).toBeUndefined();
    for (const event of data.matchEvents.items) expect(event.data.__typename).toBe(event.data.type);
  },
);

it("takes every field of a full page of a replay, for all games at once", async () => {
  const query = `{ matchReplay(id: "x", limit: 100) ${everyField(operationFields.matchReplay.type, "")} }`;
  const { body } = await http(`${server.url()}/graphql`, { method: "POST", body: { query } });
  expect(body.errors).toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
});

it("shares an enum between games in GraphQL, and keeps each game's own in OpenAPI", () => {
  expect(schema.getType("PromptKind").getValue("INVESTIGATE").description).toMatch(/^Berwick: .+ Suspects: .+/);
  const { Prompt, WaltonView, EventData } = document.components.schemas;
  expect(Prompt.properties.kind.$ref).toBe("#/components/schemas/PromptKind");
  expect(WaltonView.properties.phase.$ref).toBe("#/components/schemas/WaltonPhase");
  expect(EventData.discriminator.propertyName).toBe("type");
  expect(Object.values(EventData.discriminator.mapping)).toEqual(EventData.oneOf.map(({ $ref }) => $ref));
});

it("tells the author of a game that lists no prompts what to add", () => {
  expect(() => sharedEnums([{ name: "shells", schema: "extend enum Game { shells }" }])).toThrow(
    "needs an enum ShellsPromptKind",
  );
});
