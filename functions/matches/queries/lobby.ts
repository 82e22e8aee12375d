import { parseDurationField } from "../../clocks/clock.ts";
import type { Context } from "../../context/context.ts";
import { assertDefined } from "../../lib/lists.ts";
import { checkPaging, type Page, type Paging } from "../../lib/paging.ts";
import { DAY, parseDuration } from "../../lib/time.ts";
import { blockedIds, isBlockedByAny } from "../../players/blocks.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import type { MatchResponse } from "../model/present.ts";
import { LIST_CURSOR, LOBBY, type MatchListItem, presentListItem, readMatchList } from "../store/match-lists.ts";

export interface LobbySearch extends Paging {
  game?: string;
  seats?: number;
  minTime?: string;
  maxTime?: string;
}

/** A page may come back short, or empty, with a `next`. */
const MAX_ROWS_SCANNED = 500;
const MAX_TIME_FILTER = 1000 * DAY;

/** Matches with open seats, newest first, but for those with a player who has blocked the caller or whom they have blocked. */
export async function listLobby(context: Context, caller: Caller, search: LobbySearch): Promise<Page<MatchResponse>> {
  const player = await caller;
  checkPaging(search, LIST_CURSOR);
  const min = search.minTime === undefined ? 0 : parseDurationField("minTime", search.minTime, 0, MAX_TIME_FILTER);
  const max =
    search.maxTime === undefined ? Infinity : parseDurationField("maxTime", search.maxTime, 0, MAX_TIME_FILTER);
  const blocked = new Set(await blockedIds(context, player));

  function matchesSearch({ game, seats, clock }: MatchListItem): boolean {
    const time = clock ? assertDefined(parseDuration(assertDefined(clock.perTurn ?? clock.bank))) : Infinity;
    const isSameKind = (search.game ?? game) === game && (search.seats ?? seats.length) === seats.length;
    return isSameKind && time >= min && time <= max && !seats.some((each) => blocked.has(each.player?.id ?? ""));
  }

  const items: MatchResponse[] = [];
  let read = 0;
  let last: string | null = null;
  const rows = readMatchList(context, LOBBY, true, { after: search.after, limit: MAX_ROWS_SCANNED });
  for await (const { cursor, listed } of rows) {
    if (matchesSearch(listed) && !(await isBlockedByAny(context, player, seatedPlayers(listed)))) {
      if (items.length === search.limit) return { items, next: last };
      const mySeat = listed.seats.find((each) => each.player?.id === player)?.seat ?? null;
      items.push(presentListItem({ ...listed, mySeat }));
    }
    read++;
    last = cursor;
  }
  return { items, next: read === MAX_ROWS_SCANNED ? last : null };
}

function seatedPlayers({ seats }: MatchListItem): string[] {
  return seats.flatMap(({ status, player, bot }) => (status === "JOINED" && player && !bot ? player.id : []));
}
