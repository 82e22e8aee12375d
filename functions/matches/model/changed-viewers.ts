import type { Viewer } from "../../games/core/game.ts";
import { range } from "../../lib/lists.ts";
import { eventCount, type LoadedMatch } from "./match.ts";
import { type MatchResponse, presentMatch } from "./present.ts";

/** The viewers who can tell one state of a match from the next, and a seat that has passed to someone new. */
export function changedViewers(before: LoadedMatch, after: LoadedMatch): Viewer[] {
  const differs = (viewer: Viewer): boolean =>
    (viewer !== null && before.match.seats[viewer]?.holder !== after.match.seats[viewer]?.holder) ||
    eventCount(before.match, viewer) !== eventCount(after.match, viewer) ||
    comparable(presentMatch(before, viewer)) !== comparable(presentMatch(after, viewer));
  return [...range(after.match.seats.length), null].filter(differs);
}

/** The rest of a prompt follows from the view and the names, and its choices take time to work out. */
export function comparable(response: MatchResponse): string {
  return JSON.stringify({ ...response, prompt: response.prompt?.id });
}
