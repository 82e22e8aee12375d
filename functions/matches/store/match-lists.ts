import type { Context } from "../../context/context.ts";
import type { Viewer } from "../../games/core/game.ts";
import { LIMITS } from "../../lib/limits.ts";
import { assertDefined } from "../../lib/lists.ts";
import { checkPaging, type Page, type Paging, pageOf } from "../../lib/paging.ts";
import { announce } from "../../live/announce.ts";
import { blockedIds } from "../../players/blocks.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import type { JournalHead } from "../../storage/journal.ts";
import { bindingOf, type DirectoryKey } from "../../storage/store.ts";
import { toArray } from "../../storage/table.ts";
import { CREATOR, hasOpenSeat, isWaitedOn, type Match } from "../model/match.ts";
import { caseTitleFor, type MatchResponse, type MatchSummary, presentMatch, summaryOf } from "../model/present.ts";
import { loadMatch } from "./repository.ts";

/** A row's `part` is also its cursor. Rows sort by creation time: sorting by last action would reveal private moves. */
export const LIST_CURSOR = /^\d{15}-[\da-f]{20}$/;
const FIRST_PAGE = "~";

export const LOBBY = "lobby";

export type MatchListItem = MatchSummary & { mySeat: Viewer; caseTitle?: string | null };

type Row = DirectoryKey & { listed: Uint8Array };

/** Copies a match's summary to every list that it is in, except where a later revision has been copied already. */
export async function updateMatchLists(
  { store, games }: Context,
  { state: match, revision }: JournalHead<Match>,
  includeLobby: boolean,
): Promise<void> {
  const part = sortKey(match);
  const game = games.get(match.game, match.rulesVersion);
  const title = game.box.describe?.(await games.openBox(game, match.box)).title;
  const write = (id: string, mySeat: Viewer, waitingOn: string | false): Promise<boolean> =>
    store.directory.put(
      { id, part },
      {
        revision,
        waitingOn: waitingOn || undefined,
        listed: store.keys.seal(bindingOf({ id, part }), {
          ...summaryOf(match, mySeat),
          mySeat,
          caseTitle: caseTitleFor(mySeat, title),
        }),
      },
      { when: "attribute_not_exists(#id) OR #revision < :revision", values: { revision } },
    );

  const isPublic = match.status === "FINISHED" && (match.house.spectators || match.house.rated || match.host);
  const writes = match.seats.flatMap((seatState, seat) => {
    if (seatState.holder === null) {
      return seatState.player && !seatState.bot && !seatState.erased
        ? [write(blockedInvitationsListId(seatState.player.id), seat, false)]
        : [];
    }
    const own = matchListId(seatState.holder);
    return [
      write(own, seat, isWaitedOn(match, seatState) && own),
      isPublic && write(historyListId(seatState.holder), null, false),
    ];
  });
  await Promise.all([...writes, includeLobby && write(`${LOBBY}/${match.id}`, null, hasOpenSeat(match) && LOBBY)]);
}

/**
 * Newest first. A list trails the journal by a moment. With `inFull` each match is read as it stands now; without, the
 * list's own copy is given, which has no prompt and no view.
 */
export async function listMatches(
  context: Context,
  caller: Caller,
  waiting: boolean,
  paging: Paging,
  inFull = true,
): Promise<Page<MatchResponse>> {
  const player = await caller;
  const { items: rows, next } = await pageOfList(context, matchListId(player), waiting, paging);
  // An invitation that came before its sender was blocked is on the list already, so it is left out here.
  const blocked = rows.some(inviterIn) ? await blockedIds(context, player) : [];
  const items = rows.filter((listed) => !blocked.includes(inviterIn(listed) ?? ""));
  const current = async (listed: MatchListItem): Promise<MatchResponse> =>
    inFull ? presentMatch(assertDefined(await loadMatch(context, listed.id)), listed.mySeat) : presentListItem(listed);
  const responses = await Promise.all(items.map(current));
  return { items: responses.filter(({ seats, mySeat }) => !waiting || seats[assertDefined(mySeat)]?.waiting), next };
}

