import type { Seat } from "../games/game.ts";
import { acquaint } from "../notices/strangers.ts";
import type { Office } from "../office.ts";
import { accountOf, playerOf } from "../players/accounts.ts";
import { isBlockedByAny } from "../players/blocks.ts";
import type { Caller } from "../players/tokens.ts";
import { checkLength, Problem } from "../problem.ts";
import { beginIfFull, type Change, tableEvent } from "./change.ts";
import { CREATOR, chairAt, hasLeft, type Match, withChair } from "./match.ts";
import type { MatchPicture } from "./picture.ts";
import { amend } from "./sittings.ts";

/** Accepts an invitation or takes an open seat. A player who is seated already may call it to add a salt. */
export function joinMatch(office: Office, caller: Caller, id: string, salt?: string): Promise<MatchPicture> {
  return amend(office, caller, id, async (visited) => {
    checkLength("salt", salt, "saltCharacters");
    const { match, player: holder } = visited;
    const seat = visited.viewer ?? match.seats.findIndex(({ status }) => status === "OPEN");
    if (seat < 0) throw new Problem("WRONG_STATUS", "The match has no open seat.");
    const chair = chairAt(match, seat);
    const isSeated = chair.status === "JOINED" || hasLeft(chair);
    if (isSeated && match.status !== "CANCELLED" && (salt ?? chair.salt) === chair.salt) return undefined;
    mustBeForming(match, isSeated ? "take a salt" : "be joined");
    if (chair.status === "OPEN") await mustBeWelcome(office, match, holder);

    const account = await accountOf(office, holder);
    const inviter = chairAt(match, CREATOR).holder;
    if (chair.status === "INVITED" && inviter) await acquaint(office, inviter, account, chair.player === null);

    const player = playerOf(account);
    const walkedIn = chair.status === "OPEN" || chair.walkedIn;
    const joined = withChair(match, seat, { status: "JOINED", holder, player, walkedIn, salt: salt ?? chair.salt });
    const events = isSeated ? [] : [tableEvent({ kind: "JOINED", seat })];
    return beginIfFull({ deed: { kind: "join", seat }, match: joined, events }, visited);
  });
}

export function declineMatch(office: Office, caller: Caller, id: string): Promise<MatchPicture> {
  return amend(office, caller, id, ({ match, viewer }) => {
    if (viewer === null) throw new Problem("FORBIDDEN", "You have not been invited to this match.");
    if (viewer === CREATOR) throw new Problem("FORBIDDEN", "You created this match. Cancel it instead.");
    if (chairAt(match, viewer).walkedIn) {
      throw new Problem(
        "FORBIDDEN",
        "You took an open seat, and cannot call off the others' match. Resign once it begins.",
      );
    }
    return callOff(withChair(match, viewer, { status: "DECLINED" }), "decline", viewer);
  });
}

export function cancelMatch(office: Office, caller: Caller, id: string): Promise<MatchPicture> {
  return amend(office, caller, id, ({ match, viewer }) => {
    if (viewer !== CREATOR) throw new Problem("FORBIDDEN", "Only its creator can cancel a match. You may decline it.");
    return callOff(match, "cancel", viewer);
  });
}

async function mustBeWelcome(office: Office, { seats }: Match, newcomer: string): Promise<void> {
  const seated = seats.flatMap(({ status, holder }) => (status === "JOINED" && holder ? [holder] : []));
  if (await isBlockedByAny(office, newcomer, seated)) throw new Problem("FORBIDDEN", "That seat is not available.");
}

export function callOff(match: Match, kind: "decline" | "cancel", seat: Seat): Change | undefined {
  if (match.status === "CANCELLED") return undefined;
  mustBeForming(match, "be called off");
  return {
    deed: { kind, seat },
    match: { ...match, status: "CANCELLED" },
    events: [tableEvent({ kind: kind === "decline" ? "DECLINED" : "CANCELLED", seat })],
  };
}

function mustBeForming({ status }: Match, what: string): void {
  if (status === "FORMING") return;
  const hint = status === "ACTIVE" ? ' To leave it, play "resign".' : "";
  throw new Problem("WRONG_STATUS", `The match is ${status.toLowerCase()}, and can no longer ${what}.${hint}`);
}
