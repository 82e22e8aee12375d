import { getNamedType, isLeafType, isUnionType } from "graphql";

/** A selection of all that a type has, for one game. */
export function everyField(wrapped, game, omitted = []) {
  const type = getNamedType(wrapped);
  if (isLeafType(type)) return "";
  if (isUnionType(type)) {
    const own = type.getTypes().find(({ name }) => name.toLowerCase().startsWith(game));
    return `{ ... on ${own.name} ${everyField(own, game, omitted)} }`;
  }
  return `{ ${Object.values(type.getFields())
    .filter(({ name }) => !omitted.includes(name))
    .map((field) => `${field.name} ${everyField(field.type, game, omitted)}`)
    .join(" ")} }`;
}
