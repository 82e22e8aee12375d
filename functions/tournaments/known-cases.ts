import { hasSeenElsewhere } from "../matches/seen-cases.ts";
import type { Office } from "../office.ts";
import type { Tournament } from "./state.ts";

/** Whether a player wrote one of a tournament's cases, or has met it elsewhere. */
export async function knowsCase(
  office: Office,
  { id, game, format, terms }: Tournament,
  player: string,
): Promise<boolean> {
  if (format.kind !== "SHARED_CASE") return false;
  if (terms.some(({ author }) => author === player)) return true;
  const boxes = terms.map(({ box }) => box);
  return hasSeenElsewhere(office, player, office.shelf.game(game), boxes, id);
}
