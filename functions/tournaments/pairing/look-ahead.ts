import { type Cost, type PairOf, pairOff } from "./matching.ts";

/**
 * The cheapest pairing now can force a rematch later: after three rounds, six players' unmet opponents may form two
 * triangles, which cannot be paired. This prefers a pairing after which `ahead` more rounds have no conflict.
 */
export function pairWithLookAhead<T>(line: readonly T[], cost: Cost<T>, conflict: number, ahead: number): PairOf<T>[] {
  function excluding(pairs: readonly PairOf<T>[], otherwise: Cost<T>): Cost<T> {
    const excluded = new Map(pairs);
    return (earlier, later) => (excluded.get(earlier) === later ? conflict : otherwise(earlier, later));
  }

  function withoutConflicts(current: Cost<T>): PairOf<T>[] | undefined {
    const pairs = pairOff(line, current, conflict);
    return pairs.every((pair) => current(...pair) < conflict) ? pairs : undefined;
  }

  function search(current: Cost<T>, rounds: number): PairOf<T>[] | undefined {
    const canContinue = (pairs: PairOf<T>[]) => rounds === 0 || search(excluding(pairs, current), rounds - 1);
    const cheapest = withoutConflicts(current);
    if (!cheapest || canContinue(cheapest)) return cheapest;
    // Try splitting up the lowest-ranked pairs first.
    for (const pair of cheapest.toReversed()) {
      const other = withoutConflicts(excluding([pair], current));
      if (other && canContinue(other)) return other;
    }
    return undefined;
  }

  for (let rounds = ahead; rounds > 0; rounds--) {
    const pairs = search(cost, rounds);
    if (pairs) return pairs;
  }
  return pairOff(line, cost, conflict);
}
