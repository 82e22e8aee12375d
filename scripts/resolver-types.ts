import { codegen } from "@graphql-codegen/core";
import * as typescript from "@graphql-codegen/typescript";
import * as resolvers from "@graphql-codegen/typescript-resolvers";
import { type GraphQLSchema, parse, printSchema } from "graphql";
import { withOwnEnums } from "./own-enums.ts";

const HEADER = "// Written by `npm run generate` from schema/*.graphql. Do not edit.\n";
/** An event's `type` is its type's name, which lets a `switch` narrow the union. SDL has no way to say so. */
const EVENT_TYPE_FIELD = /(export type (\w+Event) = \{\n {2}type: )Scalars\['String'\]\['output'\]/g;

export async function resolverTypes(schema: GraphQLSchema): Promise<string> {
  const source = await codegen({
    filename: "generated.ts",
    schema: parse(printSchema(withOwnEnums(schema))),
    documents: [],
    plugins: [{ typescript: {} }, { resolvers: {} }],
    pluginMap: { typescript, resolvers },
    config: {
      useTypeImports: true,
      enumsAsTypes: true,
      skipTypename: true,
      disableDescriptions: true,
      avoidOptionals: { field: true },
      makeResolverTypeCallable: true,
      inputMaybeValue: "T",
      scalars: { DateTime: "string", BoardFile: "string", Recorded: "object" },
      contextType: "./call.ts#Call",
      customResolverFn: "(args: TArgs, call: TContext) => TResult | Promise<TResult>",
      // Operations know no game by name. functions/api/operations/games.ts holds each game's types to the schema.
      mappers: { Game: "string", PromptKind: "string", View: "{ game: string }", EventData: "{ type: string }" },
    },
  });
  return HEADER + source.replace(EVENT_TYPE_FIELD, "$1'$2'");
}
