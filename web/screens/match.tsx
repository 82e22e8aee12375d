import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { matchTopic } from "../../client/topics.ts";
import { GAMES } from "../games/index.ts";
import { Invitation, NotInvited } from "../match/invitation.tsx";
import { Play } from "../match/play.tsx";
import { Seats } from "../match/seats.tsx";
import { type FollowedMatch, loadMatchData } from "../play/match-data.ts";
import { MatchBadge } from "../play/seat-status.tsx";
import { useLoad } from "../shell/load.ts";
import type { Match } from "../shell/schema.ts";
import { Loaded, Page, useTitle } from "../ui/layout.tsx";

export function MatchScreen({ id }: { id: string }): VNode {
  const hasEndedTurn = useRef(false);
  const loading = useLoad<FollowedMatch>((before) => loadMatchData(id, before, hasEndedTurn.current), {
    live: ({ match }) => match.status !== "CANCELLED",
    topic: matchTopic(id),
    versionOf: ({ version }) => version,
  });
  const shown = loading.value?.match;

  /** The new question is shown together with the events that led to it, unless those cannot be had. */
  async function changed(match: Match): Promise<void> {
    hasEndedTurn.current = match.view !== null && match.prompt === null;
    if (!(await loading.reload())) loading.set((data) => ({ ...data, match }));
    hasEndedTurn.current = false;
  }

  const title = shown ? GAMES[shown.game].title : "Match";
  useTitle(title);
  const content = (
    <Loaded from={loading} missing={<NotInvited />}>
      {(data) =>
        data.match.view ? (
          <Play data={data} view={data.match.view} changed={changed} reload={loading.reload} />
        ) : (
          <>
            <Seats match={data.match} />
            <Invitation match={data.match} changed={changed} />
          </>
        )
      }
    </Loaded>
  );
  if (shown?.view) return content;
  return (
    <Page title={title} aside={shown && <MatchBadge match={shown} />} narrow>
      {shown?.tournament && (
        <p>
          Part of <a href={`#/tournaments/${shown.tournament.id}`}>{shown.tournament.name}</a>.
        </p>
      )}
      {content}
    </Page>
  );
}
