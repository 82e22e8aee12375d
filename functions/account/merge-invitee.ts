import type { Context } from "../context/context.ts";
import { assertDefined } from "../lib/lists.ts";
import { BY_REFEREE } from "../matches/model/change.ts";
import { seatAt, seatOf, withSeat } from "../matches/model/match.ts";
import { matchListId, readMatchList, removeFromMatchLists } from "../matches/store/match-lists.ts";
import { loadMatch, updateAsSystem } from "../matches/store/repository.ts";
import { preferencesOf } from "../notifications/preferences.ts";
import { findPlayer, retireAccount } from "../players/accounts.ts";
import { hasEnteredAny, passOnInvitations } from "../tournaments/worker/account-changes.ts";

// Inviting an address opens an account for it, with no name. When a player moves to that address, the invitations become
// theirs and that account is closed.

/** False for anyone who has signed in, or has accepted something by mail. */
export async function hasOnlyBeenInvited(context: Context, id: string): Promise<boolean> {
  if ((await findPlayer(context, id)) || (await hasEnteredAny(context, id))) return false;
  for await (const { listed } of readMatchList(context, matchListId(id), false)) {
    if (seatAt(assertDefined(await loadMatch(context, listed.id)).match, assertDefined(listed.mySeat)).player)
      return false;
  }
  return true;
}

/** Gives `successor` the invitations of `invitee`, and closes that account. Idempotent. */
export async function inheritInvitations(context: Context, invitee: string, successor: string): Promise<void> {
  for await (const { listed } of readMatchList(context, matchListId(invitee), false)) {
    const { match } = await updateAsSystem(context, listed.id, ({ match }) => {
      const seat = seatOf(match, invitee);
      if (seat === null) return undefined;
      // A player cannot hold two seats in a match, so the second invitation stays unanswered.
      const holder = seatOf(match, successor) === null ? successor : null;
      return { action: BY_REFEREE, match: withSeat(match, seat, { holder }), events: [] };
    });
    await removeFromMatchLists(context, invitee, match);
  }
  await passOnInvitations(context, invitee, successor);
  await preferencesOf(context, invitee).erase();
  await retireAccount(context, invitee, successor);
}
