import { memoiseByObject } from "../../lib/memoise.ts";
import { wordsOf } from "../../lib/words.ts";
import { type Refusal, refuse } from "./refusal.ts";

/** Maps each accepted name, normalised by `spelling`, to what it means. */
export type Vocabulary<T> = ReadonlyMap<string, T>;

const MAX_NAME_WORDS = 20;

/** A name with its case, accents, spaces and punctuation gone, so that "tearoom" is the "Tea room". */
export function spelling(name: string): string {
  return wordsOf(name).join("");
}

/** Where two things are written alike, the earlier wins. */
export function vocabulary<const T>(entries: readonly (readonly [string | number, T])[]): Vocabulary<T> {
  return new Map(entries.toReversed().map(([name, meaning]) => [spelling(String(name)), meaning]));
}

const longestSpelling = memoiseByObject((known: Vocabulary<unknown>) =>
  Math.max(...[...known.keys()].map(({ length }) => length)),
);

export class MoveSyntaxError extends Error {}

/** The move that `read` finds in the whole of a text, or a refusal that says what was expected where. */
export function readWhole<Move>(text: string, read: (reader: MoveReader) => Move): Move | Refusal {
  const reader = new MoveReader(text);
  try {
    const move = read(reader);
    return reader.done ? move : reader.expected("the end of the move");
  } catch (error) {
    if (error instanceof MoveSyntaxError)
      return { ...refuse("UNREADABLE", error.message), namesRead: reader.namesRead };
    throw error;
  }
}

/** Reads a typed move word by word. Punctuation means nothing, and "1E" is two words. */
export class MoveReader {
  namesRead = 0;
  #words: string[] = [];
  /** The places of the words that open a bracket. */
  #bracketed = new Set<number>();
  /** The places of the numbers that follow a number and a dash. */
  #dashed = new Set<number>();
  #at = 0;

  constructor(text: string) {
    for (const part of text.replace(/[?*]/g, " any ").split(/(\(|(?<=\d) ?[-–—] ?(?=\d))/)) {
      if (part === "(") this.#bracketed.add(this.#words.length);
      else if (/^ ?[-–—] ?$/.test(part)) this.#dashed.add(this.#words.length);
      else this.#words.push(...wordsOf(part).flatMap((word) => word.match(/\d+|\D+/g) ?? []));
    }
  }

  get done(): boolean {
    return this.#at === this.#words.length;
  }

  /** Takes the longest run of words that means something, if any does. */
  maybe<T>(known: Vocabulary<T>): T | undefined {
    const [start, longest] = [this.#at, longestSpelling(known)];
    let found: T | undefined;
    let run = "";
    for (const [index, word] of this.#words.slice(start, start + MAX_NAME_WORDS).entries()) {
      // "1 5" is two numbers, never 15.
      if (run.length + word.length > longest || (/^\d/.test(word) && /\d$/.test(run))) break;
      run += word;
      const meaning = known.get(run);
      if (meaning !== undefined) [found, this.#at] = [meaning, start + index + 1];
    }
    if (found !== undefined) this.namesRead++;
    return found;
  }

  isAt(known: Vocabulary<unknown>): boolean {
    const [start, namesRead] = [this.#at, this.namesRead];
    const isFound = this.maybe(known) !== undefined;
    [this.#at, this.namesRead] = [start, namesRead];
    return isFound;
  }

  /** A thing may be named twice over, as letters print it: "15 Blackmail", "Yoriko (Y)", "Revolver (7)". */
  named<T>(read: () => T | undefined): T | undefined {
    const first = this.#words[this.#at];
    const thing = read();
    const [start, namesRead, next = ""] = [this.#at, this.namesRead, this.#words[this.#at]];
    // A bare number is the next thing's, though it be the same: motive 7 may go with weapon 7.
    const mayRepeat = this.#bracketed.has(start) || (next !== first && !/^\d/.test(next));
    if (thing !== undefined && mayRepeat && read() !== thing) [this.#at, this.namesRead] = [start, namesRead];
    return thing;
  }

  /** Passes over any run of these words. */
  skipAll(...words: string[]): void {
    while (this.skip(...words));
  }

  skip(...words: string[]): boolean {
    const skipped = words.includes(this.#words[this.#at] ?? "");
    if (skipped) this.#at++;
    return skipped;
  }

  /** Any number, so that the rules and not the grammar get to say that there is no such motive. */
  number(): number | undefined {
    if (!/^\d{1,6}$/.test(this.#words[this.#at] ?? "")) return undefined;
    this.namesRead++;
    return Number(this.#words[this.#at++]);
  }

  /** A list of numbers. "1-3" is refused, since it may mean two of them or three. */
  numbers(...joiners: string[]): number[] {
    return this.many(
      () => {
        const [first, last] = [this.#words[this.#at], this.#words[this.#at + 1]];
        if (this.#dashed.has(this.#at + 1) && Number(last) !== Number(first) + 1) {
          throw new MoveSyntaxError(
            `"${first}-${last}" may or may not be a range. Give each number, with spaces between.`,
          );
        }
        return this.number();
      },
      ...joiners,
    );
  }

  /** Items may be joined by "and", or by any of `joiners`. */
  many<T>(one: () => T | undefined, ...joiners: string[]): T[] {
    const all: T[] = [];
    for (let next = one(); next !== undefined; next = one()) {
      all.push(next);
      this.skipAll("and", ...joiners);
    }
    return all;
  }

  expected(what: string): never {
    const found = this.done ? "the move ends there" : `found "${this.#words[this.#at]?.slice(0, 40)}"`;
    throw new MoveSyntaxError(`Expected ${what}, but ${found}.`);
  }
}
