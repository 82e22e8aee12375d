import { type Cost, type Couple, pairOff } from "./matching.ts";

/**
 * The cheapest pairing can leave none without a flaw for a later round: six who have played three rounds may have
 * only two triangles of strangers left. This prefers a near pairing after which `ahead` more can be found.
 */
export function pairWithLookAhead<T>(line: readonly T[], cost: Cost<T>, flaw: number, ahead: number): Couple<T>[] {
  function barring(couples: readonly Couple<T>[], otherwise: Cost<T>): Cost<T> {
    const barred = new Map(couples);
    return (earlier, later) => (barred.get(earlier) === later ? flaw : otherwise(earlier, later));
  }

  function flawless(current: Cost<T>): Couple<T>[] | undefined {
    const couples = pairOff(line, current, flaw);
    return couples.every((couple) => current(...couple) < flaw) ? couples : undefined;
  }

  function search(current: Cost<T>, rounds: number): Couple<T>[] | undefined {
    const leadsOn = (couples: Couple<T>[]) => rounds === 0 || search(barring(couples, current), rounds - 1);
    const cheapest = flawless(current);
    if (!cheapest || leadsOn(cheapest)) return cheapest;
    // The lowest boards give way first.
    for (const couple of cheapest.toReversed()) {
      const other = flawless(barring([couple], current));
      if (other && leadsOn(other)) return other;
    }
    return undefined;
  }

  for (let rounds = ahead; rounds > 0; rounds--) {
    const couples = search(cost, rounds);
    if (couples) return couples;
  }
  return pairOff(line, cost, flaw);
}
