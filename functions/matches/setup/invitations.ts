import type { Context } from "../../context/context.ts";
import type { Seat } from "../../games/core/game.ts";
import { checkLength, Problem } from "../../lib/problem.ts";
import { getAccount, playerOf } from "../../players/accounts.ts";
import { recordAcquaintance } from "../../players/acquaintances.ts";
import { isBlockedByAny } from "../../players/blocks.ts";
import type { Caller } from "../../players/tokens/authenticate.ts";
import { type MatchChange, startIfFull, tableEvent } from "../model/change.ts";
import { CREATOR, hasLeft, type Match, seatAt, withSeat } from "../model/match.ts";
import type { MatchResponse } from "../model/present.ts";
import { updateAsPlayer } from "../store/repository.ts";

/** Accepts an invitation or takes an open seat. A player who is seated already may call it to add a salt. */
export function joinMatch(context: Context, caller: Caller, id: string, salt?: string): Promise<MatchResponse> {
  return updateAsPlayer(context, caller, id, async (loaded) => {
    checkLength("salt", salt, "saltCharacters");
    const { match, player: holder } = loaded;
    const seat = loaded.viewer ?? match.seats.findIndex(({ status }) => status === "OPEN");
    if (seat < 0) throw new Problem("WRONG_STATUS", "The match has no open seat.");
    const seatState = seatAt(match, seat);
    const isSeated = seatState.status === "JOINED" || hasLeft(seatState);
    if (isSeated && match.status !== "CANCELLED" && (salt ?? seatState.salt) === seatState.salt) return undefined;
    assertForming(match, isSeated ? "take a salt" : "be joined");
    const seated = match.seats.flatMap((each) => (each.status === "JOINED" && each.holder ? [each.holder] : []));
    if (seatState.status === "OPEN" && (await isBlockedByAny(context, holder, seated)))
      throw new Problem("FORBIDDEN", "That seat is not available.");

    const account = await getAccount(context, holder);
    const inviter = seatAt(match, CREATOR).holder;
    if (seatState.status === "INVITED" && inviter)
      await recordAcquaintance(context, inviter, account, seatState.player === null);

    const player = playerOf(account);
    const walkedIn = seatState.status === "OPEN" || seatState.walkedIn;
    const joined = withSeat(match, seat, {
      status: "JOINED",
      holder,
      player,
      invitedAs: undefined,
      walkedIn,
      salt: salt ?? seatState.salt,
    });
    const events = isSeated ? [] : [tableEvent({ kind: "JOINED", seat })];
    return startIfFull({ action: { kind: "join", seat }, match: joined, events }, loaded);
  });
}

export function declineMatch(context: Context, caller: Caller, id: string): Promise<MatchResponse> {
  return updateAsPlayer(context, caller, id, ({ match, viewer }) => {
    if (viewer === null) throw new Problem("FORBIDDEN", "You have not been invited to this match.");
    if (viewer === CREATOR) throw new Problem("FORBIDDEN", "You created this match. Cancel it instead.");
    if (seatAt(match, viewer).walkedIn) {
      throw new Problem(
        "FORBIDDEN",
        "You took an open seat, and cannot call off the others' match. Resign once it begins.",
      );
    }
    return cancelForming(withSeat(match, viewer, { status: "DECLINED" }), "decline", viewer);
  });
}

export function cancelMatch(context: Context, caller: Caller, id: string): Promise<MatchResponse> {
  return updateAsPlayer(context, caller, id, ({ match, viewer }) => {
    if (viewer !== CREATOR) throw new Problem("FORBIDDEN", "Only its creator can cancel a match. You may decline it.");
    return cancelForming(match, "cancel", viewer);
  });
}

export function cancelForming(match: Match, kind: "decline" | "cancel", seat: Seat): MatchChange | undefined {
  if (match.status === "CANCELLED") return undefined;
  assertForming(match, "be called off");
  const calledOff = kind === "decline" ? "DECLINED" : "CANCELLED";
  return {
    action: { kind, seat },
    match: { ...match, status: "CANCELLED", calledOff },
    events: [tableEvent({ kind: calledOff, seat })],
  };
}

function assertForming({ status }: Match, what: string): void {
  if (status === "FORMING") return;
  const hint = status === "ACTIVE" ? ' To leave it, play "resign".' : "";
  throw new Problem("WRONG_STATUS", `The match is ${status.toLowerCase()}, and can no longer ${what}.${hint}`);
}
