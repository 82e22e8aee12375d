import type { VNode } from "preact";
import { matchTopic } from "../../client/topics.ts";
import { GAMES } from "../games/index.ts";
import { Invitation } from "../match/invitation.tsx";
import { Play } from "../match/play.tsx";
import { Seats } from "../match/seats.tsx";
import { type FollowedMatch, loadMatchData } from "../play/match-data.ts";
import { MatchBadge } from "../play/seat-status.tsx";
import { useLoad } from "../shell/load.ts";
import type { Match } from "../shell/schema.ts";
import { Loaded, Page } from "../ui/layout.tsx";

export function MatchScreen({ id }: { id: string }): VNode {
  const loading = useLoad<FollowedMatch>((before) => loadMatchData(id, before), {
    live: ({ match }) => match.status !== "CANCELLED",
    topic: matchTopic(id),
    versionOf: ({ version }) => version,
  });
  const shown = loading.value?.match;

  function changed(match: Match): void {
    loading.set((data) => ({ ...data, match }));
    loading.reload();
  }

  return (
    <Page
      title={shown ? GAMES[shown.game].title : "Match"}
      aside={shown && <MatchBadge match={shown} />}
      narrow={shown?.view === null}
    >
      {shown?.tournament && (
        <p>
          Part of <a href={`#/tournaments/${shown.tournament.id}`}>{shown.tournament.name}</a>.
          {shown.paused && " The organiser has stopped the clocks."}
        </p>
      )}
      <Loaded from={loading}>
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
    </Page>
  );
}
