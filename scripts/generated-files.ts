import { buildSchema } from "graphql";
import * as z from "zod";
import { NEWEST_GAMES } from "../functions/games/index.ts";
import { typeDefs } from "../functions/graphql/type-defs.ts";
import { openApiDocument } from "./openapi.ts";
import { referencePages } from "./reference.ts";
import { resolverTypes } from "./resolver-types.ts";
import { restInputs } from "./rest-inputs.ts";

/** The text of each file that is derived from another, by its path. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const schema = buildSchema(typeDefs);
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  const openApi = json(openApiDocument(schema));
  const boxSchemas: Record<string, string> = Object.fromEntries(
    NEWEST_GAMES.flatMap(({ name, box: { option, shape } }) =>
      option && shape ? [[`schema/${name}-${option}.schema.json`, json(z.toJSONSchema(shape, { io: "input" }))]] : [],
    ),
  );
  return {
    "functions/graphql/generated.ts": await resolverTypes(schema),
    "functions/rest/generated.ts": restInputs(schema),
    "schema/openapi.json": openApi,
    ...boxSchemas,
    ...referencePages(schema, JSON.parse(openApi), JSON.parse(boxSchemas["schema/suspects-pack.schema.json"] ?? "{}")),
  };
}
