import {
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  isInputObjectType,
  isSpecifiedScalarType,
  parse,
  print,
  printType,
  stripIgnoredCharacters,
  visit,
} from "graphql";
import { sure } from "../functions/games/lists.ts";

/** For each operation, the least schema that declares its arguments. */
export function restInputs(schema: GraphQLSchema): string {
  const fields = Object.values({ ...schema.getQueryType()?.getFields(), ...schema.getMutationType()?.getFields() });
  const inputs = Object.fromEntries(fields.map((field) => [field.name, inputsOf(field)]));
  return `// Written by \`npm run generate\`, from schema/.\nexport const INPUTS: Record<string, string> = ${JSON.stringify(inputs, null, 2)};\n`;
}

function inputsOf({ name, args }: GraphQLField<unknown, unknown>): string {
  const types = new Set<GraphQLNamedType>();
  function reach({ type }: { type: GraphQLInputType }): void {
    const named = getNamedType(type);
    if (types.has(named) || isSpecifiedScalarType(named)) return;
    types.add(named);
    if (isInputObjectType(named)) Object.values(named.getFields()).forEach(reach);
  }
  args.forEach(reach);

  const declared = args.length > 0 ? `(${args.map(({ astNode }) => print(sure(astNode))).join("\n")})` : "";
  const document = parse([`type Query { ${name}${declared}: Boolean }`, ...[...types].map(printType)].join("\n"));
  return stripIgnoredCharacters(
    print(visit(document, { StringValue: (_, key) => (key === "description" ? null : undefined) })),
  );
}
