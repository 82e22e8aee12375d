import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging } from "../page.ts";
import type { Head } from "../storage/journal.ts";
import { type AddressBook, readBook } from "./address-book.ts";
import { type Competitor, competitorOf } from "./competitors.ts";
import { systemOf } from "./formats/index.ts";
import type { Berth, Source, Tie } from "./formats/system.ts";
import { checkId, headOf, loadTournament } from "./ledger.ts";
import { pin, readPinned } from "./notice-board.ts";
import type { Standing } from "./standings.ts";
import { standingsCsv } from "./standings-csv.ts";
import type { Tournament } from "./state.ts";

export type StandingPicture = Omit<Standing, "entrant"> & { competitor: Competitor };

export interface TiePicture extends Pick<Tie, "id" | "section" | "round"> {
  table: number | null;
  sides: { competitor: Competitor | null; empty: boolean; winnerOf: number | null; loserOf: number | null }[];
  winner: Competitor | null;
}

/** A cursor counts the rows that have been read. */
const OFFSET = /^\d{1,6}$/;

export function offsetOf(paging: Paging): number {
  checkPaging(paging, OFFSET);
  return Number(paging.after ?? 0);
}

export async function pinStandings(
  office: Office,
  { revision, state }: Head<Tournament>,
  book: AddressBook,
): Promise<void> {
  const system = systemOf(state.format);
  const pictured = ({ entrant, division, ...rest }: Standing): StandingPicture => ({
    ...rest,
    division: division + 1,
    competitor: competitorOf(state, book, entrant),
  });
  await pin(office, state.id, "standings", revision, system.standings(state.progress).map(pictured));
  if (system.groups) await pin(office, state.id, "groups", revision, system.groups(state.progress).map(pictured));
}

export async function listStandings(
  office: Office,
  id: string,
  groups: boolean,
  paging: Paging,
): Promise<Page<StandingPicture>> {
  checkId(id);
  const start = offsetOf(paging);
  const pinned = await readPinned<StandingPicture>(office, id, groups ? "groups" : "standings", start, paging.limit);
  if (!pinned) await headOf(office, id);
  return pageFrom(start, pinned?.rows ?? [], pinned?.total ?? 0);
}

export async function exportStandings(office: Office, id: string): Promise<string> {
  const tournament = await loadTournament(office, id);
  const book = await readBook(office, id);
  const system = systemOf(tournament.format);
  const standings = tournament.field.length > 0 ? system.standings(tournament.progress) : [];
  return standingsCsv(standings, system.tiebreaks, (entrant) => competitorOf(tournament, book, entrant).name);
}

export async function listBracket(office: Office, id: string, paging: Paging): Promise<Page<TiePicture>> {
  const tournament = await loadTournament(office, id);
  const ties = (tournament.field.length > 0 && systemOf(tournament.format).bracket?.(tournament.progress)) || [];
  const start = offsetOf(paging);
  const { items, next } = pageFrom(start, ties.slice(start, start + paging.limit), ties.length);
  const book = items.length > 0 ? await readBook(office, id) : {};
  const holder = (berth: Berth): Competitor | null =>
    typeof berth === "number" ? competitorOf(tournament, book, berth) : null;
  const side = (berth: Berth, source: Source): TiePicture["sides"][number] => ({
    competitor: holder(berth),
    empty: berth === "NOBODY",
    winnerOf: source.kind === "WINNER" ? source.of + 1 : null,
    loserOf: source.kind === "LOSER" ? source.of + 1 : null,
  });
  const pictures = items.map(({ id: tie, section, round, table, sides, from, winner }) => ({
    id: tie + 1,
    section,
    round: round + 1,
    table: table === undefined ? null : table + 1,
    sides: [side(sides[0], from[0]), side(sides[1], from[1])],
    winner: holder(winner),
  }));
  return { items: pictures, next };
}

function pageFrom<Row>(start: number, items: Row[], total: number): Page<Row> {
  const end = start + items.length;
  return { items, next: items.length > 0 && end < total ? `${end}` : null };
}
