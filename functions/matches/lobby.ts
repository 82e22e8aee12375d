import { spanOf } from "../clocks/clock.ts";
import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import type { Page, Paging } from "../page.ts";
import { blockedBy, isBlockedByAny } from "../players/blocks.ts";
import type { Caller } from "../players/tokens.ts";
import { DAY, parseDuration } from "../time.ts";
import { checkListPaging, type Listed, LOBBY, readList, withoutPlay } from "./lists.ts";
import type { MatchPicture } from "./picture.ts";

export interface LobbySearch extends Paging {
  game?: string;
  seats?: number;
  minTime?: string;
  maxTime?: string;
}

/** A page may come back short, or empty, with a `next`. */
const ROWS_A_PAGE = 500;
const LONGEST = 1000 * DAY;

/** Matches with open seats, newest first, but for those with a player who has blocked the caller or whom they have blocked. */
export async function listLobby(office: Office, caller: Caller, search: LobbySearch): Promise<Page<MatchPicture>> {
  const player = await caller;
  checkListPaging(search);
  const least = search.minTime === undefined ? 0 : spanOf("minTime", search.minTime, 0, LONGEST);
  const most = search.maxTime === undefined ? Infinity : spanOf("maxTime", search.maxTime, 0, LONGEST);
  const blocked = new Set(await blockedBy(office, player));

  function suits({ game, seats, clock }: Listed): boolean {
    const time = clock ? sure(parseDuration(sure(clock.perTurn ?? clock.bank))) : Infinity;
    const isWanted = (search.game ?? game) === game && (search.seats ?? seats.length) === seats.length;
    return isWanted && time >= least && time <= most && !seats.some((each) => blocked.has(each.player?.id ?? ""));
  }

  const items: MatchPicture[] = [];
  let read = 0;
  let last: string | null = null;
  for await (const { cursor, listed } of readList(office, LOBBY, true, { after: search.after, limit: ROWS_A_PAGE })) {
    if (suits(listed) && !(await isBlockedByAny(office, player, seatedAt(listed)))) {
      if (items.length === search.limit) return { items, next: last };
      const mySeat = listed.seats.find((each) => each.player?.id === player)?.seat ?? null;
      items.push(withoutPlay({ ...listed, mySeat }));
    }
    read++;
    last = cursor;
  }
  return { items, next: read === ROWS_A_PAGE ? last : null };
}

function seatedAt({ seats }: Listed): string[] {
  return seats.flatMap(({ status, player, bot }) => (status === "JOINED" && player && !bot ? player.id : []));
}
