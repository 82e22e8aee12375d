import { isVisibleTo } from "../../games/core/game.ts";
import { assertDefined, count } from "../../lib/lists.ts";
import type { Activity } from "../../outbox/outbox.ts";
import type { Match, MatchRecord } from "./match.ts";

/** What each player saw of a move that they did not make. A seat that saw nothing of it must hear nothing. */
export function activityOf(match: Match, { deed, events, totals }: MatchRecord): Activity[] {
  if (deed.kind !== "move" && deed.kind !== "leave") return [];
  const isOwn = deed.kind === "move" ? !deed.standIn : deed.how === "RESIGNED";
  return match.seats.flatMap(({ holder: player }, seat) => {
    const last = assertDefined(totals.told[seat]);
    const after = last - count(events, (event) => isVisibleTo(event, seat));
    if (player === null || after === last || (isOwn && seat === deed.seat)) return [];
    return { kind: "ACTIVITY", topic: "MOVES", player, match: match.id, seat, after, last };
  });
}
