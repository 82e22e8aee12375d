import { type Cursors, readNews } from "../../client/match-news.ts";
import { api } from "../shell/api.ts";
import type { Event, Match, Notebook, Remark } from "../shell/schema.ts";

export interface MatchData {
  match: Match;
  events: Event[];
  talk: Remark[];
  notebook: Notebook | null;
}

export interface FollowedMatch extends MatchData {
  version: string;
  cursors: Cursors;
}

/** Adds what is new to what was read `before`. */
export async function loadMatchData(id: string, before: FollowedMatch | undefined): Promise<FollowedMatch> {
  const news = await readNews((cursors) => api("matchUpdate", { id, ...cursors }), before?.cursors);
  if (!before) return news;
  return {
    ...news,
    events: [...before.events, ...news.events],
    talk: [...before.talk, ...news.talk],
    notebook: news.events.length > 0 ? news.notebook : before.notebook,
  };
}

export function isMultiplayer({ seats }: Match): boolean {
  return seats.filter(({ bot }) => bot === null).length > 1;
}
