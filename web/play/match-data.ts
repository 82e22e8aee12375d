import { api, everyItem, nullIfWrongStatus, type Pager } from "../shell/api.ts";
import type { Event, Match, Notebook, Remark } from "../shell/schema.ts";
import { isSeated } from "./seat-status.tsx";

export interface MatchData {
  match: Match;
  events: Event[];
  talk: Remark[];
  notebook: Notebook | null;
}

/** Reads only the events and talk that are new, and the notebook only when something has happened. */
export async function loadMatchData(id: string, before: MatchData | undefined): Promise<MatchData> {
  const [match, events] = await Promise.all([
    api("match", { id }),
    extend(before?.events, (after) => api("matchEvents", { id, after })),
  ]);
  const atTable = match.view !== null && isSeated(match);
  const kept = events.length === before?.events.length ? before.notebook : null;
  const [talk, notebook] = await Promise.all([
    atTable && isMultiplayer(match) ? extend(before?.talk, (after) => api("matchTalk", { id, after })) : [],
    atTable && match.hasNotebook ? (kept ?? api("matchNotebook", { id }).catch(nullIfWrongStatus)) : null,
  ]);
  return { match, events, talk, notebook };
}

export function isMultiplayer({ seats }: Match): boolean {
  return seats.filter(({ bot }) => bot === null).length > 1;
}

async function extend<Item extends { id: string }>(known: Item[] | undefined, page: Pager<Item>): Promise<Item[]> {
  return [...(known ?? []), ...(await everyItem(page, known?.at(-1)?.id))];
}
