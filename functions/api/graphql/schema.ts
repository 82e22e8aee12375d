import {
  assertScalarType,
  assertUnionType,
  buildASTSchema,
  GraphQLError,
  type GraphQLField,
  type GraphQLResolveInfo,
  valueFromASTUntyped,
  visit,
} from "graphql";
import { YAML_LIMITS } from "../../games/core/yaml-limits.ts";
import type { Call } from "../operations/call.ts";
import { viewTypeName } from "../operations/games.ts";
import type { OperationName } from "../operations/operation.ts";
import { runOperation, withoutNulls } from "../operations/run-operation.ts";
import { syntaxTree } from "./syntax-tree.precomputed.ts";

/** The one definition of the API, from which REST takes its types too. A test validates it, to spare each cold start. */
export const schema = buildASTSchema(syntaxTree, { assumeValid: true });

export const operationFields: Record<string, GraphQLField<unknown, Call>> = {
  ...schema.getQueryType()?.getFields(),
  ...schema.getMutationType()?.getFields(),
};

for (const [name, operation] of Object.entries(operationFields)) {
  operation.resolve = (_, args, call, info) =>
    runOperation(name as OperationName, args, { ...call, maySelect: (field) => mentions(info, field) });
}

for (const field of Object.values<GraphQLField<unknown, Call>>(schema.getSubscriptionType()?.getFields() ?? {})) {
  field.resolve = (value) => value;
  field.subscribe = async (_, given, call, info) => {
    const [name, args] = [field.name, Object(withoutNulls(given))];
    const values = await call.subscribe({ name, args, maySelect: (selected) => mentions(info, selected) });
    return (async function* () {
      yield* values;
    })();
  };
}

assertUnionType(schema.getType("View")).resolveType = viewTypeName;
assertUnionType(schema.getType("EventData")).resolveType = ({ type }) => type;

const boardFile = assertScalarType(schema.getType("BoardFile"));
boardFile.parseValue = boardFileText;
boardFile.parseLiteral = (node, variables) => boardFileText(valueFromASTUntyped(node, variables));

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

function boardFileText(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object") throw new GraphQLError("A board is the text of its file, or the object in it.");
  // Indentation grows with depth, so a small object that is deep enough would make a huge text.
  if (isDeeperThan(YAML_LIMITS.depth, value))
    throw new GraphQLError(`A board may be nested at most ${YAML_LIMITS.depth} deep.`);
  return JSON.stringify(value, null, 1);
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((each) => isDeeperThan(depth - 1, each));
}
