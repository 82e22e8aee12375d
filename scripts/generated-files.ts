import { buildSchema } from "graphql";
import * as z from "zod";
import { boardShape } from "../functions/games/berwick/board-file.ts";
import { packShape } from "../functions/games/suspects/index.ts";
import { typeDefs } from "../functions/graphql/type-defs.ts";
import { openApiDocument } from "./openapi.ts";
import { resolverTypes } from "./resolver-types.ts";
import { restInputs } from "./rest-inputs.ts";

/** The text of each file that is derived from another, by its path. */
export async function generatedFiles(): Promise<Record<string, string>> {
  const schema = buildSchema(typeDefs);
  const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  return {
    "functions/graphql/generated.ts": await resolverTypes(schema),
    "functions/rest/generated.ts": restInputs(schema),
    "schema/openapi.json": json(openApiDocument(schema)),
    "schema/suspects-pack.schema.json": json(z.toJSONSchema(packShape, { io: "input" })),
    "schema/berwick-board.schema.json": json(z.toJSONSchema(boardShape, { io: "input" })),
  };
}
