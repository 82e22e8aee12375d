import { NEWEST_GAMES, type RegisteredTypes } from "../../games/index.ts";
import { capitalised } from "../../lib/words.ts";
import { CLAIM, RESIGN } from "../../matches/play/move-text.ts";
import type { TypedMove } from "../../matches/play/moves.ts";
import type * as Schema from "./generated.ts";
import { chosen, type Tagged, tagged } from "./one-of.ts";

type AssertExtends<Given extends Wanted, Wanted> = Given;
type IsUnion<Each, All = Each> = Each extends unknown ? ([All] extends [Each] ? never : true) : never;
type TaggedList<Field> = Field extends (infer Item extends object)[]
  ? true extends IsUnion<Item>
    ? Tagged<Item>[]
    : Field
  : Field;
type WithTaggedLists<Move> = { [Field in keyof Move]: TaggedList<Move[Field]> };
type MoveInputOf<Name> = Name extends keyof Schema.MoveInput ? NonNullable<Schema.MoveInput[Name]> : never;

/**
 * Compiles only while the schema and the registry have the same games (if not, run `npm run generate`), each view has all
 * that the schema promises, and each typed move is one of its game's moves.
 @public */
export type SchemaChecks = [
  AssertExtends<keyof RegisteredTypes, Schema.Game>,
  AssertExtends<
    { [Name in Schema.Game]: RegisteredTypes[Name]["view"] },
    { [Name in Schema.Game]: Schema.ResolversParentTypes[`${Capitalize<Name>}View`] }
  >,
  AssertExtends<
    { [Name in Schema.Game]: WithTaggedLists<Tagged<MoveInputOf<Name>>> },
    { [Name in Schema.Game]: RegisteredTypes[Name]["move"] }
  >,
];

export function viewTypeName({ game }: { game: string }): string {
  return `${capitalised(game)}View`;
}

export function typedMove(input: Schema.MoveInput): TypedMove {
  const [name, fields] = chosen(input);
  if (name === RESIGN || name === CLAIM) return name;
  const game = NEWEST_GAMES.find((each) => each.name === name);
  if (!game || fields === true) throw new Error(`No game reads a move of ${name}.`);

  const move: { kind: string; [field: string]: unknown } = tagged(fields);
  for (const field of game.oneOfLists ?? []) {
    if (Array.isArray(move[field])) move[field] = move[field].map(tagged);
  }
  return { game: name, move };
}
