import { buildSchema, GraphQLError, type GraphQLSchema, isScalarType, valueFromASTUntyped } from "graphql";
import { YAML_LIMITS } from "../games/yaml-limits.ts";

/** The whole schema or a part of it, able to read its scalars. A test validates it, so that no cold start has to. */
export function schemaFrom(text: string): GraphQLSchema {
  const schema = buildSchema(text, { assumeValid: true, noLocation: true });
  const boardFile = schema.getType("BoardFile");
  if (isScalarType(boardFile)) {
    boardFile.parseValue = fileText;
    boardFile.parseLiteral = (node, variables) => fileText(valueFromASTUntyped(node, variables));
  }
  return schema;
}

function fileText(value: unknown): string {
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
