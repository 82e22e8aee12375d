import { memoiseByObject } from "../../../lib/memoise.ts";
import { wordsOf } from "../../../lib/words.ts";
import type { Question } from "./pack.ts";

const UNSPACED_LETTER = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]";
const TOKEN = new RegExp(`\\p{N}+|${UNSPACED_LETTER}|(?:(?!${UNSPACED_LETTER})\\p{L})+`, "gu");
const ARTICLES = ["a", "an", "the"];
const MIN_LENGTH_FOR_TYPO = 5;

/** The words by which an answer is judged. "12mm" is two, and so is a pair of letters in a script with no spaces. */
export function tokensOf(text: string | number): string[] {
  const tokens = wordsOf(String(text)).flatMap((word) => word.match(TOKEN) ?? []);
  const significant = tokens.filter((token) => !ARTICLES.includes(token));
  return significant.length > 0 ? significant : tokens;
}

type Terms = Pick<Question, "keywords" | "wrong">;

/** Every view of a finished case marks every answer, so a question's terms are split into words only once. */
const phrasesOf = memoiseByObject(({ keywords, wrong }: Terms) => {
  const phrases = { keywords: keywords.map((terms) => terms.map(tokensOf)), wrong: wrong.map(tokensOf) };
  return { ...phrases, vocabulary: new Set([...phrases.keywords.flat(2), ...phrases.wrong.flat()]) };
});

/** The marking of rules version 1: an answer must name one of every list of keywords, and no rival answer. */
export function isRight(question: Terms, answer: string): boolean {
  const words = tokensOf(answer);
  const { keywords, wrong, vocabulary } = phrasesOf(question);

  // A word that the question lists is never a typo for another: Millar may be a suspect as well as Miller.
  const means = (word: string, wanted: string): boolean =>
    word === wanted || (!vocabulary.has(word) && isTypo(word, wanted));

  function names(phrase: string[]): boolean {
    return words.some(
      (_, start) => words[start - 1] !== "not" && phrase.every((wanted, at) => means(words[start + at] ?? "", wanted)),
    );
  }

  return keywords.every((equivalents) => equivalents.some(names)) && !wrong.some(names);
}

/** A plural, or one letter added, dropped, changed or swapped, after the first, in a word long enough to bear it. */
export function isTypo(typed: string, wanted: string): boolean {
  if (typed[0] !== wanted[0] || /\p{N}/u.test(wanted)) return false;
  if (typed === `${wanted}s`) return true;
  if (wanted.length < MIN_LENGTH_FOR_TYPO) return false;

  let at = 0;
  while (at < wanted.length && typed[at] === wanted[at]) at++;
  const agreeAfter = (inTyped: number, inWanted: number): boolean =>
    typed.slice(at + inTyped) === wanted.slice(at + inWanted);
  const swapped = typed[at] === wanted[at + 1] && typed[at + 1] === wanted[at] && agreeAfter(2, 2);
  return agreeAfter(1, 0) || agreeAfter(0, 1) || agreeAfter(1, 1) || swapped;
}
