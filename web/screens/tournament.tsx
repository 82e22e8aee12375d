import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../shell/api.ts";
import { useLoad } from "../shell/load.ts";
import { Bracket } from "../tournament/bracket.tsx";
import { hasOpened, isUnderWay, TournamentBadge, type TournamentProps } from "../tournament/common.tsx";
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

export function TournamentScreen({ id }: { id: string }): VNode {
  const [changes, setChanges] = useState(0);
  const loading = useLoad(() => api("tournament", { id }), { key: changes, live: isUnderWay });
  const shown = loading.value;
  return (
    <Page title={shown?.name ?? "Tournament"} aside={shown && <TournamentBadge tournament={shown} />}>
      <Loaded from={loading}>
        {(tournament) => {
          const { status, rounds, registration } = tournament;
          const reloadKey = JSON.stringify([changes, status, rounds, registration]);
          const context = { tournament, reloadKey, changed: () => setChanges((count) => count + 1) };
          // On a phone, the standings matter more than the terms once there are any.
          const playing = rounds.some(hasOpened);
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
