import { sure } from "../games/lists.ts";
import { BY_REFEREE } from "../matches/change.ts";
import { matchesOf, readList, unlist } from "../matches/lists.ts";
import { chairAt, seatOf, withChair } from "../matches/match.ts";
import { intervene, load } from "../matches/sittings.ts";
import { preferencesOf } from "../notices/preferences.ts";
import type { Office } from "../office.ts";
import { type Account, findPlayer, moveAccount, retireAccount } from "../players/accounts.ts";
import { bindInvitations, hasEnteredAny, passOnInvitations } from "../tournaments/privacy.ts";

// Inviting an address opens an account for it, with no name. When a player moves to that address, the invitations become
// theirs and that account is closed.

/** False for anyone who has signed in, or has accepted something by mail. */
export async function hasOnlyBeenInvited(office: Office, id: string): Promise<boolean> {
  if ((await findPlayer(office, id)) || (await hasEnteredAny(office, id))) return false;
  for await (const { listed } of readList(office, matchesOf(id), false)) {
    if (chairAt(sure(await load(office, listed.id)).match, sure(listed.mySeat)).player) return false;
  }
  return true;
}

/** Moves an account with its invitations, and gives it those of the `invitee` at the new address. Harmless twice. */
export async function moveWithInvitations(
  office: Office,
  account: Account,
  address: string,
  invitee?: string,
): Promise<void> {
  if (address !== account.address) await bindInvitations(office, account);
  await moveAccount(office, account, address, invitee);
  if (invitee) await inheritInvitations(office, invitee, account.id);
}

async function inheritInvitations(office: Office, invitee: string, heir: string): Promise<void> {
  for await (const { listed } of readList(office, matchesOf(invitee), false)) {
    const { match } = await intervene(office, listed.id, ({ match }) => {
      const seat = seatOf(match, invitee);
      if (seat === null) return undefined;
      // Nobody has two seats. As when a match is created, the second stays unanswered.
      const holder = seatOf(match, heir) === null ? heir : null;
      return { deed: BY_REFEREE, match: withChair(match, seat, { holder }), events: [] };
    });
    await unlist(office, invitee, match);
  }
  await passOnInvitations(office, invitee, heir);
  await preferencesOf(office, invitee).erase();
  await retireAccount(office, invitee, heir);
}
