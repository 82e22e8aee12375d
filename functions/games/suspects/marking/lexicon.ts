import { stemmer } from "stemmer";
import { distinct } from "../../../lib/lists.ts";
import { CARDINALS, ORDINALS } from "../../../lib/words.ts";
import { isTypo, tokensOf } from "../packs/keywords.ts";
import { FILLERS, REWRITES } from "./english.ts";

export interface Word {
  text: string;
  /** What is compared: the same for "keys" and "key", or for "2" and "two". */
  stem: string;
  /** The punctuation before it: "." between sentences, an opening bracket, or "," for any other pause. */
  after?: "." | "(" | ",";
  hasArticle?: boolean;
  isPossessive?: boolean;
}

/** Phrases, each of which stands for one or more meanings. */
export interface Lexicon<Meaning> {
  /** By their first stem, the longest first. */
  phrases: ReadonlyMap<string, { stems: string[]; meaning: Meaning }[]>;
  /** The stem of each word that a phrase has. */
  stems: ReadonlyMap<string, string>;
}

const PIECE = /'s\b|[.;!?…\n。]|[,:()[\]–—>、，]| -+ |--|[\p{L}\p{M}\p{N}]+/giu;
const ARTICLE = /^(?:an?|the)$/i;
const ROMAN = ["ii", "iii", "iv"];

export function wordsIn(text: string | number): Word[] {
  const plain = REWRITES.reduce((each, [phrase, word]) => each.replace(phrase, word), String(text))
    .replace(/\b([1-8])(?:st|nd|rd|th)\b/gi, (_, digit: string) => ORDINALS[Number(digit) - 1] ?? "")
    .trim();
  const pieces = plain.match(PIECE) ?? [];
  const hasOnlyArticles = tokensOf(plain).every((token) => ARTICLE.test(token));
  const words: Word[] = [];
  let next: Pick<Word, "after" | "hasArticle"> = {};
  for (const [at, piece] of pieces.entries()) {
    const last = words.at(-1);
    const isLetter = /^a$/i.test(piece) && last && !next.after && (piece === "A" || !/^\w/.test(pieces[at + 1] ?? ""));
    if (/^'s$/i.test(piece)) Object.assign(last ?? {}, { isPossessive: true });
    else if (ARTICLE.test(piece) && !isLetter && !hasOnlyArticles) next.hasArticle = true;
    else if (/^[.;!?…\n。]/.test(piece)) next.after = ".";
    else if (!/^[\p{L}\p{M}\p{N}]/u.test(piece)) next.after ??= piece === "(" ? piece : ",";
    else {
      for (const token of tokensOf(piece)) {
        words.push({ text: token, stem: stemOf(token), ...next });
        next = {};
      }
    }
  }
  return words;
}

function stemOf(word: string): string {
  if (CARDINALS.includes(word)) return String(CARDINALS.indexOf(word) + 1);
  return ROMAN.includes(word)
    ? String(ROMAN.indexOf(word) + 2)
    : word.replace(/(?<=\w{3}(?:o|ch|sh|x))es$|(?<=\w{2}[^s])s$/, "");
}

/** For keywords, where "steal" means "stealing" too. Not for names: an engraver is not anything engraved. */
export function stemmedWordsIn(text: string | number): Word[] {
  return wordsIn(text).map((word) => (/^\d/.test(word.stem) ? word : { ...word, stem: stemmer(word.text) }));
}

export function lexiconOf<Meaning>(entries: readonly (readonly [Word[], Meaning])[]): Lexicon<Meaning> {
  const phrases = new Map<string, { stems: string[]; meaning: Meaning }[]>();
  for (const [words, meaning] of entries.toSorted(([one], [other]) => other.length - one.length)) {
    const stems = words.map(({ stem }) => stem);
    const [first = ""] = stems;
    if (!phrases.get(first)?.push({ stems, meaning })) phrases.set(first, [{ stems, meaning }]);
  }
  return { phrases, stems: new Map(entries.flatMap(([words]) => words.map(({ text, stem }) => [text, stem]))) };
}

/** Gives a mistyped word the stem of the word that it was meant for, unless it is as near to another meaning. */
export function withSlipsMended(words: Word[], { stems, phrases }: Lexicon<unknown>, shortest: number): Word[] {
  const known = new Set(stems.values());
  return words.map((word) => {
    if (known.has(word.stem) || FILLERS.has(word.text)) return word;
    const near = [...stems].filter(
      ([text]) => text.length >= shortest && (isTypo(word.text, text) || isJumble(word.text, text)),
    );
    const meanings = distinct(near.map(([, stem]) => phrases.get(stem)?.at(-1)?.meaning ?? stem));
    return near[0] && meanings.length === 1 ? { ...word, stem: near[0][1] } : word;
  });
}

/** The same letters after the same first one, with at most one of them doubled: "hial" or "haill". */
function isJumble(typed: string, wanted: string): boolean {
  const letters = (word: string): string => [...word.replace(/(.)\1/, "$1")].sort().join("");
  // Words of five or six letters are too often jumbles of each other. `isTypo` forgives them one slip.
  return (
    (wanted.length < 5 || wanted.length > 6) &&
    typed[0] === wanted[0] &&
    !/\d/.test(wanted) &&
    letters(typed) === letters(wanted)
  );
}

/** The phrases that begin at this word, the longest first. */
export function phrasesAt<Meaning>(
  words: readonly Word[],
  at: number,
  { phrases }: Lexicon<Meaning>,
): { stems: string[]; meaning: Meaning }[] {
  const candidates = phrases.get(words[at]?.stem ?? "") ?? [];
  return candidates.filter(({ stems }) => stems.every((stem, offset) => words[at + offset]?.stem === stem));
}
