import { sure } from "../games/lists.ts";
import { arrangedId } from "../matches/arranged.ts";
import type { Office } from "../office.ts";
import type { Sitting } from "./change.ts";
import type { Table } from "./progress.ts";
import { membersOf, type Tournament } from "./state.ts";
import type { Whereabouts } from "./tournament.ts";

export function matchIdOf(office: Office, id: string, { serial, table, index = table }: Sitting): string {
  return arrangedId(office, id, `${serial}`, `${index}`);
}

export function tableAt({ progress }: Tournament, { round, table }: Whereabouts): Table {
  return sure(progress.rounds[round]?.tables[table]);
}

export function sittingAt(tournament: Tournament, at: Whereabouts): Sitting {
  const { serial, absent } = sure(tournament.openings[at.round]);
  const { seats, origin } = tableAt(tournament, at);
  const members = seats.flatMap((entrant) => membersOf(tournament, entrant));
  return {
    round: at.round,
    table: at.table,
    serial,
    ...origin,
    people: members.filter((listed) => !absent.includes(listed)),
  };
}

export function sittingsWhere(tournament: Tournament, holds: (table: Table, round: number) => boolean): Sitting[] {
  return tournament.progress.rounds.flatMap(({ tables }, round) =>
    tables.flatMap((each, table) => (holds(each, round) ? [sittingAt(tournament, { round, table })] : [])),
  );
}

/** Where that match now stands, unless it has been voided. A correction can change its table's number. */
export function findSitting(
  tournament: Tournament,
  { round, serial, table, index = table }: Sitting,
): Sitting | undefined {
  const tables = tournament.progress.rounds[round]?.tables ?? [];
  const own = tournament.openings[round]?.serial;
  const found = tables.findIndex(
    ({ origin }, at) => (origin?.serial ?? own) === serial && (origin?.index ?? at) === index,
  );
  return found < 0 ? undefined : sittingAt(tournament, { round, table: found });
}

export function unfinished(tournament: Tournament): Sitting[] {
  return sittingsWhere(tournament, ({ result }) => !result);
}
