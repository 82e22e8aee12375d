import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import type { Match } from "../schema.ts";
import { When } from "../ui/paper.tsx";
import { company, MatchStamp, mine } from "./standing.tsx";

export function MatchList({ matches, about }: { matches: Match[]; about?(match: Match): string }): VNode {
  return (
    <ul class="files">
      {matches.map((match) => {
        const { title, Emblem } = GAMES[match.game];
        const deadline = mine(match)?.deadline;
        return (
          <li key={match.id}>
            <a href={`#/matches/${match.id}`}>
              <Emblem />
              <span class="about">
                <strong>{title}</strong>
                <span>{company(match)}</span>
                {about && <small>{about(match)}</small>}
                <small>
                  {deadline ? "Due" : "Opened"} <When at={deadline ?? match.createdAt} />
                </small>
              </span>
              <MatchStamp match={match} />
            </a>
          </li>
        );
      })}
    </ul>
  );
}
