import type { Context } from "../../context/context.ts";
import type { Notebook } from "../../games/core/aids.ts";
import type { Viewer } from "../../games/core/game.ts";
import { Problem } from "../../lib/problem.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { type LoadedMatch, viewOf } from "../model/match.ts";
import { loadForSeat } from "../store/repository.ts";

/** `null` where the match allows none, and while the viewer has no case before them. */
export function notebookOf(loaded: LoadedMatch, viewer: Viewer): Notebook | null {
  const view = loaded.match.house.notebook && viewer !== null ? viewOf(loaded, viewer) : null;
  return (view && loaded.game.notebook?.(view)) ?? null;
}

export async function getNotebook(context: Context, caller: Caller, id: string): Promise<Notebook> {
  const loaded = await loadForSeat(context, caller, id);
  if (!loaded.match.house.notebook) throw new Problem("FORBIDDEN", "This match is played without the notebook.");
  const notebook = notebookOf(loaded, loaded.viewer);
  if (notebook) return notebook;
  throw new Problem("WRONG_STATUS", "You have no case before you yet.");
}
