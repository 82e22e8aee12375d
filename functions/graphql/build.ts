import { buildSchema, GraphQLError, type GraphQLSchema, isScalarType, valueFromASTUntyped } from "graphql";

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
  if (typeof value === "object") return JSON.stringify(value, null, 1);
  throw new GraphQLError("A board is the text of its file, or the object in it.");
}
