import type { Seat } from "../../games/core/game.ts";
import type { MatchNotice } from "../../outbox/match-notice.ts";
import { type LoadedMatch, type Match, seatAt } from "./match.ts";
import { claimableBy } from "./timeout-claims.ts";

/** False once the notice is out of date and should be dropped. */
export function isNoticeCurrent(notice: MatchNotice, loaded: LoadedMatch): boolean {
  const { match } = loaded;
  const { status, wanted, prompts } = seatAt(match, notice.seat);
  switch (notice.kind) {
    case "INVITATION":
      return match.status === "FORMING" && status === "INVITED";
    case "TURN":
    case "REMINDER":
      return wanted !== null && prompts === notice.prompt;
    case "CLAIMABLE":
      return claimableBy(loaded, notice.seat).length > 0;
    default:
      return true;
  }
}

/** Identifies a seat's open prompt. It changes when the player must be told of a new deadline. */
export function promptKey(match: Match, seat: Seat): string {
  const { prompts, watch } = seatAt(match, seat);
  return [match.id, seat, prompts, ...(watch.deadlineChanges ? [watch.deadlineChanges] : [])].join("/");
}
