import type { Move as BerwickMove } from "../games/berwick/moves.ts";
import type { View as BerwickView } from "../games/berwick/view.ts";
import type { Move as SuspectsMove } from "../games/suspects/parts.ts";
import type { View as SuspectsView } from "../games/suspects/view.ts";
import type { Move as WaltonMove } from "../games/walton/moves.ts";
import type { View as WaltonView } from "../games/walton/view.ts";
import { capitalised } from "../games/words.ts";
import { CLAIM, RESIGN, type TypedMove } from "../matches/moves.ts";
import type * as Schema from "./generated.ts";
import { chosen, tagged } from "./one-of.ts";

type Fits<Ours extends Published, Published> = Ours;

/** Views are sent as the rules build them. This compiles only while each has all that the schema promises. */
export type PublishedView =
  Fits<BerwickView, Schema.BerwickView> | Fits<WaltonView, Schema.WaltonView> | Fits<SuspectsView, Schema.SuspectsView>;

export function viewTypeName({ game }: { game: string }): string {
  return `${capitalised(game)}View`;
}

export function typedMove(input: Schema.MoveInput): TypedMove {
  if (input.berwick) return { game: "berwick", move: berwickMove(input.berwick) };
  if (input.walton) return { game: "walton", move: tagged(input.walton) satisfies WaltonMove };
  if (input.suspects) return { game: "suspects", move: tagged(input.suspects) satisfies SuspectsMove };
  // Refuses `false`, which the schema cannot.
  chosen(input);
  if (input.resign !== undefined) return RESIGN;
  if (input.claim !== undefined) return CLAIM;
  // A game that the schema has and this function lacks stops compiling here.
  throw new Error(`No game reads a move of ${Object.keys(input satisfies never)}.`);
}

function berwickMove(input: Schema.BerwickMoveInput): BerwickMove {
  const move = tagged(input);
  return move.kind === "ask" ? { kind: "ask", queries: move.queries.map(tagged) } : move;
}
