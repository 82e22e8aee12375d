import { assertDefined, range, sum, without } from "../../../lib/lists.ts";
import type { Seat } from "../../core/game.ts";

/** Who may make a stage's draws. */
export interface Shares {
  /** The draws left to each seat, and those that anyone may make. `null` where draws are not rationed. */
  ration: { own: number[]; pool: number } | null;
  /** Those who have left the rest of this stage's drawing to the others. */
  passed: Seat[];
}

export const UNRATIONED: Shares = { ration: null, passed: [] };

export function dealShares(draws: number, seats: number, present: readonly Seat[]): Shares {
  const each = Math.floor(draws / present.length);
  const own = range(seats).map((seat) => (present.includes(seat) ? each : 0));
  return { ration: { own, pool: draws - sum(own) }, passed: [] };
}

export function mayDraw({ ration, passed }: Shares, seat: Seat): boolean {
  return !passed.includes(seat) && (!ration || assertDefined(ration.own[seat]) + ration.pool > 0);
}

/** A seat's own share goes first, so that the pool stays for those who have none. */
export function spendDraw(shares: Shares, seat: Seat): Shares {
  if (!shares.ration) return shares;
  const { own, pool } = shares.ration;
  const left = assertDefined(own[seat]);
  return { ...shares, ration: left > 0 ? { own: own.with(seat, left - 1), pool } : { own, pool: pool - 1 } };
}

/** If nobody present would be left to draw, those who had passed are called back. */
export function releaseShare({ ration, passed }: Shares, seat: Seat, present: readonly Seat[]): Shares {
  const resting = present.filter((each) => each === seat || passed.includes(each));
  return {
    ration: ration && { own: ration.own.with(seat, 0), pool: ration.pool + assertDefined(ration.own[seat]) },
    passed: without(present, resting).length > 0 ? resting : [],
  };
}
