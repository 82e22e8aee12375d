import { sure } from "../games/lists.ts";
import { reportOn } from "../matches/arranged.ts";
import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../page.ts";
import type { Caller } from "../players/tokens.ts";
import { journalOf } from "../storage/journal.ts";
import { formatDuration } from "../time.ts";
import { mustOrganise } from "./guards.ts";
import { loadTournament } from "./ledger.ts";
import { type EntrantPicture, pictureEntrants, shown } from "./picture.ts";
import { matchIdOf, unfinished } from "./sittings.ts";
import { isOver } from "./state.ts";

export interface Holdup {
  round: number;
  table: number;
  match: string;
  seats: { entrant: EntrantPicture; waiting: boolean; deadline: string | null; timeUsed: string }[];
}

/** It is built from matches' reports alone, so an organiser learns no secret. */
export async function listHoldups(office: Office, caller: Caller, id: string, paging: Paging): Promise<Page<Holdup>> {
  const [organiser, tournament] = await Promise.all([caller, loadTournament(office, id)]);
  mustOrganise(tournament, organiser);
  checkPaging(paging, /^\d{1,4}-\d{1,4}$/);
  const [lastRound = -1, lastTable = -1] = paging.after?.split("-").map(Number) ?? [];
  const later = (isOver(tournament) ? [] : unfinished(tournament)).filter(
    ({ round, table }) => (round - lastRound || table - lastTable) > 0,
  );
  const { items, next } = pageOf(later, paging, ({ round, table }) => `${round}-${table}`);

  const people = items.flatMap((sitting) => sitting.people);
  const entrants = await pictureEntrants(office, tournament, people, organiser);
  const holdups = items.map(async (sitting) => {
    const match = matchIdOf(office, id, sitting);
    const { seats = [] } = (await journalOf(office.store, match).newest()) ? await reportOn(office, match) : {};
    return {
      round: sitting.round + 1,
      table: sitting.table + 1,
      match,
      seats: seats.map(({ waiting, deadline, timeUsed }, seat) => ({
        entrant: sure(entrants[people.indexOf(sure(sitting.people[seat]))]),
        waiting,
        deadline: shown(deadline),
        timeUsed: formatDuration(timeUsed),
      })),
    };
  });
  return { items: await Promise.all(holdups), next };
}
