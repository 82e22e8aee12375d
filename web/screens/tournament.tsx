import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { standingsTopic } from "../../client/topics.ts";
import { api } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { Bracket } from "../tournament/bracket.tsx";
import { hasOpened, TournamentBadge, type TournamentProps } from "../tournament/common.tsx";
import { TournamentDetails } from "../tournament/details.tsx";
import { Entrants } from "../tournament/entrants.tsx";
import { Entry, OrganiserInvitation } from "../tournament/entry.tsx";
import { FORMATS } from "../tournament/formats.ts";
import { Log } from "../tournament/log.tsx";
import { OrganiserTab } from "../tournament/organiser.tsx";
import { Rounds } from "../tournament/rounds.tsx";
import { Standings } from "../tournament/standings.tsx";
import { Loaded, Page } from "../ui/layout.tsx";
import { type Tab, Tabs } from "../ui/tabs.tsx";

/** Only the standings bring hints. Entrants, rounds and the log can change without them. */
const SLOW_POLL_MS = 20_000;

export function TournamentScreen({ id }: { id: string }): VNode {
  const [reads, setReads] = useState(0);
  const loading = useLoad(() => api("tournament", { id }).finally(() => setReads((count) => count + 1)), {
    live: ({ status }) => status !== "CANCELLED",
    topic: { ...standingsTopic(id), lags: true, slowPollMs: SLOW_POLL_MS },
  });
  const shown = loading.value;
  return (
    <Page title={shown?.name ?? "Tournament"} aside={shown && <TournamentBadge tournament={shown} />}>
      <Loaded from={loading} missing={<p>There is no such tournament. The link may be incomplete.</p>}>
        {(tournament) => {
          const context = { tournament, reloadKey: `${reads}`, changed: loading.reload };
          // On a phone, the standings matter more than the terms once there are any.
          const playing = tournament.rounds.some(hasOpened);
          return (
            <div class="sidebar">
              <OrganiserInvitation {...context} />
              <Entry {...context} />
              {!playing && <TournamentDetails {...context} />}
              <Tabs name={`${id}:tab`} label="The tournament's papers" tabs={tabsOf(context)} />
              {playing && <TournamentDetails {...context} />}
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}

function tabsOf(context: TournamentProps): Tab[] {
  const { format, rounds, organising, me } = context.tournament;
  const drawn = rounds.some(hasOpened);
  return [
    drawn && { label: "Standings", show: () => <Standings {...context} /> },
    drawn && FORMATS[format].hasBracket && { label: "Bracket", show: () => <Bracket {...context} /> },
    { label: "Entrants", show: () => <Entrants {...context} /> },
    { label: "Rounds", show: () => <Rounds {...context} /> },
    (organising || me?.player) && { label: "Log", show: () => <Log {...context} /> },
    organising && { label: "Desk", show: () => <OrganiserTab {...context} /> },
  ].flatMap((tab) => tab || []);
}
