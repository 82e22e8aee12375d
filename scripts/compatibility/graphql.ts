import {
  buildSchema,
  DangerousChangeType,
  findBreakingChanges,
  findDangerousChanges,
  type GraphQLSchema,
  getNamedType,
  isEnumType,
  isInputObjectType,
  isObjectType,
} from "graphql";

/** What a client written for the first schema could no longer do under the second. */
export function graphqlBreaks(releasedText: string, presentText: string): string[] {
  const [released, present] = [buildSchema(releasedText), buildSchema(presentText)];
  const newDefaults = findDangerousChanges(released, present).filter(
    ({ type }) => type === DangerousChangeType.ARG_DEFAULT_VALUE_CHANGE,
  );
  const harmless = new Set(sameStrings(released, present));
  return [
    ...[...findBreakingChanges(released, present), ...newDefaults]
      .map(({ description }) => description)
      .filter((change) => !harmless.has(change)),
    ...inputBreaks(released, present),
  ];
}

/**
 * Changes of type that graphql-js reports, though no query names the type and every answer stays the same: a field that
 * was a string is now an enum, or its enum has given way to one that has all of its values.
 */
function* sameStrings(released: GraphQLSchema, present: GraphQLSchema): Generator<string> {
  for (const parent of Object.values(released.getTypeMap()).filter(isObjectType)) {
    const counterpart = present.getType(parent.name);
    for (const { name, type } of Object.values(parent.getFields())) {
      const changed = isObjectType(counterpart) ? counterpart.getFields()[name]?.type : undefined;
      const [was, now] = [getNamedType(type), getNamedType(changed)];
      if (!isEnumType(now) || `${type}`.replace(was.name, now.name) !== `${changed}`) continue;
      if (isEnumType(was) ? was.getValues().every((value) => now.getValue(value.name)) : was.name === "String")
        yield `${parent.name}.${name} changed type from ${type} to ${changed}.`;
    }
  }
}

/** The changes to an input that graphql-js does not look for. */
function* inputBreaks(released: GraphQLSchema, present: GraphQLSchema): Generator<string> {
  for (const was of Object.values(released.getTypeMap()).filter(isInputObjectType)) {
    const now = present.getType(was.name);
    if (!isInputObjectType(now)) continue;
    if (now.isOneOf && !was.isOneOf) yield `${was.name} now takes only one field.`;
    for (const { name, defaultValue } of Object.values(was.getFields())) {
      const field = now.getFields()[name];
      if (field && defaultValue !== undefined && JSON.stringify(field.defaultValue) !== JSON.stringify(defaultValue))
        yield `${was.name}.${name} has changed its default.`;
    }
  }
}
