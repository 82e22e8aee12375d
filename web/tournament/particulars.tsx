import type { VNode } from "preact";
import { GAMES } from "../games/index.ts";
import { termsOf } from "../match/terms.ts";
import { listOf, moment } from "../shell/words.ts";
import { Facts } from "../ui/lists.tsx";
import { Prose, Sheet } from "../ui/paper.tsx";
import { isUnderWay, type TournamentFile } from "./file.tsx";
import { FORMATS } from "./formats.ts";

export function Particulars({ tournament }: TournamentFile): VNode {
  const { id, description, game, format, status, startsAt, organisers, registration, forecast } = tournament;
  const { open, opensAt, closesAt, entered, waiting, invited } = registration;
  const forming = status === "REGISTRATION";
  const field = [`${entered} entered`, waiting > 0 && `${waiting} waiting`, invited > 0 && `${invited} yet to answer`];
  return (
    <Sheet
      title="The particulars"
      aside={isUnderWay(tournament) && <a href={`v1/tournaments/${id}/calendar.ics`}>Calendar</a>}
    >
      {description && <Prose text={description} />}
      <Facts
        of={{
          Game: GAMES[game].title,
          Format: FORMATS[format].title,
          Start: moment(startsAt),
          "Ends by": isUnderWay(tournament) && forecast.endsBy && moment(forecast.endsBy),
          Entry:
            forming &&
            (open ? `Open ${opensAt ? `from ${moment(opensAt)} ` : ""}until ${moment(closesAt)}` : "By invitation"),
          Field: field.filter(Boolean).join(", "),
          Terms: termsOf(tournament),
          "Run by": listOf(organisers.map(({ name }) => name)),
        }}
      />
    </Sheet>
  );
}
