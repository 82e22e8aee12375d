import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../../lib/paging.ts";
import { formatDuration } from "../../lib/time.ts";
import { loadReport } from "../../matches/setup/hosted.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { journalOf } from "../../storage/journal.ts";
import { matchIdOf, unfinishedAssignments } from "../model/table-assignments.ts";
import { isOver } from "../model/tournament.ts";
import { loadAsOrganiser } from "../store/repository.ts";
import { type EntrantResponse, presentEntrants, timestampOrNull } from "./present.ts";

export interface Holdup {
  round: number;
  table: number;
  match: string;
  seats: { entrant: EntrantResponse; waiting: boolean; deadline: string | null; timeUsed: string }[];
}

/** It is built from matches' reports alone, so an organiser learns no secret. */
export async function listHoldups(context: Context, caller: Caller, id: string, paging: Paging): Promise<Page<Holdup>> {
  const tournament = await loadAsOrganiser(context, caller, id);
  checkPaging(paging, /^\d{1,4}-\d{1,4}$/);
  const [lastRound = -1, lastTable = -1] = paging.after?.split("-").map(Number) ?? [];
  const later = (isOver(tournament) ? [] : unfinishedAssignments(tournament)).filter(
    ({ round, table }) => (round - lastRound || table - lastTable) > 0,
  );
  const { items, next } = pageOf(later, paging, ({ round, table }) => `${round}-${table}`);

  const people = items.flatMap((assignment) => assignment.people);
  const entrants = await presentEntrants(context, tournament, people, await caller);
  const holdups = items.map(async (assignment) => {
    const match = matchIdOf(context, id, assignment);
    const { seats = [] } = (await journalOf(context.store, match).newest()) ? await loadReport(context, match) : {};
    return {
      round: assignment.round + 1,
      table: assignment.table + 1,
      match,
      seats: seats.map(({ waiting, deadline, timeUsed }, seat) => ({
        entrant: assertDefined(entrants[people.indexOf(assertDefined(assignment.people[seat]))]),
        waiting,
        deadline: timestampOrNull(deadline),
        timeUsed: formatDuration(timeUsed),
      })),
    };
  });
  return { items: await Promise.all(holdups), next };
}
