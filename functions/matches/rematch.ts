import type { Seat } from "../games/game.ts";
import { range, sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import { hasBlocked } from "../players/blocks.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { namedLayout, type VersionedRecord, versionedRecord } from "../storage/record.ts";
import { derivedId, openMatch } from "./create.ts";
import { joinMatch } from "./invitations.ts";
import { CREATOR, chairAt, type Match, type Sitting, seatOf, viewOf } from "./match.ts";
import { type MatchPicture, picture } from "./picture.ts";
import { type Opponent, seatPlayers } from "./seating.ts";
import { getMatch, load, type Visit, visitSeat } from "./sittings.ts";

/**
 * Invites the same table to the same terms, with the roles swapped. Whoever asks second accepts. A match's offers are
 * numbered and their ids derive from the number, so two players who ask at once race to open the same match.
 */
export async function rematch(office: Office, caller: Caller, id: string): Promise<MatchPicture> {
  const visited = await visitSeat(office, caller, id);
  const { match, player } = visited;
  if (match.status !== "FINISHED") throw new Problem("WRONG_STATUS", "A rematch can follow only a finished match.");
  if (match.host) throw new Problem("FORBIDDEN", "A tournament's match has no rematch. Create a new match instead.");

  for (;;) {
    const { number, offer } = await latestOffer(office, id);
    if (offer && (await standsFor(office, offer, player))) return joinMatch(office, caller, offer.id);
    if (match.author && match.author !== player)
      throw new Problem("FORBIDDEN", "Only a pack's owner can deal it again.");
    const next = offer ? await offerNumberOf(office, id).amend((latest) => Math.max(latest, number + 1)) : number;
    const opened = await openOffer(office, visited, offerId(office, id, next));
    if (opened) return picture(opened, CREATOR);
  }
}

/** A match as the caller may see it, with the rematch that they could go on to. */
export async function getMatchWithRematch(office: Office, caller: Caller, id: string): Promise<MatchPicture> {
  const [player, seen] = await Promise.all([caller, getMatch(office, caller, id)]);
  if (seen.status !== "FINISHED" || seen.tournament || seen.mySeat === null) return seen;

  const { offer } = await latestOffer(office, id);
  if (!offer || !(await standsFor(office, offer, player))) return seen;
  const accepted = chairAt(offer, sure(seatOf(offer, player))).status !== "INVITED";
  const offeredBy = sure(chairAt(offer, CREATOR).player);
  return { ...seen, rematch: { id: offer.id, status: offer.status, offeredBy, accepted } };
}

async function latestOffer(office: Office, id: string): Promise<{ number: number; offer: Match | undefined }> {
  const number = await offerNumberOf(office, id).read();
  return { number, offer: (await load(office, offerId(office, id, number)))?.match };
}

/** False once it is over, and for a player from whom a block keeps it. */
async function standsFor(office: Office, offer: Match, player: string): Promise<boolean> {
  const seat = seatOf(offer, player);
  if (seat === null || offer.status === "CANCELLED" || offer.status === "FINISHED") return false;
  const inviter = sure(chairAt(offer, CREATOR).player).id;
  return chairAt(offer, seat).status !== "INVITED" || !(await hasBlocked(office, player, inviter));
}

/** Nothing when another player has just opened it. */
async function openOffer(office: Office, visited: Visit & { seat: Seat }, id: string): Promise<Sitting | undefined> {
  const { match, game, seat: own, player } = visited;
  const size = match.seats.length;
  const opponents = range(size - 1).map((index): Opponent => {
    const { bot, holder } = chairAt(match, (own + 1 + index) % size);
    return bot ? { bot } : holder ? { player: holder } : { open: true };
  });
  const moved = (seat: Seat): Seat => (seat - own + size) % size;
  const { rulesVersion, box, author, clock, house } = match;
  const options = { ...match.options, ...game.swapRoles?.(sure(viewOf(visited, own)), moved) };
  const terms = { game: game.name, rulesVersion, box, author, clock, house, options };
  const seats = await seatPlayers(office, terms, player, opponents);
  return openMatch(office, { ...terms, id, seats, request: "", host: null });
}

/** The number of a match's latest offer, from 0. It is raised before that offer is opened. */
function offerNumberOf({ store }: Office, id: string): VersionedRecord<number> {
  return versionedRecord(store, namedLayout("directory", `rematch/${id}`), 0);
}

function offerId(office: Office, id: string, number: number): string {
  return derivedId(office, "rematch", number === 0 ? id : `${id}/${number}`);
}
