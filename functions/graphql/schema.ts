import { assertUnionType, type GraphQLField, type GraphQLResolveInfo, visit } from "graphql";
import { schemaFrom } from "./build.ts";
import type { Call } from "./call.ts";
import { viewTypeName } from "./games.ts";
import { isOperation, resolve } from "./resolvers/index.ts";
import { typeDefs } from "./type-defs.ts";

/** The one definition of the API. REST takes its arguments, answers and documentation from it too. */
export const schema = schemaFrom(typeDefs);

export const operations: Record<string, GraphQLField<unknown, Call>> = {
  ...schema.getQueryType()?.getFields(),
  ...schema.getMutationType()?.getFields(),
};

for (const [name, field] of Object.entries(operations)) {
  if (!isOperation(name)) continue;
  field.resolve = (_, args, call, info) =>
    resolve(name, args, { ...call, mayWant: (wanted) => mentions(info, wanted) });
}

function mentions({ fieldNodes, fragments }: GraphQLResolveInfo, field: string): boolean {
  let found = false;
  for (const node of [...fieldNodes, ...Object.values(fragments)]) {
    visit(node, {
      Field({ name }) {
        found ||= name.value === field;
      },
    });
  }
  return found;
}

assertUnionType(schema.getType("View")).resolveType = viewTypeName;
