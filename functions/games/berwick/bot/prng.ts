import { assertDefined, range } from "../../../lib/lists.ts";
import type { RandomStream } from "../../core/chance.ts";

/** Gives a number from 0 up to but not including 1. */
export type Prng = () => number;

/** A bot draws thousands of numbers for one move, too many to hash each. This is a xorshift, seeded from the stream. */
export function prngFrom(stream: RandomStream): Prng {
  let word = 1 + stream.below(2 ** 32 - 1);
  return () => {
    word ^= word << 13;
    word ^= word >>> 17;
    word ^= word << 5;
    return (word >>> 0) / 2 ** 32;
  };
}

/** Draws `amount` items without replacement. */
export function sample<T>(items: readonly T[], amount: number, random: Prng): T[] {
  const left = [...items];
  return range(amount).map(() => assertDefined(left.splice(Math.floor(random() * left.length), 1)[0]));
}

/** Finds the item that lies at a given fraction of the whole weight. */
export function byWeight<T>(items: readonly T[], weightOf: (item: T) => number): (fraction: number) => T {
  let whole = 0;
  const ends = items.map((item) => {
    whole += weightOf(item);
    return whole;
  });
  return (fraction) => assertDefined(items[ends.findIndex((end) => end > 0 && end >= fraction * whole)]);
}
