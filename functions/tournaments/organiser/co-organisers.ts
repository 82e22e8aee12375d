import type { Context } from "../../context/context.ts";
import { consume } from "../../context/rate-limit.ts";
import { invalidInput, Problem } from "../../lib/problem.ts";
import { findAccount, getAccount, playerOf } from "../../players/accounts.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { checkInteger, TOURNAMENT_LIMITS, TOURNAMENT_RATE_LIMITS } from "../limits.ts";
import { type TournamentChange, withChanges, withLogLine } from "../model/change.ts";
import { isInvitedToOrganise, isOrganiser, type Tournament } from "../model/tournament.ts";
import { loadTournament, updateTournament } from "../store/repository.ts";
import { updateAsOrganiser } from "./manage-tournament.ts";
import { dropFormerOrganisersEndpoints } from "./webhooks.ts";

/** Until they accept, the invitee has no powers, and is named only to the organisers. The log is read by entrants too. */
export async function inviteOrganiser(
  context: Context,
  change: TournamentChange,
  by: string,
  player: string,
): Promise<TournamentChange> {
  const { tournament } = change;
  const { organisers, invitedOrganisers = [] } = tournament;
  if (isOrganiser(tournament, player) || isInvitedToOrganise(tournament, player)) return change;
  if (!(await findAccount(context, player))) {
    throw invalidInput(`There is no player with the id ${JSON.stringify(player)}.`);
  }
  const total = organisers.length + invitedOrganisers.length + 1;
  checkInteger("The number of organisers, with those invited,", total, 1, TOURNAMENT_LIMITS.organisers);
  await consume(context, TOURNAMENT_RATE_LIMITS.invitations, by);
  const invited = withChanges(
    change,
    { invitedOrganisers: [...invitedOrganisers, { player, by }] },
    { errands: [{ kind: "INVITE_ORGANISER", by, items: [player] }] },
  );
  return withLogLine(invited, "ORGANISER_INVITED", ["Invited someone to be an organiser."]);
}

export async function acceptOrganiserInvitation(context: Context, caller: Caller, id: string): Promise<Tournament> {
  const player = playerOf(await getAccount(context, await caller));
  function accept(change: TournamentChange): TournamentChange {
    const { tournament } = change;
    if (isOrganiser(tournament, player.id)) return change;
    if (!isInvitedToOrganise(tournament, player.id)) {
      throw new Problem("FORBIDDEN", "You have no invitation to organise this tournament.");
    }
    const added = withChanges(
      withoutInvitationsOf(change, player.id),
      { organisers: [...tournament.organisers, player] },
      { concerned: [{ player: player.id }] },
    );
    return withLogLine(added, "ORGANISER_ADDED", ["Made ", { player: player.id }, " an organiser."]);
  }
  // The log shows it as done by the organiser who sent the invitation.
  const { invitedOrganisers = [] } = await loadTournament(context, id);
  return updateTournament(context, id, accept, invitedOrganisers.find((each) => each.player === player.id)?.by);
}

/** Does nothing for a player who has no invitation, so that it is safe to repeat. */
export async function declineOrganiserInvitation(context: Context, caller: Caller, id: string): Promise<Tournament> {
  const player = await caller;
  return updateTournament(context, id, (change) => {
    if (!isOrganiser(change.tournament, player)) return withoutInvitationsOf(change, player);
    throw new Problem("WRONG_STATUS", "You are an organiser already. To step down, remove yourself.");
  });
}

/** Also takes back an invitation. */
export async function removeOrganiser(
  context: Context,
  caller: Caller,
  id: string,
  player: string,
): Promise<Tournament> {
  const tournament = await updateAsOrganiser(context, caller, id, (before) => {
    const change = withoutInvitationsOf(before, player);
    const { organisers } = change.tournament;
    if (!isOrganiser(change.tournament, player)) return change;
    if (organisers[0]?.id === player) throw new Problem("FORBIDDEN", "The tournament's creator cannot be removed.");
    const removed = withChanges(change, { organisers: organisers.filter((organiser) => organiser.id !== player) });
    return withLogLine(removed, "ORGANISER_REMOVED", [{ player }, " is no longer an organiser."]);
  });
  // The referee does this too, but a retry that is waiting could go out before then.
  await dropFormerOrganisersEndpoints(context, tournament);
  return tournament;
}

/** Drops the player's invitation and those that they sent, or an organiser who is removed could return through a friend. */
export function withoutInvitationsOf(change: TournamentChange, id: string): TournamentChange {
  const { invitedOrganisers: before = [] } = change.tournament;
  const invitedOrganisers = before.filter(({ player, by }) => player !== id && by !== id);
  return invitedOrganisers.length === before.length ? change : withChanges(change, { invitedOrganisers });
}
