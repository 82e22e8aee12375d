import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import { MatchBadge, mySeatOf, nameOf, opponentNames, whyCalledOff } from "../play/seat-status.tsx";
import type { Match } from "../shell/schema.ts";
import { joinWords, pluralise } from "../shell/words.ts";
import { When } from "../ui/layout.tsx";

export function MatchList({ matches, about }: { matches: Match[]; about?(match: Match): string }): VNode {
  return (
    <ul class="link-list">
      {matches.map((match) => {
        const { title, Emblem } = GAMES[match.game];
        const note = about?.(match) ?? noteOn(match);
        const deadline = mySeatOf(match)?.deadline;
        return (
          <li key={match.id}>
            <a href={`#/matches/${match.id}`}>
              <Emblem />
              <span class="about">
                <strong>{match.caseTitle ? `${title}: ${match.caseTitle}` : title}</strong>
                <span>{opponentNames(match)}</span>
                {note && <small>{note}</small>}
                <small>
                  {deadline ? "Due" : "Opened"} <When at={deadline ?? match.createdAt} /> · {codeOf(match)}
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

/** What the badge has no room for. */
function noteOn(match: Match): string | undefined {
  const { status, seats, outcome, mySeat, claim } = match;
  const score = mySeat === null ? undefined : outcome?.scores?.[mySeat];
  const late = seats.filter(({ outOfTime }) => outOfTime).map(nameOf);
  if (status === "CANCELLED") return whyCalledOff(match);
  if (claim) return `${joinWords(late)} ${late.length === 1 ? "is" : "are"} out of time.`;
  if (score !== undefined) return `You scored ${pluralise(score, "point")}.`;
  const departures = seats.flatMap((each) =>
    outcome && (each.status === "RESIGNED" || each.status === "FORFEITED")
      ? `${each.seat === mySeat ? "You" : nameOf(each)} ${each.status.toLowerCase()}.`
      : [],
  );
  return departures.join(" ") || undefined;
}

/** As in the subjects of its letters. It tells two matches with the same rival apart. */
function codeOf({ id }: Match): string {
  return id.slice(0, 6);
}
