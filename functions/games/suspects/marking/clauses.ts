// Splits an answer into clauses, and works out which of the phrases in it are affirmed and which denied.

import { assertDefined, distinct } from "../../../lib/lists.ts";
import {
  ACQUITTALS,
  CONJUNCTIONS,
  FILLERS,
  NEGATIONS,
  PRONOUNS,
  RELATIONS,
  REMARK_WORDS,
  SUBORDINATORS,
} from "./english.ts";
import { type Lexicon, phrasesAt, type Word } from "./lexicon.ts";

/** A word, or a phrase of the lexicon, which then has meanings. */
export interface Item<Meaning> extends Word {
  meanings: Meaning[];
  /** Those of the shorter phrases inside it. */
  inner: Meaning[];
  length: number;
  /** A word that is neither the lexicon's, nor the question's, nor grammar. */
  isUnknown: boolean;
  isAsked: boolean;
}

export interface Mention<Meaning> extends Item<Meaning> {
  isDenied: boolean;
  /** Named only to point at something else: "the Vicar's wife", "outside the garage". */
  isLandmark: boolean;
  /** The words of its clause on either side. */
  before: Item<Meaning>[];
  following: Item<Meaning>[];
}

export interface Clause<Meaning> {
  /** The conjunction or punctuation that begins it. */
  opener: string;
  items: Item<Meaning>[];
  mentions: Mention<Meaning>[];
  isSubordinate: boolean;
  /** It has a negation, or stands under the one before it. */
  isNegative: boolean;
  /** It gives a reason, or goes on with one. */
  isAside: boolean;
  /** It has no unknown word. */
  isPlain: boolean;
}

type Span<Meaning> = Pick<Clause<Meaning>, "opener" | "items">;

/** The most words in an entry of a list. */
const ENTRY_WORDS = 3;

export function clausesOf<Meaning>(words: Word[], lexicon: Lexicon<Meaning>, question: Word[]): Clause<Meaning>[] {
  const clauses: Clause<Meaning>[] = [];
  const spans = spansOf(itemsOf(words, lexicon, new Set(question.map(({ stem }) => stem))));
  for (const [index, { opener, items }] of spans.entries()) {
    const previous = clauses.at(-1);
    const isSubordinate = SUBORDINATORS.has(opener);
    // "Not because of the money", "not the Vicar or the Colonel".
    const inheritsDenial = isSubordinate
      ? previous !== undefined && isBareDenial(previous.items)
      : (opener === "or" || opener === "and") && previous !== undefined && endsDenied(previous, opener);
    // "The Vicar? No."
    const next = spans[index + 1];
    const isTakenBack =
      next !== undefined && isBareDenial(next.items) && !isExplained(next, spans[index + 2]?.opener ?? "");
    const mentions = items.flatMap((_, at) => mentionAt(items, at, inheritsDenial || isTakenBack));
    const isAside =
      isSubordinate ||
      opener === "(" ||
      (previous !== undefined && (PRONOUNS.has(items[0]?.text ?? "") || (previous.isAside && opener !== ".")));
    const isNegative = inheritsDenial || items.some(({ text }) => NEGATIONS.has(text));
    clauses.push({
      opener,
      items,
      mentions,
      isSubordinate,
      isNegative,
      isAside,
      isPlain: !items.some((each) => each.isUnknown),
    });
  }
  return clauses;
}

/** A few unknown words that stand alone, as a further guess would: "hammer, axe, wrench". */
export function isListEntry({ items, mentions, isAside }: Clause<unknown>): boolean {
  const [first] = items;
  if (!first?.isUnknown || isAside || mentions.length > 0 || items.length > ENTRY_WORDS) return false;
  const isName = isNounLike(first) || (first.text.endsWith("ing") && items.some(isNounLike));
  return isName && items.every(({ isUnknown, text }) => isUnknown || !REMARK_WORDS.has(text));
}

export function isNounLike({ isUnknown, text }: Item<unknown>): boolean {
  return isUnknown && !/^\d|\w{3}(?:ed|ing|ly)$/.test(text);
}

