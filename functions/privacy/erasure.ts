import { forgetApps } from "../access/apps.ts";
import { forgetVacations } from "../clocks/vacations.ts";
import { listedFor, readList, unheardOf } from "../matches/lists.ts";
import { forgetNotes } from "../matches/notes.ts";
import { forgetPacks } from "../matches/packs.ts";
import { forgetNotices } from "../notices/holdings.ts";
import { post } from "../notices/outbox.ts";
import type { Office } from "../office.ts";
import { ERASURE_PREFIX, findAccount, forgetAccount } from "../players/accounts.ts";
import { forgetBlocks } from "../players/blocks.ts";
import { forgetFormerAddresses } from "../players/former-address.ts";
import { forgetHandles } from "../players/handles.ts";
import { forgetTokens } from "../players/register.ts";
import { forgetSignIn } from "../players/sign-in.ts";
import { forgetRevokedSessions } from "../players/source-token.ts";
import type { Caller } from "../players/tokens.ts";
import { forgetRatings } from "../ratings/ratings.ts";
import { type Entry, type Journal, journalOf } from "../storage/journal.ts";
import { DAY, MINUTE } from "../time.ts";
import { bindInvitations, forgetTournaments } from "../tournaments/privacy.ts";
import { vacate } from "./vacate.ts";

/** One entry of an erasure: a share of one pass over all that a player has. */
interface Share {
  pass: number;
  notBefore: number;
  /** Where in their list of matches it begins. The first share of a pass also does all the rest. */
  after?: string;
}

/** A request or a worker that was under way can write after a pass has gone by, so each wait leads to another. */
const WAITS = [2 * MINUTE, DAY];
export const MATCHES_A_SHARE = 20;

/** The journal entry is the commit point: from then on the referee sees it through, whatever becomes of this request. */
export async function deleteAccount(office: Office, caller: Caller): Promise<void> {
  const player = await caller;
  await sharesOf(office, player).append(0, { pass: 0, notBefore: 0 }, null);
  await closeAccount(office, player);
}

/** The work that an entry of the journal calls for, if it is an erasure's. */
export function erasureWork(office: Office, entry: Entry): Promise<number | undefined> | undefined {
  return entry.id.startsWith(ERASURE_PREFIX)
    ? eraseShare(office, entry.id.slice(ERASURE_PREFIX.length), entry)
    : undefined;
}

async function eraseShare(office: Office, player: string, entry: Entry): Promise<number | undefined> {
  const shares = sharesOf(office, player);
  const share = await shares.actOf(entry);
  if (office.now() < share.notBefore) return share.notBefore;
  // The first pass resigns matches, which the opponents must still be rated for.
  const awaitsRating = share.pass === 0;
  if (share.after === undefined) await forgetTheRest(office, player, awaitsRating);

  const { items, next } = await listedFor(office, player, { after: share.after, limit: MATCHES_A_SHARE });
  // The next share is written first, so that a match which keeps failing holds up no other.
  const following = shareAfter(share, next, office.now());
  if (following) await shares.append(entry.revision + 1, following, null);
  const outcomes = await Promise.allSettled(items.map((listed) => vacate(office, player, listed, awaitsRating)));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  return undefined;
}

function shareAfter(share: Share, next: string | null, now: number): Share | undefined {
  if (next !== null) return { ...share, after: next };
  const wait = WAITS[share.pass];
  return wait === undefined ? undefined : { pass: share.pass + 1, notBefore: now + wait };
}

/** Nothing acts for the player after this, nothing reaches them and nobody finds them. */
async function closeAccount(office: Office, player: string): Promise<void> {
  await forgetTokens(office, player);
  const [account] = await Promise.all([
    findAccount(office, player),
    forgetHandles(office, player),
    forgetNotices(office, player),
  ]);
  if (!account) return;
  // Or the next to use the address would be taken for the invitee, until the referee has been through the tournaments.
  await bindInvitations(office, account);
  await forgetSignIn(office, account.address);
  await post(office, {
    kind: "NOTE",
    id: `deleted/${player}`,
    to: account.address,
    subject: "Your Poisonpen account has been deleted",
    paragraphs: [
      "Your matches stay with your opponents, without your name. Signing in with this address would open a new account.",
      `If that was not your doing, tell whoever runs ${office.publicUrl}.`,
    ],
  });
  await forgetAccount(office, account);
}

/** Each of these removes as it goes, so a try that runs out of time leaves less for the next. */
async function forgetTheRest(office: Office, player: string, awaitsRating: boolean): Promise<void> {
  await closeAccount(office, player);
  for (const forget of [
    forgetTournaments,
    forgetApps,
    forgetPacks,
    forgetNotes,
    forgetBlocks,
    forgetVacations,
    forgetRevokedSessions,
    forgetFormerAddresses,
  ]) {
    await forget(office, player);
  }
  for await (const { listed } of readList(office, unheardOf(player), false))
    await vacate(office, player, listed, false);
  if (!awaitsRating) await forgetRatings(office, player);
}

function sharesOf({ store }: Office, player: string): Journal<Share, null> {
  return journalOf(store, ERASURE_PREFIX + player);
}
