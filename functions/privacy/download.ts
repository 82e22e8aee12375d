import { accessOf } from "../access/records.ts";
import { vacationsOf } from "../clocks/vacations.ts";
import type { Seat } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import { LIMITS } from "../limits.ts";
import { eventsAfter } from "../matches/events.ts";
import { movesIn } from "../matches/export.ts";
import { matchesOf, matchIn, readList } from "../matches/lists.ts";
import type { Sitting } from "../matches/match.ts";
import { notesOf } from "../matches/notes.ts";
import { getPack, packIdsOf } from "../matches/packs.ts";
import { picture } from "../matches/picture.ts";
import { historyOf, visit } from "../matches/sittings.ts";
import { type Remark, talkAt } from "../matches/talk.ts";
import { noticesOf } from "../notices/holdings.ts";
import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging, pageOf, unknownCursor } from "../page.ts";
import { accountOf, playerOf } from "../players/accounts.ts";
import { blockedPlayers } from "../players/blocks.ts";
import { handleOf } from "../players/handles.ts";
import type { Caller } from "../players/tokens.ts";
import { ratingsOf } from "../ratings/ratings.ts";
import { all } from "../storage/table.ts";
import { SECOND, timestamp } from "../time.ts";
import { involvements, tournamentIn } from "../tournaments/involvements.ts";
import { listedTournament } from "../tournaments/lists.ts";
import { PRIVACY_LIMITS } from "./limits.ts";
import { forEach, inTurn, pages, type Source, single } from "./sources.ts";

/** One piece of a player's data, of bounded size. */
export interface DataRecord {
  kind: "ACCOUNT" | "ACCESS" | "NOTIFICATIONS" | "PACK" | "TOURNAMENT" | "MATCH" | "MOVES" | "EVENTS" | "REMARKS";
  id: string;
  data: object;
}

const A_RECORD = LIMITS.pageSize;

/** All that is kept about a player, and that they may see. A page is cut short when it grows large or slow. */
export async function listMyData(office: Office, caller: Caller, paging: Paging): Promise<Page<DataRecord>> {
  const player = await caller;
  checkPaging(paging, /~/);
  // Signed, so that the sources can take their positions on trust.
  const cursorAt = (position: string): string =>
    `${position}~${office.store.keys.digest("data", player, position).toString("base64url", 0, 12)}`;
  let reached = paging.after?.split("~")[0];
  if (reached !== undefined && cursorAt(reached) !== paging.after) throw unknownCursor();

  const deadline = office.now() + PRIVACY_LIMITS.dataPageSeconds * SECOND;
  const items: DataRecord[] = [];
  let bytes = 0;
  let isFull = false;
  for await (const { position, thing } of everything(office, player)(reached)) {
    if (isFull) return { items, next: cursorAt(sure(reached)) };
    reached = position;
    if (thing) items.push(thing);
    bytes += Buffer.byteLength(JSON.stringify(thing ?? null));
    isFull = items.length === paging.limit || bytes > PRIVACY_LIMITS.dataPageBytes || office.now() > deadline;
  }
  return { items, next: null };
}

function everything(office: Office, player: string): Source<DataRecord> {
  async function* matchRows(after?: string): AsyncGenerator<string> {
    for await (const { cursor } of readList(office, matchesOf(player), false, { after })) yield cursor;
  }
  async function* tournamentRows(after?: string): AsyncGenerator<string> {
    for (const { part } of await involvements(office, player, after)) yield part;
  }
  return inTurn(
    dataRecord("ACCOUNT", player, () => accountData(office, player)),
    dataRecord("ACCESS", player, () => accessOf(office, player)),
    dataRecord("NOTIFICATIONS", player, () => noticesOf(office, player)),
    forEach(
      (after) => packIdsOf(office, player, after),
      (id) => dataRecord("PACK", id, () => getPack(office, Promise.resolve(player), id)),
    ),
    forEach(tournamentRows, (part) => {
      const id = tournamentIn({ part });
      return dataRecord("TOURNAMENT", id, () => listedTournament(office, player, id));
    }),
    forEach(matchRows, (cursor) => matchData(office, player, matchIn(cursor))),
  );
}

function dataRecord(kind: DataRecord["kind"], id: string, read: () => Promise<object | undefined>): Source<DataRecord> {
  return single(async () => {
    const data = await read();
    return data && { kind, id, data };
  });
}

async function accountData(office: Office, player: string): Promise<object> {
  const [account, handle, ratings, vacations, blocked] = await Promise.all([
    accountOf(office, player),
    handleOf(office, player),
    ratingsOf(office, player),
    vacationsOf(office, player),
    blockedPlayers(office, player),
  ]);
  const taken = vacations.map(({ from, to }) => ({ from: timestamp(from), to: timestamp(to) }));
  return { ...playerOf(account), handle, email: account.address, ratings, vacations: taken, blocked };
}

function matchData(office: Office, player: string, id: string): Source<DataRecord> {
  const list = (kind: DataRecord["kind"], read: (after: number) => Promise<Page<object>>): Source<DataRecord> =>
    pages(
      (after) => read(Number(after ?? 0)),
      (items) => ({ kind, id, data: { items } }),
    );
  return async function* (after) {
    const visited = await visit(office, Promise.resolve(player), id);
    const seat = sure(visited.viewer);
    yield* inTurn(
      dataRecord("MATCH", id, async () => ({ ...picture(visited, seat), notes: await notesOf(office, player, id) })),
      list("MOVES", (told) => ownMoves(office, visited, seat, told)),
      list("EVENTS", (told) => eventsAfter(office, visited, seat, told, A_RECORD)),
      list("REMARKS", (told) => ownRemarks(office, id, seat, told)),
    )(after);
  };
}

/** Counted for the seat alone: a revision would show what the others have done in private. */
async function ownMoves(
  office: Office,
  { match, revision }: Sitting,
  seat: Seat,
  after: number,
): Promise<Page<object>> {
  const items: object[] = [];
  let made = 0;
  for await (const act of historyOf(office, match.id).acts(0, revision)) {
    const [move] = movesIn(act);
    if (move?.seat !== seat || ++made <= after) continue;
    if (items.length === A_RECORD) return { items, next: `${after + A_RECORD}` };
    items.push({ at: move.at, text: move.text, standIn: move.standIn });
  }
  return { items, next: null };
}

async function ownRemarks(office: Office, id: string, seat: Seat, after: number): Promise<Page<Remark>> {
  const remarks = await all(talkAt(office, id, after, A_RECORD + 1));
  const { items, next } = pageOf(remarks, { limit: A_RECORD }, (remark) => remark.id);
  return { items: items.filter((remark) => remark.seat === seat), next };
}
