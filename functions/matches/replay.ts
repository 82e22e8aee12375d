import { type Parts, type Seat, type Viewer, witnesses } from "../games/game.ts";
import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging } from "../page.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { timestamp } from "../time.ts";
import { narrator } from "./events.ts";
import { movesIn, mustBeOpen } from "./export.ts";
import { visit } from "./sittings.ts";
import { stepsFrom } from "./steps.ts";

/** One moment of a finished match, from one seat's side. Step 0 is the opening. */
export interface ReplayStep {
  id: string;
  at: string;
  move: { seat: Seat; text: string } | null;
  events: string[];
  view: Parts["view"];
}

export async function replayMatch(
  office: Office,
  caller: Caller,
  id: string,
  { seat, ...paging }: Paging & { seat?: Seat },
): Promise<Page<ReplayStep>> {
  const visited = await visit(office, caller, id);
  const { match, game, box } = visited;
  checkPaging(paging, /^\d{1,9}$/);
  const viewer: Viewer = seat ?? visited.viewer;
  if (viewer !== null && !match.seats[viewer]) {
    throw new Problem("INVALID_INPUT", `seat must be from 0 to ${match.seats.length - 1}, not ${viewer}.`);
  }

  mustBeOpen(visited);
  const first = paging.after === undefined ? 0 : Number(paging.after) + 1;
  const tell = narrator(visited, viewer);
  const items: ReplayStep[] = [];
  for await (const { step, act, state } of stepsFrom(office, visited, first)) {
    if (items.length === paging.limit) return { items, next: `${step - 1}` };
    const [made] = movesIn(act);
    items.push({
      id: `${step}`,
      at: timestamp(act.at),
      move: made ? { seat: made.seat, text: made.text } : null,
      events: act.events.filter((event) => witnesses(event, viewer)).map(tell),
      view: game.view(state, viewer, box),
    });
  }
  return { items, next: null };
}
