import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import type { Tournament } from "../schema.ts";
import { api } from "../shell/api.ts";
import { counted, moment } from "../shell/words.ts";
import { TournamentStamp } from "../tournament/file.tsx";
import { FORMATS } from "../tournament/formats.ts";
import { Paged } from "../ui/lists.tsx";
import { Page, Sheet } from "../ui/paper.tsx";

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
      <Sheet title="Yours">
        <Paged
          page={(after) => api("tournaments", { after })}
          empty="Those that you organise, enter or are invited to are filed here."
          live
        >
          {(tournaments) => (
            <ul class="files">
              {tournaments.map((tournament) => (
                <Filed key={tournament.id} tournament={tournament} />
              ))}
            </ul>
          )}
        </Paged>
      </Sheet>
    </Page>
  );
}

function Filed({ tournament }: { tournament: Tournament }): VNode {
  const { id, name, game, format, startsAt, registration, organising } = tournament;
  const { Emblem } = GAMES[game];
  return (
    <li>
      <a href={`#/tournaments/${id}`}>
        <Emblem />
        <span class="about">
          <strong>{name}</strong>
          <span>
            {FORMATS[format].title}, {counted(registration.entered, "entrant")}
          </span>
          <small>
            {moment(startsAt)}
            {organising && " · You organise it"}
          </small>
        </span>
        <TournamentStamp tournament={tournament} />
      </a>
    </li>
  );
}
