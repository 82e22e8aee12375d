import { eraseVacations } from "../clocks/vacations.ts";
import type { Context } from "../context/context.ts";
import { DAY, MINUTE } from "../lib/time.ts";
import { eraseNotes } from "../matches/play/notes.ts";
import { erasePacks } from "../matches/setup/packs.ts";
import { blockedInvitationsListId, matchListPage, readMatchList } from "../matches/store/match-lists.ts";
import { eraseApps } from "../oauth/apps.ts";
import { enqueue } from "../outbox/outbox.ts";
import { ERASURE_PREFIX, eraseAccount, findAccount } from "../players/accounts.ts";
import { eraseBlocks } from "../players/blocks.ts";
import { eraseFormerAddresses } from "../players/former-address.ts";
import { eraseHandles } from "../players/handles.ts";
import type { Caller } from "../players/tokens/authenticate.ts";
import { eraseSignIn } from "../players/tokens/sign-in.ts";
import { eraseRevokedSessions } from "../players/tokens/source-token.ts";
import { eraseTokens } from "../players/tokens/token-store.ts";
import { eraseRatings } from "../ratings/ratings.ts";
import { type Journal, type JournalEntry, journalOf } from "../storage/journal.ts";
import { bindInvitations, erasePlayerFromTournaments } from "../tournaments/worker/account-changes.ts";
import { erasePlayerFromMatch } from "./erase-from-match.ts";
import { eraseNotificationData } from "./notification-data.ts";

/** One entry of an erasure: a share of one pass over all that a player has. */
interface ErasureBatch {
  pass: number;
  notBefore: number;
  /** Where in their list of matches it begins. The first share of a pass also does all the rest. */
  after?: string;
}

/** A request or a worker that was under way can write after a pass has gone by, so each wait leads to another. */
const WAITS = [2 * MINUTE, DAY];
export const MATCHES_A_BATCH = 20;

/** The journal entry is the commit point: from then on the referee sees it through, whatever becomes of this request. */
export async function deleteAccount(context: Context, caller: Caller): Promise<void> {
  const player = await caller;
  await sharesOf(context, player).append(0, { pass: 0, notBefore: 0 }, null);
  await closeAccount(context, player);
}

/** The work that an entry of the journal calls for, if it is an erasure's. */
export function processErasureEntry(context: Context, entry: JournalEntry): Promise<number | undefined> | undefined {
  return entry.id.startsWith(ERASURE_PREFIX)
    ? eraseShare(context, entry.id.slice(ERASURE_PREFIX.length), entry)
    : undefined;
}

async function eraseShare(context: Context, player: string, entry: JournalEntry): Promise<number | undefined> {
  const shares = sharesOf(context, player);
  const share = await shares.readRecord(entry);
  if (context.now() < share.notBefore) return share.notBefore;
  // The first pass resigns matches, which the opponents must still be rated for.
  const awaitsRating = share.pass === 0;
  if (share.after === undefined) await forgetTheRest(context, player, awaitsRating);

  const { items, next } = await matchListPage(context, player, { after: share.after, limit: MATCHES_A_BATCH });
  // The next share is written first, so that a match which keeps failing holds up no other.
  const following = shareAfter(share, next, context.now());
  if (following) await shares.append(entry.revision + 1, following, null);
  const outcomes = await Promise.allSettled(
    items.map((listed) => erasePlayerFromMatch(context, player, listed, awaitsRating)),
  );
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  return undefined;
}

function shareAfter(share: ErasureBatch, next: string | null, now: number): ErasureBatch | undefined {
  if (next !== null) return { ...share, after: next };
  const wait = WAITS[share.pass];
  return wait === undefined ? undefined : { pass: share.pass + 1, notBefore: now + wait };
}

/** Nothing acts for the player after this, nothing reaches them and nobody finds them. */
async function closeAccount(context: Context, player: string): Promise<void> {
  await eraseTokens(context, player);
  const [account] = await Promise.all([
    findAccount(context, player),
    eraseHandles(context, player),
    eraseNotificationData(context, player),
  ]);
  if (!account) return;
  // Or the next to use the address would be taken for the invitee, until the referee has been through the tournaments.
  await bindInvitations(context, account);
  await eraseSignIn(context, account.address);
  await enqueue(context, {
    kind: "NOTE",
    id: `deleted/${player}`,
    to: account.address,
    subject: "Your Poisonpen account has been deleted",
    paragraphs: [
      "Your matches stay with your opponents, without your name. Signing in with this address would open a new account.",
      `If that was not your doing, tell whoever runs ${context.publicUrl}.`,
    ],
  });
  await eraseAccount(context, account);
}

/** Each of these removes as it goes, so a try that runs out of time leaves less for the next. */
async function forgetTheRest(context: Context, player: string, awaitsRating: boolean): Promise<void> {
  await closeAccount(context, player);
  for (const forget of [
    erasePlayerFromTournaments,
    eraseApps,
    erasePacks,
    eraseNotes,
    eraseBlocks,
    eraseVacations,
    eraseRevokedSessions,
    eraseFormerAddresses,
  ]) {
    await forget(context, player);
  }
  for await (const { listed } of readMatchList(context, blockedInvitationsListId(player), false))
    await erasePlayerFromMatch(context, player, listed, false);
  if (!awaitsRating) await eraseRatings(context, player);
}

function sharesOf({ store }: Context, player: string): Journal<ErasureBatch, null> {
  return journalOf(store, ERASURE_PREFIX + player);
}
