import type { Seat } from "../games/game.ts";
import type { Occasion } from "../notices/occasion.ts";
import { claimableBy } from "./claims.ts";
import { chairAt, type Match, type Sitting } from "./match.ts";

/** False once the occasion has passed, and there is nothing left to tell. */
export function stillHolds(occasion: Occasion, sitting: Sitting): boolean {
  const { match } = sitting;
  const { status, wanted, prompts } = chairAt(match, occasion.seat);
  switch (occasion.kind) {
    case "INVITATION":
      return match.status === "FORMING" && status === "INVITED";
    case "TURN":
    case "REMINDER":
      return wanted !== null && prompts === occasion.prompt;
    case "CLAIMABLE":
      return claimableBy(sitting, occasion.seat).length > 0;
    default:
      return true;
  }
}

/** Names a seat's open prompt under its present deadline. */
export function callTo(match: Match, seat: Seat): string {
  const { prompts, watch } = chairAt(match, seat);
  return [match.id, seat, prompts, ...(watch.deadlineChanges ? [watch.deadlineChanges] : [])].join("/");
}
