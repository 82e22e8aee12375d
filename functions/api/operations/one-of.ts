import { assertDefined } from "../../lib/lists.ts";
import { invalidInput } from "../../lib/problem.ts";

/** `{accuse: {weapon}} | {continue: true}` becomes `{kind: "accuse", weapon} | {kind: "continue"}`. */
export type Tagged<OneOf> = OneOf extends unknown
  ? {
      [Kind in keyof OneOf]-?: undefined extends OneOf[Kind]
        ? never
        : { kind: Kind } & (OneOf[Kind] extends boolean ? unknown : OneOf[Kind]);
    }[keyof OneOf]
  : never;

/** GraphQL spells a choice as an object with one field; the rules spell it as a discriminated union. */
export function tagged<OneOf extends object>(input: OneOf): Tagged<OneOf> {
  const [kind, fields] = chosen(input);
  return { kind, ...(fields === true ? {} : fields) } as Tagged<OneOf>;
}

export function chosen(input: object): [string, object | true] {
  const [kind, fields] = assertDefined(Object.entries(input)[0]);
  if (fields === false) throw invalidInput(`${kind} can only be true.`);
  return [kind, fields];
}
