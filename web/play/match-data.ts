import { type Cursors, readNews } from "../../client/match-news.ts";
import { api } from "../shell/api.ts";
import type { Event, Match, MatchUpdate, MatchVisit, Notebook, Remark } from "../shell/schema.ts";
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

/** Adds what is new to what was read `before`. */
export async function loadMatchData(id: string, before: FollowedMatch | undefined): Promise<FollowedMatch> {
  const readUpdate = (cursors: Cursors): Promise<MatchUpdate> => api("matchUpdate", { id, ...cursors });
  if (!before) {
    const { update, annotations, eventsBeforeMove } = await visitMatch(id);
    const all = await readNews(async (cursors) =>
      (cursors.afterEvent ?? cursors.afterRemark) ? readUpdate(cursors) : update,
    );
    return { ...all, arrival: { annotations, eventsBeforeMove } };
  }
  const news = await readNews(readUpdate, before.cursors);
  return {
    ...news,
    arrival: before.arrival,
    events: [...before.events, ...news.events],
    talk: [...before.talk, ...news.talk],
    notebook: news.events.length > 0 ? news.notebook : before.notebook,
  };
}

export function isMultiplayer({ seats }: Match): boolean {
  return seats.filter(({ bot }) => bot === null).length > 1;
}
