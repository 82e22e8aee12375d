import type { Viewer } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../page.ts";
import { blockedBy } from "../players/blocks.ts";
import type { Caller } from "../players/tokens.ts";
import type { Head } from "../storage/journal.ts";
import { type DirectoryKey, placeOf } from "../storage/store.ts";
import { all } from "../storage/table.ts";
import { CREATOR, hasOpenSeat, isWaitedOn, type Match } from "./match.ts";
import { type MatchPicture, picture, type Summary, summaryOf } from "./picture.ts";
import { load } from "./sittings.ts";

/** A row's `part` is also its cursor. Rows go by time of creation: the time of the last act would show private ones. */
const CURSOR = /^\d{15}-[\da-f]{20}$/;
const BEFORE_ALL = "~";

export const LOBBY = "lobby";

export type Listed = Summary & { mySeat: Viewer };

type Row = DirectoryKey & { listed: Uint8Array };

/** Copies a match's summary to every list that it is in, except where a later revision has been copied already. */
export async function relist(
  { store }: Office,
  { state: match, revision }: Head<Match>,
  lobbyToo: boolean,
): Promise<void> {
  const summary = summaryOf(match);
  const part = partOf(match);
  const write = (id: string, mySeat: Viewer, waitingOn: string | false): Promise<boolean> =>
    store.directory.put(
      { id, part },
      {
        revision,
        waitingOn: waitingOn || undefined,
        listed: store.keys.seal(placeOf({ id, part }), { ...summary, mySeat }),
      },
      { when: "attribute_not_exists(#id) OR #revision < :revision", values: { revision } },
    );

  const isPublic = match.status === "FINISHED" && (match.house.spectators || match.house.rated || match.host);
  const writes = match.seats.flatMap((chair, seat) => {
    if (chair.holder === null) {
      return chair.player && !chair.bot && !chair.erased ? [write(unheardOf(chair.player.id), seat, false)] : [];
    }
    const own = matchesOf(chair.holder);
    return [write(own, seat, isWaitedOn(match, chair) && own), isPublic && write(historyOf(chair.holder), null, false)];
  });
  await Promise.all([...writes, lobbyToo && write(`${LOBBY}/${match.id}`, null, hasOpenSeat(match) && LOBBY)]);
}

/**
 * Newest first. A list trails the journal by a moment. With `inFull` each match is read as it stands now; without, the
 * list's own copy is given, which has no prompt and no view.
 */
export async function listMatches(
  office: Office,
  caller: Caller,
  waiting: boolean,
  paging: Paging,
  inFull = true,
): Promise<Page<MatchPicture>> {
  const player = await caller;
  const { items: rows, next } = await pageOfList(office, matchesOf(player), waiting, paging);
  // An invitation that came before its sender was blocked is on the list already, so it is left out here.
  const blocked = rows.some(inviterIn) ? await blockedBy(office, player) : [];
  const items = rows.filter((listed) => !blocked.includes(inviterIn(listed) ?? ""));
  const current = async (listed: Listed): Promise<MatchPicture> =>
    inFull ? picture(sure(await load(office, listed.id)), listed.mySeat) : withoutPlay(listed);
  const pictures = await Promise.all(items.map(current));
  return { items: pictures.filter(({ seats, mySeat }) => !waiting || seats[sure(mySeat)]?.waiting), next };
}

/** Who invited the list's owner, as long as they have not answered. */
function inviterIn({ seats, mySeat }: Listed): string | undefined {
  return seats[sure(mySeat)]?.status === "INVITED" ? seats[CREATOR]?.player?.id : undefined;
}

/** The finished matches of a player that were rated, open to spectators or part of a tournament. */
export async function listHistory(office: Office, player: string, paging: Paging): Promise<Page<MatchPicture>> {
  const { items, next } = await pageOfList(office, historyOf(player), false, paging);
  return { items: items.map(withoutPlay), next };
}

export async function* matchesInPlay(office: Office, player: string): AsyncGenerator<string> {
  for await (const { listed } of readList(office, matchesOf(player), false)) {
    if (listed.status === "ACTIVE" || listed.status === "FORMING") yield listed.id;
  }
}

export async function* matchIdsOf(office: Office, player: string, waiting = false): AsyncGenerator<string> {
  for await (const { listed } of readList(office, matchesOf(player), waiting)) yield listed.id;
}

export function listedFor(office: Office, player: string, paging: Paging): Promise<Page<Listed>> {
  return pageOfList(office, matchesOf(player), false, paging);
}

/** The row by which the match is found goes last. */
export async function unlist({ store }: Office, player: string, match: Match): Promise<void> {
  for (const list of [historyOf, unheardOf, matchesOf]) {
    await store.directory.remove({ id: list(player), part: partOf(match) });
  }
}

export async function isInLobby({ store }: Office, match: Match): Promise<boolean> {
  return (await store.directory.get({ id: `${LOBBY}/${match.id}`, part: partOf(match) })) !== undefined;
}

export function withoutPlay(listed: Listed): MatchPicture {
  // A row that format 1 first wrote has no `roundEndsAt` or `awayUntil`.
  const seats = listed.seats.map((seat) => ({ ...seat, awayUntil: seat.awayUntil ?? null }));
  return {
    ...listed,
    roundEndsAt: listed.roundEndsAt ?? null,
    seats,
    prompt: null,
    view: null,
    claim: null,
    rematch: null,
  };
}

export function checkListPaging(paging: Paging): void {
  checkPaging(paging, CURSOR);
}

export async function* readList(
  { store }: Office,
  list: string,
  waiting: boolean,
  { after = BEFORE_ALL, limit }: Partial<Paging> = {},
): AsyncGenerator<{ cursor: string; listed: Listed }> {
  const rows = store.directory.query<Row>({
    index: waiting ? "waiting" : undefined,
    where: `#${waiting ? "waitingOn" : "id"} = :list AND #part < :after`,
    values: { list, after },
    backwards: true,
    limit,
  });
  for await (const row of rows) yield { cursor: row.part, listed: await store.keys.unseal(placeOf(row), row.listed) };
}

async function pageOfList(office: Office, list: string, waiting: boolean, paging: Paging): Promise<Page<Listed>> {
  checkListPaging(paging);
  const rows = await all(readList(office, list, waiting, { ...paging, limit: paging.limit + 1 }));
  const { items, next } = pageOf(rows, paging, ({ cursor }) => cursor);
  return { items: items.map(({ listed }) => listed), next };
}

function partOf({ createdAt, id }: Match): string {
  return `${String(createdAt).padStart(15, "0")}-${id}`;
}

export function matchIn(cursor: string): string {
  return sure(cursor.split("-")[1]);
}

export function matchesOf(player: string): string {
  return `matches/${player}`;
}

/** The invitations that a block has kept from a player. They bear the name, which may have to be erased. */
export function unheardOf(player: string): string {
  return `unheard/${player}`;
}

function historyOf(player: string): string {
  return `history/${player}`;
}
