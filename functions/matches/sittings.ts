import { setTimeout as pause } from "node:timers/promises";
import { outages } from "../clocks/outages.ts";
import type { Seat, Viewer } from "../games/game.ts";
import { sure } from "../games/lists.ts";
import type { Office } from "../office.ts";
import type { Caller } from "../players/tokens.ts";
import { Problem } from "../problem.ts";
import { type Head, type Journal, journalOf } from "../storage/journal.ts";
import { type Change, settle } from "./change.ts";
import { type Act, chairAt, hasOpenSeat, type Match, type Sitting, seatOf } from "./match.ts";
import { type MatchPicture, picture } from "./picture.ts";
import { withOutages } from "./stoppages.ts";

export const MATCH_ID_BYTES = 10;
const MATCH_ID = /^[\da-f]{20}$/;
const COMMIT_TRIES = 20;

/** A caller who has a right to the match. */
export interface Visit extends Sitting {
  player: string;
  viewer: Viewer;
}

export function historyOf({ store }: Office, id: string): Journal<Act, Match> {
  return journalOf(store, id);
}

export async function load(office: Office, id: string): Promise<Sitting | undefined> {
  if (!MATCH_ID.test(id)) return undefined;
  const head = await historyOf(office, id).newest();
  return head && sittingOf(office, head);
}

export async function sittingOf({ shelf }: Office, { state: match, revision }: Head<Match>): Promise<Sitting> {
  const game = shelf.game(match.game, match.rulesVersion);
  return { match, revision, game, box: await shelf.open(game, match.box) };
}

/** A match is its players' to see, and anyone's who has its id if it allows spectators or still has an open seat. */
export async function visit(office: Office, caller: Caller, id: string): Promise<Visit> {
  const [player, sitting] = await Promise.all([caller, load(office, id)]);
  if (sitting) {
    const { match } = sitting;
    const viewer = seatOf(match, player);
    if (viewer !== null || match.house.spectators || hasOpenSeat(match)) return { ...sitting, player, viewer };
  }
  throw new Problem("NOT_FOUND", `You have no match with the id ${JSON.stringify(id)}.`);
}

/** For what belongs to those who have taken a seat. */
export async function visitSeat(office: Office, caller: Caller, id: string): Promise<Visit & { seat: Seat }> {
  const visited = await visit(office, caller, id);
  const { match, viewer: seat } = visited;
  if (seat !== null && chairAt(match, seat).player && chairAt(match, seat).status !== "INVITED")
    return { ...visited, seat };
  throw new Problem("FORBIDDEN", "That is only for those who have taken a seat in the match.");
}

export async function getMatch(office: Office, caller: Caller, id: string): Promise<MatchPicture> {
  const visited = await visit(office, caller, id);
  return picture(visited, visited.viewer);
}

/** The match after the change, or nothing when another writer got in first. */
export async function commit(office: Office, sitting: Sitting, change: Change): Promise<Match | undefined> {
  const { act, match } = settle(
    sitting.match,
    await lessOutages(office, change, sitting.match),
    sitting.game,
    office.now(),
  );
  return (await historyOf(office, match.id).append(sitting.revision + 1, act, match)) ? match : undefined;
}

/** Time used counts only in a bank and at a round's end, so only those matches pay for reading the outages at each move. */
async function lessOutages(office: Office, change: Change, { status, clock, host }: Match): Promise<Change> {
  if (status !== "ACTIVE" || !(clock?.bank || host)) return change;
  const match = withOutages(change.match, await outages(office));
  return match === change.match ? change : { ...change, match, tellsDeadlines: true };
}

type Decide<Seen> = (seen: Seen) => Promise<Change | undefined> | Change | undefined;

/** A caller's change to a match, which they are then shown. */
export async function amend(office: Office, caller: Caller, id: string, decide: Decide<Visit>): Promise<MatchPicture> {
  const visited = await untilCommitted(office, () => visit(office, caller, id), decide);
  return picture(visited, seatOf(visited.match, visited.player));
}

/** The server's own change to a match that is known to exist. */
export function intervene(office: Office, id: string, decide: Decide<Sitting>): Promise<Sitting> {
  return untilCommitted(office, async () => sure(await load(office, id)), decide);
}

/**
 * Commits what `decide` makes of the match as it stands, or nothing when it returns nothing.
 * When another writer gets in first, it decides afresh.
 */
async function untilCommitted<Seen extends Sitting>(
  office: Office,
  look: () => Promise<Seen>,
  decide: Decide<Seen>,
): Promise<Seen> {
  for (let tries = 0; tries < COMMIT_TRIES; tries++) {
    const seen = await look();
    const change = await decide(seen);
    if (!change) return seen;
    const match = await commit(office, seen, change);
    if (match) return { ...seen, match, revision: seen.revision + 1 };
    await pause(Math.random() * 10 * tries);
  }
  throw new Problem("BUSY", "Others kept changing the match, and nothing was done. Send it again.", { retryAfter: 1 });
}
