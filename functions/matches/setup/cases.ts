import type { Context } from "../../context/context.ts";
import { shippedBoxes } from "../../context/game-registry.ts";
import type { CaseSummary, Game } from "../../games/core/game.ts";
import { assertDefined, count } from "../../lib/lists.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import type { LoadedMatch } from "../model/match.ts";
import { casesSeen } from "../store/seen-cases.ts";

export interface ShippedCase extends CaseSummary {
  id: string;
  game: string;
  played: boolean;
}

export async function listCases(context: Context, caller: Caller, name: string): Promise<ShippedCase[]> {
  const game = context.games.get(name);
  const cases = casesOf(game);
  const seen = await casesSeen(
    context,
    await caller,
    game,
    cases.map(({ hash }) => hash),
  );
  return Promise.all(
    cases.map(async ({ id, hash }) => {
      const summary = assertDefined(game.box.describe?.(await context.games.openBox(game, hash)));
      return { id, game: name, ...summary, played: seen.includes(hash) };
    }),
  );
}

/**
 * The box for a rematch under the newest rules. A shipped case gives way to the next one that the fewest at the table
 * know. A player's own board or pack is dealt again.
 */
export async function boxForRematch(context: Context, { match, game }: LoadedMatch): Promise<string> {
  const newest = context.games.get(game.name);
  const played = shippedBoxes(game).get(match.box);
  if (!played) return match.box;
  const cases = casesOf(newest);
  const at = cases.findIndex(({ id }) => id === played.id);
  const others = [...cases.slice(at + 1), ...cases.slice(0, Math.max(at, 0))];
  const hashes = others.map(({ hash }) => hash);
  const players = others.length === 0 ? [] : match.seats.flatMap(({ holder }) => holder ?? []);
  const seen = (await Promise.all(players.map((player) => casesSeen(context, player, newest, hashes)))).flat();
  const knownTo = ({ hash }: { hash: string }): number => count(seen, (each) => each === hash);
  const [next] = others.toSorted((one, other) => knownTo(one) - knownTo(other));
  return context.games.storeBox(next?.text ?? newest.box.standard);
}

function casesOf(game: Game): { id: string; hash: string; text: string }[] {
  return [...shippedBoxes(game)].flatMap(([hash, { id, text }]) => (id === undefined ? [] : { id, hash, text }));
}
