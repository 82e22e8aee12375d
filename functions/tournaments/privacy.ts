import { range } from "../games/lists.ts";
import { forgetCases } from "../matches/seen-cases.ts";
import type { Office } from "../office.ts";
import type { Account } from "../players/accounts.ts";
import { departureSince, noteLeavingAddress } from "../players/former-address.ts";
import { ERASED_KEY, eraseFromBook, personKey } from "./address-book.ts";
import { type Change, changed, withPeople } from "./change.ts";
import { cancel } from "./desk.ts";
import { enlist, everyInvolvement, type Involvement, tournamentIn } from "./involvements.ts";
import { amend, loadTournament } from "./ledger.ts";
import { withoutInvitationsOf } from "./organisers.ts";
import { leave } from "./registration.ts";
import { accountIdOf, isInvolved, isOver, type Listed, personAt, type Tournament } from "./state.ts";
import { dropFormerOrganisersEndpoints } from "./webhooks.ts";

/** Withdraws a player from every tournament, and erases their name and address. Their results stand. Harmless twice. */
export async function forgetTournaments(office: Office, player: string): Promise<void> {
  for (const row of await everyInvolvement(office, player)) {
    const id = tournamentIn(row);
    const tournament = await amend(office, id, async (change) => {
      const entries = entriesOf(change.tournament, player, [row.key]);
      for (const listed of entries) await eraseFromBook(office, id, personAt(change.tournament, listed).key);
      return withoutOrganiser(withoutInvitationsOf(entries.reduce(withoutEntrant, change), player), player);
    });
    await dropFormerOrganisersEndpoints(office, tournament);
    await unlist(office, row);
  }
  await forgetCases(office, player);
}

/** Before an account leaves its address: ties its entries to it, so that they follow it and the address's next user gets none. */
export async function bindInvitations(office: Office, leaver: Account): Promise<void> {
  const { id: account, address } = leaver;
  await noteLeavingAddress(office, leaver);
  for (const row of await everyInvolvement(office, account)) {
    const id = tournamentIn(row);
    await amend(office, id, (change) => {
      const { tournament } = change;
      const entries = entriesOf(tournament, account, [row.key, personKey(office, id, address)]);
      const unbound = entries.filter((listed) => personAt(tournament, listed).account !== account);
      return unbound.length > 0 ? withPeople(change, unbound, { account }) : change;
    });
  }
}

/**
 * An invitation is for whoever had the address when it was made. If they have left the address since, this ties it to
 * their account, or erases it if that has been deleted, and gives the tournament as it then is.
 */
export async function followLeaver(
  office: Office,
  id: string,
  listed: Listed,
  address: string,
  invitedAt: number,
): Promise<Tournament | undefined> {
  const departure = await departureSince(office, address, invitedAt);
  if (!departure) return undefined;
  return amend(office, id, async (change) => {
    const person = personAt(change.tournament, listed);
    if (accountIdOf(person)) return change;
    if (departure.player) return withPeople(change, [listed], { account: departure.player });
    await eraseFromBook(office, id, person.key);
    return withoutEntrant(change, listed);
  });
}

/** Gives one account's invitations to another. Harmless twice. */
export async function passOnInvitations(office: Office, invitee: string, heir: string): Promise<void> {
  for (const row of await everyInvolvement(office, invitee)) {
    const tournament = await amend(office, tournamentIn(row), (change) => {
      const entries = entriesOf(change.tournament, invitee, [row.key]);
      if (entries.length === 0) return change;
      const hasOne = change.tournament.people.some((person) => accountIdOf(person) === heir && isInvolved(person));
      // Someone who was invited at both addresses needs only one of the invitations.
      const spare = hasOne ? entries.filter((listed) => personAt(change.tournament, listed).status === "INVITED") : [];
      return withPeople(withPeople(change, entries, { account: heir }), spare, { status: "DECLINED" });
    });
    await enlist(office, tournament, heir);
    await unlist(office, row);
  }
}

export async function hasEnteredAny(office: Office, player: string): Promise<boolean> {
  for (const row of await everyInvolvement(office, player)) {
    const { people } = await loadTournament(office, tournamentIn(row));
    if (people.some((person) => person.player === player)) return true;
  }
  return false;
}

/** A player has more than one entry if a roster has listed more than one of their addresses. */
function entriesOf({ people }: Tournament, player: string, keys: (string | undefined)[]): Listed[] {
  return people.flatMap((person, listed) => {
    const account = accountIdOf(person);
    const isTheirs = account === undefined ? keys.includes(person.key) : account === player;
    return isTheirs && person.key !== ERASED_KEY ? listed : [];
  });
}

function unlist({ store }: Office, { id, part }: Involvement): Promise<void> {
  return store.directory.remove({ id, part });
}

function withoutEntrant(change: Change, listed: Listed): Change {
  const { tournament } = change;
  // A new account at the same address must not inherit the entry.
  const gone = isOver(tournament) ? change : leave(change, listed);
  const unlinked = withPeople(gone, [listed], { key: ERASED_KEY, account: undefined });
  return changed(unlinked, {}, { rounds: range(tournament.progress.rounds.length) });
}

/** The next organiser takes the creator's place. With none it goes on by itself, if it can. */
function withoutOrganiser(change: Change, player: string): Change {
  const { tournament } = change;
  const organisers = tournament.organisers.filter(({ id }) => id !== player);
  if (organisers.length === tournament.organisers.length) return change;
  const needsOne = !isOver(tournament) && tournament.format.kind === "HAND_PICKED";
  return changed(needsOne && organisers.length === 0 ? cancel(change) : change, { organisers });
}
