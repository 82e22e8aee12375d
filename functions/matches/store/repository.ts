import { setTimeout as pause } from "node:timers/promises";
import { listOutages } from "../../clocks/outages.ts";
import type { Pause } from "../../clocks/running-time.ts";
import { askedAt } from "../../clocks/unread-replies.ts";
import type { Context } from "../../context/context.ts";
import type { Seat, Viewer } from "../../games/core/game.ts";
import { assertDefined } from "../../lib/lists.ts";
import { memoiseByObject } from "../../lib/memoise.ts";
import { Problem } from "../../lib/problem.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { type Journal, type JournalHead, journalOf } from "../../storage/journal.ts";
import { journalCaches } from "../../storage/journal-cache.ts";
import type { Store } from "../../storage/store.ts";
import { applyChange, type MatchChange } from "../model/change.ts";
import { changedViewers } from "../model/changed-viewers.ts";
import { hasOpenSeat, hasTakenSeat, type LoadedMatch, type Match, type MatchRecord, seatOf } from "../model/match.ts";
import { type MatchResponse, presentMatch } from "../model/present.ts";
import { withOutages, withoutUnreadTime } from "../model/stoppages.ts";

export const MATCH_ID_BYTES = 10;
const MATCH_ID = /^[\da-f]{20}$/;
const COMMIT_TRIES = 20;

/** A match, with the outages if they were read with it. */
type ChangeableMatch = LoadedMatch & { outages?: Pause[] | undefined };

/** A match, with the caller who is allowed to see it. */
export interface ViewerMatch extends LoadedMatch {
  player: string;
  viewer: Viewer;
}

export function isMatchId(id: string): boolean {
  return MATCH_ID.test(id);
}

const cachesOf = memoiseByObject((_: Store) => journalCaches());

export function matchJournal({ store, now }: Context, id: string): Journal<MatchRecord, Match> {
  return journalOf(store, id, cachesOf(store)(id, now()));
}

export async function loadMatch(context: Context, id: string): Promise<LoadedMatch | undefined> {
  if (!isMatchId(id)) return undefined;
  const head = await matchJournal(context, id).newest();
  return head && toLoadedMatch(context, head);
}

/** A head that this process has seen is confirmed in the same call as the token. So are the outages, for a change. */
async function loadBesideToken(context: Context, id: string, toChange: boolean): Promise<ChangeableMatch | undefined> {
  const journal = isMatchId(id) ? matchJournal(context, id) : undefined;
  const cached = journal?.cachedHead();
  if (!journal || !cached) return loadMatch(context, id);
  const [isNewest, outages] = await Promise.all([
    journal.isNewest(cached.revision),
    toChange && countsTimeUsed(cached.state) ? listOutages(context) : undefined,
  ]);
  return isNewest ? { ...(await toLoadedMatch(context, cached)), outages } : loadMatch(context, id);
}

/** Time used counts only in a bank and at a round's end, so only those matches pay for reading the outages at each move. */
function countsTimeUsed({ status, clock, host }: Match): boolean {
  return status === "ACTIVE" && Boolean(clock?.bank || host);
}

export async function toLoadedMatch(
  { games }: Context,
  { state: match, revision }: JournalHead<Match>,
): Promise<LoadedMatch> {
  const game = games.get(match.game, match.rulesVersion);
  return { match, revision, game, box: await games.openBox(game, match.box) };
}

export async function loadForViewer(
  context: Context,
  caller: Caller,
  id: string,
  toChange = false,
): Promise<ViewerMatch> {
  const [player, loaded] = await Promise.all([caller, loadBesideToken(context, id, toChange)]);
  return asViewer(loaded, player, id);
}

/** A match is its players' to see, and anyone's who has its id if it allows spectators or still has an open seat. */
export function asViewer(loaded: LoadedMatch | undefined, player: string, id: string): ViewerMatch {
  if (loaded) {
    const { match } = loaded;
    const viewer = seatOf(match, player);
    if (viewer !== null || match.house.spectators || hasOpenSeat(match)) return { ...loaded, player, viewer };
  }
  throw new Problem("NOT_FOUND", `You have no match with the id ${JSON.stringify(id)}.`);
}

/** Like `loadForViewer`, but refuses spectators and invitees who have not accepted. */
export async function loadForSeat(context: Context, caller: Caller, id: string): Promise<ViewerMatch & { seat: Seat }> {
  const loaded = await loadForViewer(context, caller, id);
  const { match, viewer: seat } = loaded;
  if (seat !== null && hasTakenSeat(match, seat)) return { ...loaded, seat };
  throw new Problem("FORBIDDEN", "That is only for those who have taken a seat in the match.");
}

/** The match after the change, or undefined when another writer got in first. */
export async function commitMatch(
  context: Context,
  loaded: ChangeableMatch,
  change: MatchChange,
): Promise<Match | undefined> {
  const { action } = change;
  const isMailedAnswer = context.receivedAt !== undefined && action.kind === "move" && action.prompt !== null;
  // A mailed answer restarts its clock, and no earlier outage can be taken off after that.
  const countsTime = countsTimeUsed(loaded.match) || (isMailedAnswer && loaded.match.status === "ACTIVE");
  const credited = countsTime
    ? withOutages(change.match, loaded.outages ?? (await listOutages(context)))
    : change.match;
  const withCredit = credited === change.match ? change : { ...change, match: credited, notifyDeadlines: true };
  const now = context.now();
  const unread = { from: askedAt(context, now), to: now };
  const timed = isMailedAnswer ? withoutUnreadTime(credited, action.seat, unread) : credited;
  const { record, match } = applyChange(loaded.match, { ...withCredit, match: timed }, loaded.game, now);
  const entry = { ...record, changed: changedViewers(loaded, { ...loaded, match }) };
  return (await matchJournal(context, match.id).append(loaded.revision + 1, entry, match)) ? match : undefined;
}

type Decide<Loaded> = (loaded: Loaded) => Promise<MatchChange | undefined> | MatchChange | undefined;

/** Applies a caller's change, and returns the match as they may see it. */
export async function updateAsPlayer(
  context: Context,
  caller: Caller,
  id: string,
  decide: Decide<ViewerMatch>,
): Promise<MatchResponse> {
  const loaded = await untilCommitted(context, () => loadForViewer(context, caller, id, true), decide);
  return presentMatch(loaded, seatOf(loaded.match, loaded.player));
}

/** The server's own change to a match that is known to exist. */
export function updateAsSystem(context: Context, id: string, decide: Decide<LoadedMatch>): Promise<LoadedMatch> {
  return untilCommitted(context, async () => assertDefined(await loadMatch(context, id)), decide);
}

/** Commits the change that `decide` returns, if any. On a write conflict it reloads the match and decides again. */
async function untilCommitted<Loaded extends LoadedMatch>(
  context: Context,
  load: () => Promise<Loaded>,
  decide: Decide<Loaded>,
): Promise<Loaded> {
  for (let tries = 0; tries < COMMIT_TRIES; tries++) {
    const loaded = await load();
    const change = await decide(loaded);
    if (!change) return loaded;
    const match = await commitMatch(context, loaded, change);
    if (match) return { ...loaded, match, revision: loaded.revision + 1 };
    await pause(Math.random() * 10 * tries);
  }
  throw new Problem("BUSY", "Others kept changing the match, and nothing was done. Send it again.", { retryAfter: 1 });
}
