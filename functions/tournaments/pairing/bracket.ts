import { assertDefined, range } from "../../lib/lists.ts";
import type { BracketSource, Fixture } from "./system.ts";

export type Elimination = "SINGLE" | "DOUBLE" | "DOUBLE_WITH_RESET";

export function depthFor(entrants: number): number {
  return Math.ceil(Math.log2(Math.max(entrants, 2)));
}

/** The seeds from the top of the bracket to the bottom, such that the better two are, the later they meet. */
export function seedOrder(depth: number): number[] {
  return depth === 0 ? [0] : seedOrder(depth - 1).flatMap((seed) => [seed, 2 ** depth - 1 - seed]);
}

/** Every fixture comes after those that feed it, and the last decides the event. */
export function bracketFor(entrants: number, elimination: Elimination): Fixture[] {
  const depth = depthFor(entrants);
  const bracket: Fixture[] = [];

  function play(section: Fixture["section"], round: number, sources: readonly BracketSource[]) {
    const fixtures = range(sources.length / 2).map((index): Fixture => {
      const from: Fixture["from"] = [assertDefined(sources[2 * index]), assertDefined(sources[2 * index + 1])];
      return { id: bracket.length + index, section, round, from };
    });
    bracket.push(...fixtures);
    const all = (kind: "WINNER" | "LOSER") => fixtures.map(({ id }): BracketSource => ({ kind, of: id }));
    return { winners: all("WINNER"), losers: all("LOSER") };
  }

  const seeds = seedOrder(depth).map((seed): BracketSource => ({ kind: "SEED", seed }));
  let { winners: unbeaten, losers: beatenOnce } = play("WINNERS", 0, seeds);
  for (let round = 1; round < depth; round++) {
    const { winners, losers } = play("WINNERS", round, unbeaten);
    unbeaten = winners;
    if (elimination === "SINGLE") continue;
    const survivors = play("LOSERS", 2 * round - 1, beatenOnce).winners;
    const dropping = crossed(losers, round);
    const meeting = survivors.flatMap((survivor, index) => [assertDefined(dropping[index]), survivor]);
    beatenOnce = play("LOSERS", 2 * round, meeting).winners;
  }
  if (elimination === "SINGLE") return bracket;
  const final = play("FINAL", 2 * depth - 1, [...unbeaten, ...beatenOnce]);
  if (elimination === "DOUBLE_WITH_RESET") play("RESET", 2 * depth, [...final.losers, ...final.winners]);
  return bracket;
}

/** Drops each loser far from those whom they have beaten, to put off rematches. */
function crossed(losers: readonly BracketSource[], round: number): BracketSource[] {
  const reversed = losers.toReversed();
  const half = losers.length / 2;
  return round % 2 === 1 ? reversed : [...reversed.slice(half), ...reversed.slice(0, half)];
}
