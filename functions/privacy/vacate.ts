import type { Seat } from "../games/game.ts";
import { count, sure } from "../games/lists.ts";
import { BY_REFEREE, type Change } from "../matches/change.ts";
import { depart } from "../matches/endings.ts";
import { callOff } from "../matches/invitations.ts";
import { isInLobby, type Listed, relist, unlist } from "../matches/lists.ts";
import { CREATOR, chairAt, hasLeft, type Match, type Sitting, withChair } from "../matches/match.ts";
import { intervene } from "../matches/sittings.ts";
import { forgetRemarks } from "../matches/talk.ts";
import type { Office } from "../office.ts";
import { ERASED } from "../tournaments/address-book.ts";

/**
 * Takes a player out of one match, and their name and remarks with them. Harmless twice. With `awaitsRating`, a
 * rated match stays theirs, and on their list for the next pass to find.
 */
export async function vacate(office: Office, player: string, listed: Listed, awaitsRating: boolean): Promise<void> {
  const { id } = listed;
  const seat = sure(listed.mySeat);
  const staysTheirs = awaitsRating && listed.rated && listed.status !== "CANCELLED";
  const { match, revision } = await intervene(office, id, (sitting) =>
    withoutPlayer(sitting, seat, staysTheirs ? player : null),
  );
  await forgetRemarks(office, id, seat);
  // The lobby keeps its copy of a match that has filled, which no later entry brings up to date.
  if (await isInLobby(office, match)) await relist(office, { state: match, revision }, true);
  if (!staysTheirs) await unlist(office, player, match);
}

function withoutPlayer(sitting: Sitting, seat: Seat, holder: string | null): Change | undefined {
  const { match } = sitting;
  const chair = chairAt(match, seat);
  const leaving = takeLeave(sitting, seat);
  const isNamed = chair.player !== null && !chair.erased;
  if (!leaving && !isNamed && (chair.holder === null || holder !== null)) return undefined;

  const change = leaving ?? { deed: BY_REFEREE, match, events: [] };
  const player = isNamed && chair.player ? { id: chair.player.id, name: blankName(match) } : chair.player;
  return { ...change, match: withChair(change.match, seat, { holder, player, erased: true }) };
}

function takeLeave(sitting: Sitting, seat: Seat): Change | undefined {
  const { match } = sitting;
  if (match.status === "ACTIVE" && !hasLeft(chairAt(match, seat))) return depart(sitting, seat, "RESIGNED");
  if (match.status !== "FORMING") return undefined;
  return seat === CREATOR
    ? callOff(match, "cancel", seat)
    : callOff(withChair(match, seat, { status: "DECLINED" }), "decline", seat);
}

/** Numbered from the second on, so that the story of a larger table can still be followed. */
function blankName({ seats }: Match): string {
  const earlier = count(seats, ({ erased, player }) => erased === true && player !== null);
  return earlier === 0 ? ERASED : `${ERASED} ${earlier + 1}`;
}