/** The unknown words directly before a mention, which may make it the name of something else. */
export function modifiersOf({ before, hasArticle }: Mention<unknown>): Word[] {
  if (hasArticle) return [];
  const stop = before.findLastIndex((item) => !isNounLike(item) || item.isPossessive);
  const article = before.findLastIndex((item) => item.hasArticle);
  return before.slice(Math.max(stop + 1, article));
}

function itemsOf<Meaning>(words: Word[], lexicon: Lexicon<Meaning>, asked: ReadonlySet<string>): Item<Meaning>[] {
  const items: Item<Meaning>[] = [];
  for (let at = 0; at < words.length; ) {
    const word = assertDefined(words[at]);
    const found = phrasesAt(words, at, lexicon);
    const length = found[0]?.stems.length ?? 1;
    const span = words.slice(at, at + length);
    const meanings = distinct(found.filter(({ stems }) => stems.length === length).map(({ meaning }) => meaning));
    const inner = span.flatMap((_, offset) => phrasesAt(span, offset, lexicon)).map(({ meaning }) => meaning);
    const isGrammar = [FILLERS, NEGATIONS, ACQUITTALS, RELATIONS].some((list) => list.has(word.text));
    const isAsked = meanings.length === 0 && !isGrammar && asked.has(word.stem);
    const isUnknown = meanings.length === 0 && !isGrammar && !isAsked;
    // A phrase has no text of its own, so that none of its words is taken for grammar.
    const text = meanings.length > 0 ? "" : word.text;
    items.push({ ...word, text, isPossessive: span.at(-1)?.isPossessive, meanings, inner, length, isUnknown, isAsked });
    at += length;
  }
  return items;
}

function spansOf<Meaning>(items: Item<Meaning>[]): Span<Meaning>[] {
  const spans: Span<Meaning>[] = [{ opener: "", items: [] }];
  for (const [at, item] of items.entries()) {
    const current = assertDefined(spans.at(-1));
    if (item.text === "and" && current.items.some(({ text }) => text === "between")) {
      current.items.push({ ...item, text: "between" });
      continue;
    }
    const isJoint = CONJUNCTIONS.has(item.text) || SUBORDINATORS.has(item.text);
    // "The Vicar not the Colonel".
    const isContrast =
      NEGATIONS.has(item.text) &&
      current.items.some(isPhrase) &&
      isPhrase(items.slice(at + 1).find(({ text, after }) => after || !FILLERS.has(text)));
    if (isJoint && !(current.opener === "or" && current.items.length === 0))
      spans.push({ opener: item.text, items: [] });
    if (isJoint) continue;
    if (current.items.length > 0 && (item.after || isContrast))
      spans.push({ opener: item.after ?? ",", items: [item] });
    else current.items.push(item);
  }
  return spans.filter((span) => span.items.length > 0);
}

function mentionAt<Meaning>(items: Item<Meaning>[], at: number, isClauseDenied: boolean): Mention<Meaning>[] {
  const item = assertDefined(items[at]);
  if (!isPhrase(item)) return [];
  const [before, following] = [items.slice(0, at), items.slice(at + 1)];
  const isDenied =
    isClauseDenied ||
    before.some(({ text }) => NEGATIONS.has(text)) ||
    NEGATIONS.has(following.find(({ text }) => !FILLERS.has(text))?.text ?? "") ||
    items.some(({ text }) => ACQUITTALS.has(text));
  const isLandmark = (item.isPossessive === true && following.length > 0) || RELATIONS.has(before.at(-1)?.text ?? "");
  return [{ ...item, isDenied, isLandmark, before, following }];
}

function isPhrase(item: Item<unknown> | undefined): boolean {
  return item !== undefined && item.meanings.length > 0;
}

function endsDenied({ isNegative, mentions }: Clause<unknown>, nextOpener: string): boolean {
  return mentions.at(-1)?.isDenied ?? (nextOpener === "or" && isNegative);
}

function isBareDenial(items: Item<unknown>[]): boolean {
  const denies = items.some(({ text }) => NEGATIONS.has(text) || ACQUITTALS.has(text));
  return denies && !items.some((item) => item.isUnknown || isPhrase(item));
}

/** Whether a bare denial is of the clause after it, as in "not because…", and so not of the one before. */
function isExplained({ items }: Span<unknown>, nextOpener: string): boolean {
  return (nextOpener === "because" || nextOpener === "that") && items.length < ENTRY_WORDS;
}
