import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../page.ts";
import { accountOf, findPlayer, type Player } from "../players/accounts.ts";
import { blockedBy } from "../players/blocks.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { all } from "../storage/table.ts";
import { timestamp } from "../time.ts";
import { type AddressBook, ERASED, nameIn, readBook } from "./address-book.ts";
import type { Act, Line } from "./change.ts";
import { loadTournament } from "./ledger.ts";
import { findListed } from "./registration.ts";
import { isOrganiser, personAt, type Tournament } from "./state.ts";

export interface LogEntry {
  id: string;
  at: string;
  by: Player | null;
  kind: string;
  text: string;
  note: string | null;
}

type Written = Line & Pick<Act, "at" | "by">;

const DIGITS = 9;

export async function writeLog({ store }: Office, id: string, { lines, logged, at, by }: Act): Promise<void> {
  await Promise.all(
    lines.map((line, index) => {
      const key = { id: logOf(id), part: partOf(logged + index + 1) };
      return store.directory.put(key, {
        line: store.keys.seal({ owner: key.id, field: key.part }, { ...line, at, by }),
      });
    }),
  );
}

export async function readLog(office: Office, caller: Caller, id: string, paging: Paging): Promise<Page<LogEntry>> {
  const { directory, keys } = office.store;
  const [reader, tournament] = await Promise.all([caller, loadTournament(office, id)]);
  if (
    !isOrganiser(tournament, reader) &&
    (await findListed(office, tournament, await accountOf(office, reader))) === undefined
  ) {
    throw new Problem("FORBIDDEN", "Only a tournament's entrants and organisers can read its log.");
  }
  checkPaging(paging, /^\d{1,9}$/);
  const rows = await all(
    directory.query<{ part: string; line: Uint8Array }>({
      where: "#id = :id AND #part < :after",
      values: { id: logOf(id), after: paging.after === undefined ? "~" : partOf(Number(paging.after)) },
      backwards: true,
      limit: paging.limit + 1,
    }),
  );
  const { items, next } = pageOf(rows, paging, ({ part }) => `${Number(part)}`);
  const [book, blocked] = await Promise.all([readBook(office, id), blockedBy(office, reader)]);
  const entries = items.map(async ({ part, line: sealed }) => {
    const line = await keys.unseal<Written>({ owner: logOf(id), field: part }, sealed);
    return {
      id: `${Number(part)}`,
      at: timestamp(line.at),
      by: line.by === undefined ? null : await organiserOf(office, tournament, line.by),
      kind: line.kind,
      text: await wordingOf(office, line, tournament, book),
      note: (!blocked.includes(line.by ?? "") && line.note) || null,
    };
  });
  return { items: await Promise.all(entries), next };
}

/** Someone who has not agreed to play is not named to those who have. */
export async function wordingOf(
  office: Office,
  { words }: Pick<Line, "words">,
  tournament: Tournament,
  book: AddressBook,
): Promise<string> {
  const worded = words.map(async (word) => {
    if (typeof word === "string") return word;
    if (typeof word === "object") return (await organiserOf(office, tournament, word.player)).name;
    return personAt(tournament, word).player ? nameIn(book, tournament, word) : `invitee ${word + 1}`;
  });
  return (await Promise.all(worded)).join("");
}

async function organiserOf(office: Office, { organisers }: Tournament, id: string): Promise<Player> {
  return organisers.find((organiser) => organiser.id === id) ?? (await findPlayer(office, id)) ?? { id, name: ERASED };
}

function partOf(number: number): string {
  return `${number}`.padStart(DIGITS, "0");
}

function logOf(id: string): string {
  return `audit-log/${id}`;
}
