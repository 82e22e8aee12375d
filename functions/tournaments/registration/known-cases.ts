import type { Context } from "../../context/context.ts";
import { casesSeen } from "../../matches/store/seen-cases.ts";
import type { Tournament } from "../model/tournament.ts";

/** Whether a player wrote one of a tournament's cases, or has met it elsewhere. */
export async function knowsCase(
  context: Context,
  { id, game, format, terms }: Tournament,
  player: string,
): Promise<boolean> {
  if (format.kind !== "SHARED_CASE") return false;
  if (terms.some(({ author }) => author === player)) return true;
  const boxes = terms.map(({ box }) => box);
  return (await casesSeen(context, player, context.games.get(game), boxes, id)).length > 0;
}
