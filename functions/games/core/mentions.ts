// Finds the things that a sentence mentions, for guessing at a move. A guess is only ever proposed, never played.

import { distinct } from "../../lib/lists.ts";
import { wordsOf } from "../../lib/words.ts";
import { clausesIn } from "./clauses.ts";
import { type Vocabulary, vocabulary } from "./move-reader.ts";
import { correctSlips } from "./slips.ts";

/** What a phrase can stand for. A cue is a word that says what is to be done. */
export interface Term<Cue extends string = string> {
  cue?: Cue;
  suspect?: string;
  room?: string;
  motive?: number;
  weapon?: number;
  seat?: number;
  number?: number;
  /** It is only a hint: one word of a longer name, or an everyday word for a cue. */
  isLoose?: boolean;
}

export interface Mention<Cue extends string = string> extends Term<Cue> {
  /** Its place in the text, in words. The end of a clause counts as several. */
  at: number;
  sentence: number;
  /** It follows "not" or the like in its clause. */
  isDenied: boolean;
}

export interface Lexicon<Cue extends string> {
  phrases: Vocabulary<Term<Cue>>;
  /** What a slip may be corrected to, and what is no slip. */
  words: ReadonlySet<string>;
  spared: ReadonlySet<string>;
}

type Entry<Cue extends string> = readonly [phrase: string, Term<Cue>];

/** Words that agree in this many letters are taken for one: "ancestors" and "ancestral". */
const STEM = 6;
const CLAUSE_GAP = 3;
const MAX_PHRASE_WORDS = 8;
/** In prose, a shorter word that is near one of ours is more likely another word than a slip. */
const SHORTEST_SLIP = 5;

/**
 * Where two phrases are written alike, the earlier wins. A slip is corrected only towards a phrase that is not loose, or
 * a word of `grammar`, and never towards an `exact` one: a short or everyday word is too near too many others.
 */
export function lexicon<Cue extends string>(
  entries: Entry<Cue>[],
  grammar = "",
  exact: Entry<Cue>[] = [],
): Lexicon<Cue> {
  const wordsIn = (some: Entry<Cue>[]): string[] => some.flatMap(([phrase]) => wordsOf(phrase));
  const words = new Set([...wordsOf(grammar), ...wordsIn(entries.filter(([, { isLoose }]) => !isLoose))]);
  return { phrases: vocabulary([...entries, ...exact]), words, spared: new Set(wordsIn([...entries, ...exact])) };
}

/** Each cue's phrases are separated by commas. */
export function cues<Cue extends string>(phrases: Partial<Record<Cue, string>>, isLoose = false): Entry<Cue>[] {
  return (Object.entries(phrases) as [Cue, string][]).flatMap(([cue, list]) =>
    list.split(",").map((phrase): Entry<Cue> => [phrase, { cue, isLoose }]),
  );
}

/** The words that are found in one name only, such as "blackmail" for "Perverse blackmail". */
export function partialNames<Cue extends string>(entries: Entry<Cue>[]): Entry<Cue>[] {
  const parts = entries.flatMap(([name, term]) => wordsOf(name).map((word) => [word, term] as const));
  return parts
    .filter(([word, term]) => word.length > 2 && parts.every(([other, its]) => other !== word || its === term))
    .flatMap(([word, term]) =>
      distinct([word, word.slice(0, STEM)]).map((form): Entry<Cue> => [form, { ...term, isLoose: true }]),
    );
}

/** "Zach", "Morty" and "Bobs" for "Bob's". */
export function nicknames<Cue extends string>(entries: Entry<Cue>[]): Entry<Cue>[] {
  return entries.flatMap(([name, term]) => {
    const [first = ""] = wordsOf(name);
    const stems = [3, 4, 5].filter((length) => length < first.length).map((length) => first.slice(0, length));
    const forms = stems.flatMap((stem) => [stem, `${stem}y`, `${stem}ie`, stem.replace(/ch$/, "ck")]);
    return [...forms, `${first}s`].filter(({ length }) => length > 2).map((form): Entry<Cue> => [form, term]);
  });
}

export function findMentions<Cue extends string>(text: string, known: Lexicon<Cue>): Mention<Cue>[] {
  const mentions: Mention<Cue>[] = [];
  let at = 0;
  for (const { sentence, affirmed, denied } of clausesIn(text)) {
    for (const [index, part] of [affirmed, denied].entries()) {
      const words = wordsIn(correctSlips(part, known.words, SHORTEST_SLIP, known.spared));
      for (const [term, offset] of termsIn(words, known))
        mentions.push({ ...term, at: at + offset, sentence, isDenied: index > 0 });
      at += words.length;
    }
    at += CLAUSE_GAP;
  }
  return mentions;
}

export function affirmed<Cue extends string>(mentions: Mention<Cue>[]): Mention<Cue>[] {
  return mentions.filter(({ isDenied }) => !isDenied);
}

export function valuesOf<Key extends keyof Term>(mentions: Term[], key: Key): NonNullable<Term[Key]>[] {
  return mentions.flatMap((mention) => mention[key] ?? []) as NonNullable<Term[Key]>[];
}

export function hasCue<Cue extends string>(mentions: Term<Cue>[], ...wanted: NoInfer<Cue>[]): boolean {
  return mentions.some(({ cue }) => cue !== undefined && wanted.includes(cue));
}

/** What follows `start` in its sentence, up to the first of the cues in `until`. */
export function following<Cue extends string>(
  mentions: Mention<Cue>[],
  start: Mention<Cue>,
  ...until: NoInfer<Cue>[]
): Mention<Cue>[] {
  const rest = mentions.filter(({ at, sentence }) => at > start.at && sentence === start.sentence);
  const end = rest.findIndex((mention) => hasCue([mention], ...until));
  return end < 0 ? rest : rest.slice(0, end);
}

/** "A" is an initial only where no word in lower case follows but a joining one. */
function wordsIn(clause: string): string[] {
  const plain = clause.replace(/\b(?:a|A(?= (?!and|with|for|or)\p{Ll}))\b/gu, "_");
  return plain
    .split("_")
    .flatMap((part, index) => [
      ...(index > 0 ? [""] : []),
      ...wordsOf(part).flatMap((word) => word.match(/\d+|\D+/g) ?? []),
    ]);
}

/** Takes the longest phrase at each place. */
function termsIn<Cue extends string>(words: string[], { phrases }: Lexicon<Cue>): [Term<Cue>, number][] {
  const found: [Term<Cue>, number][] = [];
  for (let start = 0; start < words.length; start++) {
    const word = words[start] ?? "";
    const runs = words.slice(start, start + MAX_PHRASE_WORDS).map((_, index, run) => run.slice(0, index + 1).join(""));
    const last = word === "" ? -1 : runs.findLastIndex((run) => phrases.has(run));
    const stemmed = word.length > STEM ? phrases.get(word.slice(0, STEM)) : undefined;
    const term = last < 0 ? (stemmed?.isLoose && !stemmed.cue ? stemmed : undefined) : phrases.get(runs[last] ?? "");
    if (term) found.push([term, start]);
    else if (/^\d{1,4}$/.test(word)) found.push([{ number: Number(word) }, start]);
    start += Math.max(0, last);
  }
  return found;
}
