import type { Context } from "../../context/context.ts";
import type { Seat } from "../../games/core/game.ts";
import { assertDefined, range } from "../../lib/lists.ts";
import { Problem } from "../../lib/problem.ts";
import { hasBlocked } from "../../players/blocks.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { namedLayout, type VersionedRecord, versionedRecord } from "../../storage/versioned-record.ts";
import { CREATOR, type LoadedMatch, type Match, seatAt, seatOf, viewOf } from "../model/match.ts";
import { type MatchResponse, presentMatch } from "../model/present.ts";
import { loadForSeat, loadMatch, type ViewerMatch } from "../store/repository.ts";
import { boxForRematch } from "./cases.ts";
import { derivedId, insertMatch } from "./create.ts";
import { joinMatch } from "./invitations.ts";
import { type Opponent, seatPlayers } from "./seating.ts";
import { configure } from "./terms.ts";

/**
 * Invites the same table to the same terms under the newest rules, with the roles swapped. Whoever asks second accepts. A match's offers are
 * numbered and their ids derive from the number, so two players who ask at once race to open the same match.
 */
export async function rematch(context: Context, caller: Caller, id: string): Promise<MatchResponse> {
  const loaded = await loadForSeat(context, caller, id);
  const { match, player } = loaded;
  if (match.status !== "FINISHED") throw new Problem("WRONG_STATUS", "A rematch can follow only a finished match.");
  if (match.host) throw new Problem("FORBIDDEN", "A tournament's match has no rematch. Create a new match instead.");

  for (;;) {
    const { number, offer } = await latestOffer(context, id);
    if (offer && (await isOfferOpenTo(context, offer, player))) return joinMatch(context, caller, offer.id);
    if (match.author && match.author !== player)
      throw new Problem("FORBIDDEN", "Only a pack's owner can deal it again.");
    const next = offer ? await offerNumberRecord(context, id).update((latest) => Math.max(latest, number + 1)) : number;
    const opened = await openOffer(context, loaded, offerId(context, id, next));
    if (opened) return presentMatch(opened, CREATOR);
  }
}

/** A match as the caller may see it, with the rematch that they could go on to. */
export async function presentWithRematch(context: Context, loaded: ViewerMatch): Promise<MatchResponse> {
  const { player, viewer } = loaded;
  const response = presentMatch(loaded, viewer);
  if (response.status !== "FINISHED" || response.tournament || response.mySeat === null) return response;

  const { offer } = await latestOffer(context, response.id);
  if (!offer || !(await isOfferOpenTo(context, offer, player))) return response;
  const accepted = seatAt(offer, assertDefined(seatOf(offer, player))).status !== "INVITED";
  const offeredBy = assertDefined(seatAt(offer, CREATOR).player);
  return { ...response, rematch: { id: offer.id, status: offer.status, offeredBy, accepted } };
}

async function latestOffer(context: Context, id: string): Promise<{ number: number; offer: Match | undefined }> {
  const number = await offerNumberRecord(context, id).read();
  return { number, offer: (await loadMatch(context, offerId(context, id, number)))?.match };
}

/** False once the offered match is over, and for an invitee who has blocked its creator. */
async function isOfferOpenTo(context: Context, offer: Match, player: string): Promise<boolean> {
  const seat = seatOf(offer, player);
  if (seat === null || offer.status === "CANCELLED" || offer.status === "FINISHED") return false;
  const inviter = assertDefined(seatAt(offer, CREATOR).player).id;
  return seatAt(offer, seat).status !== "INVITED" || !(await hasBlocked(context, player, inviter));
}

/** Undefined when another player has just opened it. */
async function openOffer(
  context: Context,
  loaded: ViewerMatch & { seat: Seat },
  id: string,
): Promise<LoadedMatch | undefined> {
  const { match, game, seat: own, player } = loaded;
  const size = match.seats.length;
  const opponents = range(size - 1).map((index): Opponent => {
    const { bot, holder } = seatAt(match, (own + 1 + index) % size);
    return bot ? { bot } : holder ? { player: holder } : { open: true };
  });
  const newSeatOf = (seat: Seat): Seat => (seat - own + size) % size;
  const { author, clock, house } = match;
  const newest = context.games.get(game.name);
  const swapped = { ...match.options, ...game.swapRoles?.(assertDefined(viewOf(loaded, own)), newSeatOf) };
  const [options, box] = [configure(newest, swapped, size), await boxForRematch(context, loaded)];
  const terms = {
    game: game.name,
    rulesVersion: newest.version,
    box,
    author: box === match.box ? author : null,
    clock,
    house,
    options,
  };
  const seats = await seatPlayers(context, terms, player, opponents);
  return insertMatch(context, { ...terms, id, seats, request: "", host: null, rematchOf: match.id });
}

/** The number of a match's latest offer, from 0. It is raised before that offer is opened. */
function offerNumberRecord({ store }: Context, id: string): VersionedRecord<number> {
  return versionedRecord(store, namedLayout("directory", `rematch/${id}`), 0);
}

function offerId(context: Context, id: string, number: number): string {
  return derivedId(context, "rematch", number === 0 ? id : `${id}/${number}`);
}
