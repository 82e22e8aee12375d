import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import { api } from "../shell/api.ts";
import type { Tournament } from "../shell/schema.ts";
import { formatTime, pluralise } from "../shell/words.ts";
import { TournamentBadge } from "../tournament/common.tsx";
import { FORMATS } from "../tournament/formats.ts";
import { Page, Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";

export function MyTournaments(): VNode {
  return (
    <Page
      title="Tournaments"
      narrow
      aside={
        <a class="button primary" href="#/tournaments/new">
          Organise one
        </a>
      }
    >
      <Panel title="Yours">
        <Paged
          page={(after) => api("tournaments", { after })}
          empty="Those that you organise, enter or are invited to are filed here."
          live
        >
          {(tournaments) => (
            <ul class="link-list">
              {tournaments.map((tournament) => (
                <TournamentItem key={tournament.id} tournament={tournament} />
              ))}
            </ul>
          )}
        </Paged>
      </Panel>
    </Page>
  );
}

function TournamentItem({ tournament }: { tournament: Tournament }): VNode {
  const { id, name, game, format, startsAt, registration, organising } = tournament;
  const { Emblem } = GAMES[game];
  return (
    <li>
      <a href={`#/tournaments/${id}`}>
        <Emblem />
        <span class="about">
          <strong>{name}</strong>
          <span>
            {FORMATS[format].title}, {pluralise(registration.entered, "entrant")}
          </span>
          <small>
            {formatTime(startsAt)}
            {organising && " · You organise it"}
          </small>
        </span>
        <TournamentBadge tournament={tournament} />
      </a>
    </li>
  );
}
