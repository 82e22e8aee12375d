import type { Context } from "../../context/context.ts";
import { range } from "../../lib/lists.ts";
import { announce } from "../../live/announce.ts";
import { type Match, type MatchRecord, seatAt } from "../model/match.ts";

/** Tells the sockets of those whose copy of the match an entry changed. It follows the lists, which they may then read. */
export async function announceEntry(
  context: Context,
  match: Match,
  { changed, deed, finishes }: MatchRecord,
  revision: number,
): Promise<void> {
  const viewers = revision === 0 ? range(match.seats.length) : (changed ?? []);
  const players = viewers.flatMap((viewer) => (viewer === null ? [] : (seatAt(match, viewer).holder ?? [])));
  // The match before shows a rematch's status, and whether the viewer has accepted it.
  const isOfferNews = finishes || deed.kind === "create" || deed.kind === "join" || match.status === "CANCELLED";
  await Promise.all([
    announce(context, { subject: `match/${match.id}`, audience: { players, everyone: viewers.includes(null) } }),
    match.rematchOf && isOfferNews && announce(context, { subject: `match/${match.rematchOf}`, audience: { players } }),
  ]);
}
