import { sure } from "../games/lists.ts";
import { counted, listOf } from "../games/words.ts";
import { endpointsOf } from "../notices/endpoint.ts";
import { dropEndpoints } from "../notices/endpoints.ts";
import { postEvent } from "../notices/outbox.ts";
import type { Office } from "../office.ts";
import type { Caller } from "../players/tokens.ts";
import { nameIn, readBook } from "./address-book.ts";
import { wordingOf } from "./audit-log.ts";
import type { Act } from "./change.ts";
import { mustOrganise } from "./guards.ts";
import { loadTournament } from "./ledger.ts";
import { type Pairing, pairingAt } from "./pairings.ts";
import { isOrganiser, pathTo, personAt, type Tournament } from "./state.ts";

interface Happening {
  kind: string;
  text: string;
  note?: string;
  players?: string[];
  pairings?: Pairing[];
}

/** Keeps a message within what chats and small servers take. */
const RESULTS_A_MESSAGE = 20;

/** The owner of a tournament's endpoints, for a caller who may act for it. */
export async function endpointOwner(office: Office, caller: Caller, id: string): Promise<string> {
  const [organiser, tournament] = await Promise.all([caller, loadTournament(office, id)]);
  mustOrganise(tournament, organiser);
  return ownerOf(id);
}

/** An endpoint goes with the organiser who added it. */
export function dropFormerOrganisersEndpoints(office: Office, tournament: Tournament): Promise<void> {
  return dropEndpoints(
    office,
    ownerOf(tournament.id),
    // Looked at afresh, since the endpoint may be that of an organiser who has only just accepted.
    async ({ keeper }) =>
      !isOrganiser(tournament, keeper) && !isOrganiser(await loadTournament(office, tournament.id), keeper),
  );
}

/** Tells the tournament's own endpoints of each line of the log, each newcomer and each result. */
export async function publish(office: Office, tournament: Tournament, revision: number, act: Act): Promise<void> {
  const { id, name, status } = tournament;
  const owner = ownerOf(id);
  if ((await endpointsOf(office, owner).read()).length === 0) return;
  const url = `${office.publicUrl}/v1/tournaments/${id}`;
  const events = (await happeningsIn(office, tournament, act)).map(
    ({ kind, text, note, players = [], pairings = [] }, index) => ({
      id: `${revision}/${index}`,
      owner,
      type: `tournament.${kind.toLowerCase()}`,
      data: { tournament: id, status, text, note: note || null, players, pairings, url },
      bulletin: { title: name, text: note ? `${text}\n${note}` : text, url: office.publicUrl + pathTo(tournament) },
    }),
  );
  await Promise.all(events.map((event) => postEvent(office, event)));
}

async function happeningsIn(
  office: Office,
  tournament: Tournament,
  { lines, entered, decided }: Act,
): Promise<Happening[]> {
  const book = await readBook(office, tournament.id);
  const logged = lines.map(async (line) => ({ ...line, text: await wordingOf(office, line, tournament, book) }));
  const happenings: Happening[] = await Promise.all(logged);
  if (entered.length > 0) {
    const text = `${listOf(entered.map((listed) => nameIn(book, tournament, listed)))} entered.`;
    happenings.push({
      kind: "ENTERED",
      text,
      players: entered.map((listed) => sure(personAt(tournament, listed).player)),
    });
  }
  const standing = decided.filter(({ round, table }) => tournament.progress.rounds[round]?.tables[table]?.result);
  while (standing.length > 0) {
    const pairings = standing.splice(0, RESULTS_A_MESSAGE).map((at) => pairingAt(office, tournament, book, at));
    happenings.push({ kind: "RESULTS", text: pairings.map(inWords).join("\n"), pairings });
  }
  return happenings;
}

function inWords({ round, table, sides }: Pairing): string {
  const fates = sides.map(({ competitor, mark, score }) => {
    const fate = score === null ? (mark?.toLowerCase() ?? "finished") : `scored ${counted(score, "point")}`;
    return `${competitor.name} ${fate}`;
  });
  return `Round ${round}, table ${table}: ${listOf(fates)}.`;
}

export function ownerOf(id: string): string {
  return `tournament/${id}`;
}