/** Who invited the list's owner, as long as they have not answered. */
function inviterIn({ seats, mySeat }: MatchListItem): string | undefined {
  return seats[assertDefined(mySeat)]?.status === "INVITED" ? seats[CREATOR]?.player?.id : undefined;
}

/** The finished matches of a player that were rated, open to spectators or part of a tournament. */
export async function listHistory(context: Context, player: string, paging: Paging): Promise<Page<MatchResponse>> {
  const { items, next } = await pageOfList(context, historyListId(player), false, paging);
  return { items: items.map(presentListItem), next };
}

export async function* matchesInPlay(context: Context, player: string): AsyncGenerator<string> {
  for await (const { listed } of readMatchList(context, matchListId(player), false)) {
    if (listed.status === "ACTIVE" || listed.status === "FORMING") yield listed.id;
  }
}

/** Lifting a block shows a player what it hid in their matches with the other: talk, or an invitation. */
export async function announceMatchesWith(context: Context, player: string, other: string): Promise<void> {
  const { items } = await matchListPage(context, player, { limit: LIMITS.pageSize });
  const shared = items.filter(
    ({ status, seats }) =>
      (status === "FORMING" || status === "ACTIVE") && seats.some((seat) => seat.player?.id === other),
  );
  await Promise.all(
    shared.map(({ id }) => announce(context, { subject: `match/${id}`, audience: { players: [player] } })),
  );
}

export function matchListPage(context: Context, player: string, paging: Paging): Promise<Page<MatchListItem>> {
  return pageOfList(context, matchListId(player), false, paging);
}

/** The player's own list goes last, because a retry finds the match through it. */
export async function removeFromMatchLists({ store }: Context, player: string, match: Match): Promise<void> {
  for (const list of [historyListId, blockedInvitationsListId, matchListId]) {
    await store.directory.remove({ id: list(player), part: sortKey(match) });
  }
}

export async function isInLobby({ store }: Context, match: Match): Promise<boolean> {
  return (await store.directory.get({ id: `${LOBBY}/${match.id}`, part: sortKey(match) })) !== undefined;
}

export function presentListItem(listed: MatchListItem): MatchResponse {
  // Rows stored by 0.1.0 lack these fields.
  const seats = listed.seats.map((seat) => ({
    ...seat,
    awayUntil: seat.awayUntil ?? null,
    invitedAs: seat.invitedAs ?? null,
  }));
  return {
    ...listed,
    roundEndsAt: listed.roundEndsAt ?? null,
    calledOff: listed.calledOff ?? null,
    caseTitle: listed.caseTitle ?? null,
    seats,
    rulesUrl: null,
    prompt: null,
    view: null,
    claim: null,
    rematch: null,
  };
}

export async function* readMatchList(
  { store }: Context,
  list: string,
  waiting: boolean,
  { after = FIRST_PAGE, limit }: Partial<Paging> = {},
): AsyncGenerator<{ cursor: string; listed: MatchListItem }> {
  const rows = store.directory.query<Row>({
    index: waiting ? "waiting" : undefined,
    where: `#${waiting ? "waitingOn" : "id"} = :list AND #part < :after`,
    values: { list, after },
    backwards: true,
    limit,
  });
  for await (const row of rows) yield { cursor: row.part, listed: await store.keys.unseal(bindingOf(row), row.listed) };
}

async function pageOfList(
  context: Context,
  list: string,
  waiting: boolean,
  paging: Paging,
): Promise<Page<MatchListItem>> {
  checkPaging(paging, LIST_CURSOR);
  const rows = await toArray(readMatchList(context, list, waiting, { ...paging, limit: paging.limit + 1 }));
  const { items, next } = pageOf(rows, paging, ({ cursor }) => cursor);
  return { items: items.map(({ listed }) => listed), next };
}

function sortKey({ createdAt, id }: Match): string {
  return `${String(createdAt).padStart(15, "0")}-${id}`;
}

export function matchIdInCursor(cursor: string): string {
  return assertDefined(cursor.split("-")[1]);
}

export function matchListId(player: string): string {
  return `matches/${player}`;
}

/** Invitations that a block kept from a player. They show the player's name, so erasure must be able to find them. */
export function blockedInvitationsListId(player: string): string {
  return `unheard/${player}`;
}

function historyListId(player: string): string {
  return `history/${player}`;
}
