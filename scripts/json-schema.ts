import {
  type GraphQLArgument,
  type GraphQLInputField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
  isRequiredInputField,
  isUnionType,
} from "graphql";

export type JsonSchema = Record<string, unknown>;

const SCALARS: Record<string, JsonSchema> = {
  ID: { type: "string" },
  String: { type: "string" },
  Int: { type: "integer" },
  Float: { type: "number" },
  Boolean: { type: "boolean" },
  DateTime: { type: "string", format: "date-time" },
  BoardFile: { type: ["string", "object"] },
  Recorded: { type: "object" },
};

export function reference(name: string): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}

export function isComponent({ name }: GraphQLNamedType): boolean {
  return !(name in SCALARS) && !/^(__|Query$|Mutation$|Subscription$)/.test(name);
}

/** An answer always has all its fields, and null where there is no value. */
export function outputSchema(type: GraphQLType): JsonSchema {
  return isNonNullType(type) ? presentSchema(type.ofType) : { anyOf: [presentSchema(type), { type: "null" }] };
}

/** A request leaves out what it does not give. */
export function inputSchema({ type, description, defaultValue }: GraphQLArgument | GraphQLInputField): JsonSchema {
  return { ...presentSchema(type), description, default: defaultValue };
}

export function inputObjectSchema(fields: readonly (GraphQLArgument | GraphQLInputField)[]): JsonSchema {
  const required = fields.filter(isRequiredInputField).map(({ name }) => name);
  return {
    type: "object",
    properties: Object.fromEntries(fields.map((field) => [field.name, inputSchema(field)])),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}

export function componentSchema(type: GraphQLNamedType): JsonSchema {
  const { description } = type;
  if (isEnumType(type)) {
    const meanings = type.getValues().map((value) => `- \`${value.name}\`: ${value.description}`);
    return {
      description: [description, ...meanings].join("\n"),
      type: "string",
      enum: type.getValues().map(({ name }) => name),
    };
  }
  if (isUnionType(type)) {
    const members = type.getTypes();
    const mapping = Object.fromEntries(members.map(({ name }) => [name, reference(name).$ref]));
    const discriminator = members.every(isEventData) && { discriminator: { propertyName: "type", mapping } };
    return { description, oneOf: members.map(({ name }) => reference(name)), ...discriminator };
  }
  if (isInputObjectType(type)) {
    const oneOf = type.isOneOf && { minProperties: 1, maxProperties: 1 };
    return { description, ...inputObjectSchema(Object.values(type.getFields())), ...oneOf };
  }
  if (!isObjectType(type)) throw new Error(`${type.name} has no JSON Schema yet.`);

  const fields = Object.values(type.getFields());
  const properties = fields.map((field) => [
    field.name,
    { ...outputSchema(field.type), description: field.description },
  ]);
  // A view's `game` is what tells a generated client which view it has.
  const game = /^(\w+)View$/.exec(type.name)?.[1]?.toLowerCase();
  return {
    description,
    type: "object",
    properties: {
      ...Object.fromEntries(properties),
      ...(game && { game: { type: "string", const: game } }),
      ...(isEventData(type) && { type: { type: "string", const: type.name } }),
    },
    required: fields.map(({ name }) => name),
  };
}

function isEventData(type: GraphQLObjectType): boolean {
  return type.name.endsWith("Event") && "type" in type.getFields();
}

function presentSchema(type: GraphQLType): JsonSchema {
  if (isNonNullType(type)) return presentSchema(type.ofType);
  if (isListType(type)) return { type: "array", items: outputSchema(type.ofType) };
  return SCALARS[type.name] ?? reference(type.name);
}
