import { getNamedType, isLeafType, isUnionType } from "graphql";

/** A selection of all that a type has, for one game, or with `""` for every game. */
export function everyField(wrapped, game, omitted = []) {
  const type = getNamedType(wrapped);
  if (isLeafType(type)) return "";
  if (isUnionType(type)) {
    const own = type.getTypes().filter(({ name }) => name.toLowerCase().startsWith(game) || name.startsWith("Table"));
    return `{ ${own.map((member) => `... on ${member.name} ${everyField(member, game, omitted)}`).join(" ")} }`;
  }
  return `{ ${Object.values(type.getFields())
    .filter(({ name }) => !omitted.includes(name))
    .map((field) => `${field.name} ${everyField(field.type, game, omitted)}`)
    .join(" ")} }`;
}
