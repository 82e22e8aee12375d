import { distance } from "fastest-levenshtein";
import { wordsOf } from "../../lib/words.ts";

/** A word this long may have two slips in it. */
const LONG_WORD = 8;

/** The text with each mistyped word of at least `shortest` letters replaced by the known word that it is nearest to. */
export function correctSlips(text: string, known: ReadonlySet<string>, shortest = 3, spared = known): string {
  return text.replace(/\p{L}+/gu, (written) => {
    const [word = ""] = wordsOf(written);
    if (word.length < shortest || known.has(word) || spared.has(word)) return written;
    const allowed = word.length < LONG_WORD ? 1 : 2;
    // People rarely slip on a first letter, and allowing for it would take "task" for "ask".
    const near = [...known].filter((each) => each[0] === word[0] && Math.abs(each.length - word.length) <= allowed);
    const [nearest] = near.toSorted((one, other) => slipsBetween(word, one) - slipsBetween(word, other));
    return nearest !== undefined && slipsBetween(word, nearest) <= allowed ? nearest : written;
  });
}

/** Two letters that have changed places count as one slip. */
function slipsBetween(one: string, other: string): number {
  const edits = distance(one, other);
  return edits === 2 && [...one].sort().join() === [...other].sort().join() ? 1 : edits;
}
