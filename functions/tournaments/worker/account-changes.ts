import type { Context } from "../../context/context.ts";
import { range } from "../../lib/lists.ts";
import { eraseSeenCases } from "../../matches/store/seen-cases.ts";
import type { Account } from "../../players/accounts.ts";
import { formerAddressSince, recordFormerAddress } from "../../players/former-address.ts";
import { type TournamentChange, withChanges, withPeople } from "../model/change.ts";
import {
  accountIdOf,
  isInvolved,
  isOver,
  type PersonIndex,
  peopleWhere,
  personAt,
  type Tournament,
} from "../model/tournament.ts";
import { withoutInvitationsOf } from "../organiser/co-organisers.ts";
import { cancelTournament } from "../organiser/manage-tournament.ts";
import { dropFormerOrganisersEndpoints } from "../organiser/webhooks.ts";
import { leave } from "../registration/registration.ts";
import { ERASED_KEY, eraseContact, personKey } from "../store/address-book.ts";
import { addToPlayerList, type PlayerListRow, readPlayerListWithHidden, tournamentIn } from "../store/player-lists.ts";
import { loadTournament, updateTournament } from "../store/repository.ts";

/** Withdraws a player from every tournament, and erases their name and address. Their results stand. Idempotent. */
export async function erasePlayerFromTournaments(context: Context, player: string): Promise<void> {
  for (const row of await readPlayerListWithHidden(context, player)) {
    const id = tournamentIn(row);
    const tournament = await updateTournament(context, id, async (change) => {
      const entries = entriesOf(change.tournament, player, [row.key]);
      for (const personIndex of entries) await eraseContact(context, id, personAt(change.tournament, personIndex).key);
      return withoutOrganiser(withoutInvitationsOf(entries.reduce(withoutEntrant, change), player), player);
    });
    await dropFormerOrganisersEndpoints(context, tournament);
    await removeListRow(context, row);
  }
  await eraseSeenCases(context, player);
}

/** Call before an account gives up its address. Binds its entries to the account, so the next user gets none. */
export async function bindInvitations(context: Context, leaver: Account): Promise<void> {
  const { id: account, address } = leaver;
  await recordFormerAddress(context, leaver);
  for (const row of await readPlayerListWithHidden(context, account)) {
    const id = tournamentIn(row);
    await updateTournament(context, id, (change) => {
      const { tournament } = change;
      const entries = entriesOf(tournament, account, [row.key, personKey(context, id, address)]);
      const unbound = entries.filter((personIndex) => personAt(tournament, personIndex).account !== account);
      return unbound.length > 0 ? withPeople(change, unbound, { account }) : change;
    });
  }
}

/**
 * An invitation is for whoever had the address when it was made. If they have left the address since, this ties it to
 * their account, or erases it if that has been deleted, and gives the tournament as it then is.
 */
export async function followFormerAddress(
  context: Context,
  id: string,
  personIndex: PersonIndex,
  address: string,
  invitedAt: number,
): Promise<Tournament | undefined> {
  const formerAddress = await formerAddressSince(context, address, invitedAt);
  if (!formerAddress) return undefined;
  return updateTournament(context, id, async (change) => {
    const person = personAt(change.tournament, personIndex);
    if (accountIdOf(person)) return change;
    if (formerAddress.player) return withPeople(change, [personIndex], { account: formerAddress.player });
    await eraseContact(context, id, person.key);
    return withoutEntrant(change, personIndex);
  });
}

/** Gives one account's invitations to another. Idempotent. */
export async function passOnInvitations(context: Context, invitee: string, successor: string): Promise<void> {
  for (const row of await readPlayerListWithHidden(context, invitee)) {
    const tournament = await updateTournament(context, tournamentIn(row), (change) => {
      const entries = entriesOf(change.tournament, invitee, [row.key]);
      if (entries.length === 0) return change;
      const hasOne = change.tournament.people.some((person) => accountIdOf(person) === successor && isInvolved(person));
      // Someone who was invited at both addresses needs only one of the invitations.
      const spare = hasOne
        ? entries.filter((personIndex) => personAt(change.tournament, personIndex).status === "INVITED")
        : [];
      return withPeople(withPeople(change, entries, { account: successor }), spare, { status: "DECLINED" });
    });
    await addToPlayerList(context, tournament, successor);
    await removeListRow(context, row);
  }
}

export async function hasEnteredAny(context: Context, player: string): Promise<boolean> {
  for (const row of await readPlayerListWithHidden(context, player)) {
    const { people } = await loadTournament(context, tournamentIn(row));
    if (people.some((person) => person.player === player)) return true;
  }
  return false;
}

/** A player has more than one entry if a roster has listed more than one of their addresses. */
function entriesOf(tournament: Tournament, player: string, keys: (string | undefined)[]): PersonIndex[] {
  return peopleWhere(tournament, (person) => {
    const account = accountIdOf(person);
    return person.key !== ERASED_KEY && (account === undefined ? keys.includes(person.key) : account === player);
  });
}

function removeListRow({ store }: Context, { id, part }: PlayerListRow): Promise<void> {
  return store.directory.remove({ id, part });
}

function withoutEntrant(change: TournamentChange, personIndex: PersonIndex): TournamentChange {
  const { tournament } = change;
  // A new account at the same address must not inherit the entry.
  const gone = isOver(tournament) ? change : leave(change, personIndex);
  const unlinked = withPeople(gone, [personIndex], { key: ERASED_KEY, account: undefined });
  return withChanges(unlinked, {}, { rounds: range(tournament.progress.rounds.length) });
}

/** The next organiser takes the creator's place. With none it goes on by itself, if it can. */
function withoutOrganiser(change: TournamentChange, player: string): TournamentChange {
  const { tournament } = change;
  const organisers = tournament.organisers.filter(({ id }) => id !== player);
  if (organisers.length === tournament.organisers.length) return change;
  const needsOne = !isOver(tournament) && tournament.format.kind === "HAND_PICKED";
  return withChanges(needsOne && organisers.length === 0 ? cancelTournament(change) : change, { organisers });
}
