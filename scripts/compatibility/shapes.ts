import { isDeepStrictEqual } from "node:util";

/** The part of JSON Schema that the OpenAPI document uses. */
export interface Shape {
  $ref?: string;
  type?: string | string[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  items?: Shape;
  properties?: Record<string, Shape>;
  required?: string[];
  enum?: unknown[];
  [keyword: string]: unknown;
}

/** A client may go on sending all that it could, and must go on receiving all that it did. */
export type Direction = "sent" | "received";

type Components = Record<string, Shape>;

const STRUCTURE = ["type", "items", "properties", "required", "enum"];
const NOTES = ["description", "title", "examples", "deprecated"];

/** Compares shapes of two documents. A component is reported on once for each direction, under its own name. */
export function shapeComparer(released: Components, present: Components) {
  const compared = new Set<string>();

  function* compare(was: Shape, now: Shape, direction: Direction, place: string): Generator<string> {
    if (direction === "sent" && "default" in was && !isDeepStrictEqual(was.default, now.default))
      yield `${place} has changed its default.`;

    const [before, after] = [alternatives(was, released), alternatives(now, present)];
    for (const old of before) {
      const candidates = after.filter((each) => fits(old, each, direction));
      const counterpart =
        candidates.find(({ name }) => name === old.name) ?? (candidates.length === 1 ? candidates[0] : undefined);
      const pair = `${direction} ${old.name} ${counterpart?.name}`;
      if (!counterpart) {
        const isNarrowing = direction === "received" && candidates.length === 0 && after.length < before.length;
        if (!isNarrowing) yield `${place} can no longer be ${old.name ?? old.shape.type}.`;
      } else if (!old.name || !compared.has(pair)) {
        compared.add(pair);
        yield* compareAlike(old.shape, counterpart.shape, direction, old.name ?? place);
      }
    }
    if (direction === "sent") return;
    for (const added of after.filter((each) => !before.some((old) => fits(old, each, direction))))
      yield `${place} may now be ${added.shape.type}.`;
  }

  function* compareAlike(was: Shape, now: Shape, direction: Direction, place: string): Generator<string> {
    if (was.items) yield* compare(was.items, now.items ?? {}, direction, `${place}[]`);
    for (const [name, field] of Object.entries(was.properties ?? {})) {
      const counterpart = now.properties?.[name];
      if (counterpart) yield* compare(field, counterpart, direction, `${place}.${name}`);
      else yield `${place}.${name} was removed.`;
    }

    if (direction === "sent") {
      for (const name of missing(now.required, was.required)) yield `${place}.${name} is now required.`;
      if (now.enum && !was.enum) yield `${place} now takes only certain values.`;
    } else {
      for (const name of missing(was.required, now.required))
        if (now.properties?.[name]) yield `${place}.${name} may now be left out.`;
    }
    if (now.enum) for (const value of missing(was.enum, now.enum)) yield `${place} has lost the value ${value}.`;

    // Any other keyword is a constraint: a request may only shed one, and an answer only gain one.
    const constraints = Object.keys(direction === "sent" ? now : was);
    for (const keyword of missing(constraints, [...STRUCTURE, ...NOTES, "default"]))
      if (!isDeepStrictEqual(was[keyword], now[keyword])) yield `${place} has changed its ${keyword}.`;
  }

  return compare;
}

interface Alternative {
  name?: string;
  shape: Shape;
}

/** A shape as a list of shapes that each have one type, and no reference or union at the top. */
function alternatives(shape: Shape, components: Components, name?: string): Alternative[] {
  const { $ref, anyOf, oneOf, type } = shape;
  if ($ref) {
    const component = $ref.slice($ref.lastIndexOf("/") + 1);
    return alternatives(components[component] ?? {}, components, component);
  }
  const members = anyOf ?? oneOf;
  if (members) return members.flatMap((member) => alternatives(member, components));
  return [type ?? "anything"].flat().map((type) => ({ name, shape: { ...shape, type } }));
}

function fits({ shape: was }: Alternative, { shape: now }: Alternative, direction: Direction): boolean {
  const [narrow, wide] = direction === "sent" ? [was.type, now.type] : [now.type, was.type];
  return narrow === wide || wide === "anything" || (narrow === "integer" && wide === "number");
}

export function missing<Item>(wanted: readonly Item[] = [], from: readonly Item[] = []): Item[] {
  return wanted.filter((item) => !from.includes(item));
}
