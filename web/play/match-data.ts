import { type Cursors, readNews } from "../../client/match-news.ts";
import { api } from "../shell/api.ts";
import type { Event, Match, MatchVisit, Notebook, Remark } from "../shell/schema.ts";
import { visitMatch } from "../shell/waiting.ts";

export interface MatchData {
  match: Match;
  events: Event[];
  talk: Remark[];
  notebook: Notebook | null;
}

export interface FollowedMatch extends MatchData {
  version: string;
  cursors: Cursors;
  /** As they were when the screen opened. */
  arrival: Arrival;
}

export type Arrival = Pick<MatchVisit, "annotations" | "eventsBeforeMove">;

/** Adds what is new to what was read `before`. The first read, and the one after a turn, bring the waiting list too. */
export async function loadMatchData(
  id: string,
  before: FollowedMatch | undefined,
  hasEndedTurn: boolean,
): Promise<FollowedMatch> {
  const visit = !before || hasEndedTurn ? await visitMatch(id, before?.cursors) : undefined;
  const unused = visit ? [visit.update] : [];
  const news = await readNews(
    async (cursors) => unused.pop() ?? api("matchUpdate", { id, ...cursors }),
    before?.cursors,
  );
  const arrival = before?.arrival ?? {
    annotations: visit?.annotations ?? null,
    eventsBeforeMove: visit?.eventsBeforeMove ?? 0,
  };
  if (!before) return { ...news, arrival };
  return {
    ...news,
    arrival,
    events: [...before.events, ...news.events],
    talk: [...before.talk, ...news.talk],
    notebook: news.events.length > 0 ? news.notebook : before.notebook,
  };
}

export function isMultiplayer({ seats }: Match): boolean {
  return seats.filter(({ bot }) => bot === null).length > 1;
}
