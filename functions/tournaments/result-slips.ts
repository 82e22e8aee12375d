import { sure } from "../games/lists.ts";
import type { Report } from "../matches/report.ts";
import type { Office } from "../office.ts";
import type { Head } from "../storage/journal.ts";
import { all } from "../storage/table.ts";
import { type Change, type Sitting, unchanged, withPeople } from "./change.ts";
import { inBatches } from "./in-turn.ts";
import { knowsCase } from "./known-cases.ts";
import { commit, headOf } from "./ledger.ts";
import { matchIdOf, sittingsWhere, tableAt } from "./sittings.ts";
import { personAt, type Tournament } from "./state.ts";
import { resultFrom, type Slip, withResults } from "./verdicts.ts";

type InTray = { part: string; slip: Uint8Array; revision: number };

export const handIn = inBatches<Report>((office, id, reports) => count(office, id, reports, false));

/** For the tables of a shared case that has been revealed. */
export const handInScores = inBatches<Report>((office, id, reports) => count(office, id, reports, true));

/**
 * Counts results. Many may arrive at once, so those that lose the race for the next entry go into a tray and race once
 * more. Whoever wins that race has written after they were in the tray, and each entry's follow-up empties it.
 */
async function count(office: Office, id: string, reports: readonly Report[], revealed: boolean): Promise<void> {
  const { directory, keys } = office.store;
  const head = await headOf(office, id);
  const slips = await Promise.all(reports.map((report) => slipOf(office, head.state, report, revealed)));

  async function race({ revision, state }: Head<Tournament>): Promise<boolean> {
    const { change } = withSlips(office, unchanged(state), slips);
    return change.tournament === state || (await commit(office, revision + 1, change)) !== undefined;
  }

  if (await race(head)) return;
  const tray = trayOf(id);
  await Promise.all(
    slips.map((slip) => {
      const sealed = keys.seal({ owner: tray, field: slip.key }, slip);
      return directory.put({ id: tray, part: slip.key }, { slip: sealed, revision: head.revision });
    }),
  );
  if (await race(await headOf(office, id))) await discard(office, id, slips);
}

/** Counts all that is in the tray, and throws away what has been counted before. */
export async function emptyTray(office: Office, { revision, state }: Head<Tournament>): Promise<Change> {
  const { directory, keys } = office.store;
  const id = trayOf(state.id);
  const items = await all(directory.query<InTray>({ where: "#id = :id", values: { id } }));
  // A slip from after this state may be of a round that it does not know, and would be taken for spent.
  const known = items.filter((item) => item.revision <= revision);
  if (known.length === 0) return unchanged(state);
  const slips = await Promise.all(known.map(({ part, slip }) => keys.unseal<Slip>({ owner: id, field: part }, slip)));
  const { change, spent } = withSlips(office, unchanged(state), slips);
  await discard(office, state.id, spent);
  return change;
}

async function discard({ store }: Office, id: string, slips: readonly Slip[]): Promise<void> {
  await Promise.all(slips.map(({ key }) => store.directory.remove({ id: trayOf(id), part: key })));
}

async function slipOf(office: Office, tournament: Tournament, report: Report, revealed: boolean): Promise<Slip> {
  const seats = report.seats.map(async ({ player, left, slowest }) => ({
    player,
    left,
    slowest,
    knewCase: player !== null && (await knowsCase(office, tournament, player)),
  }));
  return { key: keyOf(report.id, revealed), outcome: sure(report.outcome), seats: await Promise.all(seats) };
}

function withSlips(office: Office, before: Change, slips: readonly Slip[]): { change: Change; spent: Slip[] } {
  const { tournament } = before;
  const awaited = awaitedSlips(
    office,
    tournament,
    new Set(slips.flatMap(({ seats }) => seats.map(({ player }) => player))),
  );
  const results = [...new Map(slips.map((slip) => [slip.key, slip])).values()].flatMap((slip) => {
    const at = awaited.get(slip.key);
    if (!at) return [];
    const knowing = at.people.filter((_, seat) => slip.seats[seat]?.knewCase);
    return [{ at, result: resultFrom(tournament, at, slip), knowing }];
  });
  const spent = slips.filter(({ key }) => !awaited.has(key));
  if (results.length === 0) return { change: before, spent };
  const flagged = withPeople(
    before,
    results.flatMap(({ knowing }) => knowing),
    { knowsCase: true },
  );
  return { change: withResults(flagged, results), spent };
}

/** By key. A match's id cannot be read backwards, so it is worked out for each table at which these players might sit. */
function awaitedSlips(
  office: Office,
  tournament: Tournament,
  players: Set<string | null | undefined>,
): Map<string, Sitting> {
  const open = sittingsWhere(tournament, ({ result }) =>
    result ? result.sealed === true : tournament.status === "RUNNING",
  );
  const theirs = open.filter(
    ({ people }) => players.has(null) || people.some((listed) => players.has(personAt(tournament, listed).player)),
  );
  return new Map(
    theirs.map((sitting) => [
      keyOf(matchIdOf(office, tournament.id, sitting), tableAt(tournament, sitting).result !== undefined),
      sitting,
    ]),
  );
}

function keyOf(match: string, revealed: boolean): string {
  return `${match}/${revealed ? "scores" : "ending"}`;
}

function trayOf(id: string): string {
  return `result-slips/${id}`;
}
