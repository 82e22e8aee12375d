import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import { termsOf } from "../match/terms.ts";
import { formatTime, joinWords } from "../shell/words.ts";
import { Panel, Prose } from "../ui/layout.tsx";
import { Facts } from "../ui/lists.tsx";
import { isUnderWay, type TournamentProps } from "./common.tsx";
import { FORMATS } from "./formats.ts";

export function TournamentDetails({ tournament }: TournamentProps): VNode {
  const { id, description, game, format, status, startsAt, organisers, registration, forecast } = tournament;
  const { open, opensAt, closesAt, entered, waiting, invited } = registration;
  const forming = status === "REGISTRATION";
  const field = [`${entered} entered`, waiting > 0 && `${waiting} waiting`, invited > 0 && `${invited} yet to answer`];
  return (
    <Panel
      title="The particulars"
      aside={isUnderWay(tournament) && <a href={`v1/tournaments/${id}/calendar.ics`}>Calendar</a>}
    >
      {description && <Prose text={description} />}
      <Facts
        of={{
          Game: GAMES[game].title,
          Format: FORMATS[format].title,
          Start: formatTime(startsAt),
          "Ends by": isUnderWay(tournament) && forecast.endsBy && formatTime(forecast.endsBy),
          Entry:
            forming &&
            (open
              ? `Open ${opensAt ? `from ${formatTime(opensAt)} ` : ""}until ${formatTime(closesAt)}`
              : "By invitation"),
          Field: field.filter(Boolean).join(", "),
          Terms: termsOf(tournament),
          "Run by": joinWords(organisers.map(({ name }) => name)),
        }}
      />
    </Panel>
  );
}
