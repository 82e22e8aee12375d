import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import { MatchBadge, mySeatOf, opponentNames } from "../play/seat-status.tsx";
import type { Match } from "../shell/schema.ts";
import { When } from "../ui/layout.tsx";

export function MatchList({ matches, about }: { matches: Match[]; about?(match: Match): string }): VNode {
  return (
    <ul class="link-list">
      {matches.map((match) => {
        const { title, Emblem } = GAMES[match.game];
        const deadline = mySeatOf(match)?.deadline;
        return (
          <li key={match.id}>
            <a href={`#/matches/${match.id}`}>
              <Emblem />
              <span class="about">
                <strong>{title}</strong>
                <span>{opponentNames(match)}</span>
                {about && <small>{about(match)}</small>}
                <small>
                  {deadline ? "Due" : "Opened"} <When at={deadline ?? match.createdAt} />
                </small>
              </span>
              <MatchBadge match={match} />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
