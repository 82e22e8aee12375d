import type { Office } from "../office.ts";
import { accountOf, findAccount, playerOf } from "../players/accounts.ts";
import { spend } from "../players/allowance.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { type Change, changed, logged } from "./change.ts";
import { atDesk } from "./desk.ts";
import { amend, loadTournament } from "./ledger.ts";
import { checkWhole, TOURNAMENT_ALLOWANCES, TOURNAMENT_LIMITS } from "./limits.ts";
import { isInvitedToOrganise, isOrganiser, type Tournament } from "./state.ts";
import { dropFormerOrganisersEndpoints } from "./webhooks.ts";

/** Until they accept, the invitee has no powers, and is named only to the organisers. The log is read by entrants too. */
export async function inviteOrganiser(office: Office, change: Change, by: string, player: string): Promise<Change> {
  const { tournament } = change;
  const { organisers, invitedOrganisers = [] } = tournament;
  if (isOrganiser(tournament, player) || isInvitedToOrganise(tournament, player)) return change;
  if (!(await findAccount(office, player))) {
    throw new Problem("INVALID_INPUT", `There is no player with the id ${JSON.stringify(player)}.`);
  }
  const total = organisers.length + invitedOrganisers.length + 1;
  checkWhole("The number of organisers, with those invited,", total, 1, TOURNAMENT_LIMITS.organisers);
  await spend(office, TOURNAMENT_ALLOWANCES.invitations, by);
  const invited = changed(
    change,
    { invitedOrganisers: [...invitedOrganisers, { player, by }] },
    { errands: [{ kind: "INVITE_ORGANISER", by, items: [player] }] },
  );
  return logged(invited, "ORGANISER_INVITED", ["Invited someone to be an organiser."]);
}

export async function acceptOrganiserInvitation(office: Office, caller: Caller, id: string): Promise<Tournament> {
  const player = playerOf(await accountOf(office, await caller));
  function accept(change: Change): Change {
    const { tournament } = change;
    if (isOrganiser(tournament, player.id)) return change;
    if (!isInvitedToOrganise(tournament, player.id)) {
      throw new Problem("FORBIDDEN", "You have no invitation to organise this tournament.");
    }
    const added = changed(
      withoutInvitationsOf(change, player.id),
      { organisers: [...tournament.organisers, player] },
      { concerned: [{ player: player.id }] },
    );
    return logged(added, "ORGANISER_ADDED", ["Made ", { player: player.id }, " an organiser."]);
  }
  // The log shows it as the act of the organiser who asked.
  const { invitedOrganisers = [] } = await loadTournament(office, id);
  return amend(office, id, accept, invitedOrganisers.find((each) => each.player === player.id)?.by);
}

/** Does nothing for a player who has no invitation, so that it is safe to repeat. */
export async function declineOrganiserInvitation(office: Office, caller: Caller, id: string): Promise<Tournament> {
  const player = await caller;
  return amend(office, id, (change) => {
    if (!isOrganiser(change.tournament, player)) return withoutInvitationsOf(change, player);
    throw new Problem("WRONG_STATUS", "You are an organiser already. To step down, remove yourself.");
  });
}

/** Also takes back an invitation. */
export async function removeOrganiser(office: Office, caller: Caller, id: string, player: string): Promise<Tournament> {
  const tournament = await atDesk(office, { caller, id }, (before) => {
    const change = withoutInvitationsOf(before, player);
    const { organisers } = change.tournament;
    if (!isOrganiser(change.tournament, player)) return change;
    if (organisers[0]?.id === player) throw new Problem("FORBIDDEN", "The tournament's creator cannot be removed.");
    const removed = changed(change, { organisers: organisers.filter((organiser) => organiser.id !== player) });
    return logged(removed, "ORGANISER_REMOVED", [{ player }, " is no longer an organiser."]);
  });
  // The referee does this too, but a retry that is waiting could go out before then.
  await dropFormerOrganisersEndpoints(office, tournament);
  return tournament;
}

/** Drops the player's invitation and those that they sent, or an organiser who is removed could return through a friend. */
export function withoutInvitationsOf(change: Change, id: string): Change {
  const { invitedOrganisers: before = [] } = change.tournament;
  const invitedOrganisers = before.filter(({ player, by }) => player !== id && by !== id);
  return invitedOrganisers.length === before.length ? change : changed(change, { invitedOrganisers });
}
