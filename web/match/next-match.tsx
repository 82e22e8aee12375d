import type { VNode } from "preact";
import type { Match } from "../shell/schema.ts";
import { useLiveWaitingMatches, useWaitingMatches } from "../shell/waiting.ts";

/** A link to the most urgent other match that waits on the player, if there is one. */
export function NextMatch({ match }: { match: Pick<Match, "id"> }): VNode | null {
  useLiveWaitingMatches();
  const others = useWaitingMatches().filter(({ id }) => id !== match.id);
  return others[0] ? (
    <a class="button primary" href={`#/matches/${others[0].id}`}>
      Next match ({others.length} waiting)
    </a>
  ) : null;
}
