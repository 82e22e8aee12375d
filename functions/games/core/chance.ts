import { createHmac } from "node:crypto";
import { assertDefined } from "../../lib/lists.ts";

/**
 * Gives the stream for a purpose, such as `dice/0/12`. Streams are independent, so what is drawn in public never
 * depends on how much was drawn in secret. A purpose always gives the same stream from its start: use each once.
 */
export type Chance = (purpose: string) => RandomStream;

export interface RandomStream {
  /** A whole number from 0 up to but not including `bound`, each as likely. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

const WORD_BYTES = 4;
const WORD_VALUES = 2 ** 32;

export function chanceFrom(key: Uint8Array | string): Chance {
  return (purpose) => {
    const source = words(key, purpose);

    function below(bound: number): number {
      if (!Number.isInteger(bound) || bound < 1 || bound > WORD_VALUES) {
        throw new RangeError(`Cannot choose among ${bound} things.`);
      }
      // Words past the last whole multiple of the bound would favour the small results.
      const unbiasedLimit = WORD_VALUES - (WORD_VALUES % bound);
      for (;;) {
        const word = source.next().value;
        if (word < unbiasedLimit) return word % bound;
      }
    }

    return {
      below,
      pick: (items) => assertDefined(items[below(items.length)]),
      shuffle(items) {
        const left = [...items];
        return items.map(() => assertDefined(left.splice(below(left.length), 1)[0]));
      },
    };
  };
}

function* words(key: Uint8Array | string, purpose: string): Generator<number, never> {
  for (let block = 0; ; block++) {
    const bytes = createHmac("sha256", key).update(`${purpose}\n${block}`).digest();
    for (let offset = 0; offset < bytes.length; offset += WORD_BYTES) yield bytes.readUInt32BE(offset);
  }
}
