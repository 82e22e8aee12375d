import { buildSchema } from "graphql";
import * as z from "zod";
import { sharedEnums } from "../functions/api/graphql/shared-enums.ts";
import { typeDefs } from "../functions/api/graphql/type-defs.ts";
import { NEWEST_GAMES } from "../functions/games/index.ts";
import { openApiDocument } from "./openapi.ts";
import { referencePages } from "./reference.ts";
import { resolverTypes } from "./resolver-types.ts";

const GAMES_NOTICE = "# Copied from the games' folders by `npm run generate`, so that schema/ is whole. Do not edit.\n";

/** The text of each file that is derived from another, by its path. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const schema = buildSchema(typeDefs);
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  const openApi = json(openApiDocument(schema));
  const boxSchemas: Record<string, string> = Object.fromEntries(
    NEWEST_GAMES.flatMap(({ name, box: { option, shape } }) =>
      option && shape ? [[`schema/${name}-${option}.schema.json`, json(z.toJSONSchema(shape(), { io: "input" }))]] : [],
    ),
  );
  return {
    "functions/api/operations/generated.ts": await resolverTypes(schema),
    "schema/openapi.json": openApi,
    "schema/games.graphql": [GAMES_NOTICE, ...NEWEST_GAMES.map((game) => game.schema), sharedEnums(NEWEST_GAMES)].join(
      "\n",
    ),
    ...boxSchemas,
    ...referencePages(schema, JSON.parse(openApi), JSON.parse(boxSchemas["schema/suspects-pack.schema.json"] ?? "{}")),
  };
}
