// Reads which person, place, time or object an answer names. It is never told which is right.

import { stemmer } from "stemmer";
import { count, distinct } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import type { Thing } from "../packs/pack.ts";
import { type Clause, clausesOf, isListEntry, isNounLike, type Mention, modifiersOf } from "./clauses.ts";
import { ATTACKS, HEDGES, INDEFINITES, NEGATIONS, RELATIONS, TITLES } from "./english.ts";
import { lexiconOf, type Word, withSlipsMended, wordsIn } from "./lexicon.ts";

export type Reading =
  /** `isPlain` says that every word around the name was understood. */
  | { kind: "ONE"; thing: Thing; isPlain: boolean }
  /** `things` are those of the wanted kind that the words touch on. */
  | { kind: "NONE" | "DENIAL" | "SEVERAL"; things: Thing[] };

const SHORTEST_WITH_SLIP = 4;
const SHORTEST_PREFIX = 4;

/** A person's name may be preceded by this many unknown words, such as a first name. Anything else, by one fewer. */
const MOST_MODIFIERS = 2;

export const namesOf = memoiseByObject(({ name, also }: Thing) => [name, ...also].map(wordsIn));

const lexiconFor = memoiseByObject((things: readonly Thing[]) =>
  lexiconOf(things.flatMap((thing) => namesOf(thing).map((words) => [words, thing] as const))),
);

export function readThing(answer: string, ask: string, kind: Thing["kind"], things: readonly Thing[]): Reading {
  const lexicon = lexiconFor(things);
  const wanted = things.filter((thing) => thing.kind === kind);
  const typed = wordsIn(answer);
  const exact =
    wanted.find(({ name }) => name === answer) ??
    wanted.find((thing) => namesOf(thing).some((name) => unspaced(name) === unspaced(typed)));
  if (exact) return { kind: "ONE", thing: exact, isPlain: true };

  const question = wordsIn(ask);
  const clauses = clausesOf(withSlipsMended(typed, lexicon, SHORTEST_WITH_SLIP), lexicon, question);
  const thingsIn = (mentions: Mention<Thing>[]): Thing[] =>
    distinct(mentions.flatMap(({ meanings }) => meanings.filter((thing) => thing.kind === kind)));
  const mentions = clauses.flatMap((clause) => clause.mentions);
  const touched = thingsIn(mentions);
  if (touched.length === 0) return readPartOfName(clauses, wanted);

  // "She killed Sir Hector" does not accuse the victim whom the question names.
  const inQuestion = thingsIn(clausesOf(question, lexicon, []).flatMap((clause) => clause.mentions));
  const isEcho = (thing: Thing): boolean => touched.length > 1 && inQuestion.includes(thing);
  const claimsIn = (clause: Clause<Thing>): Thing[] =>
    thingsIn(clause.mentions.filter((each) => !each.isDenied && !isIndirect(each, kind))).filter(
      (each) => !isEcho(each),
    );

  // What comes before "so it was the wrench" is reasoning.
  const conclusion = clauses.findLastIndex(
    (clause) => clause.opener === "so" && clause.isPlain && claimsIn(clause).length > 0,
  );
  const main = clauses.filter(({ isSubordinate }, at) => !isSubordinate && at >= conclusion);
  const head = [...main, ...clauses.filter(({ isPlain }) => isPlain)].find((clause) => claimsIn(clause).length > 0);
  const denied = thingsIn(mentions.filter(({ isDenied }) => isDenied));
  if (!head) return { kind: denied.length > 0 && !clauses.some(isGuess) ? "DENIAL" : "NONE", things: touched };

  // After a plain answer, a sentence about someone else is a reason for it, and not a second answer.
  const rivals = (head.isSubordinate ? clauses : main).filter(
    ({ isPlain, isAside, opener }) => opener === "or" || (!(isAside && opener === "and") && (isPlain || !head.isPlain)),
  );
  const [thing, ...others] = distinct([head, ...rivals].flatMap(claimsIn));
  if (
    !thing ||
    others.length > 0 ||
    clauses.some((clause, at) => offersAnother(clause, clauses[at + 1], thing, claimsIn(clause)))
  ) {
    return { kind: "SEVERAL", things: distinct([...(thing ? [thing] : []), ...others]) };
  }
  const isRetracted = main.some((clause) => thingsIn(clause.mentions.filter((each) => each.isDenied)).includes(thing));
  return isRetracted ? { kind: "DENIAL", things: [thing] } : { kind: "ONE", thing, isPlain: head.isPlain };
}

export function thingsTouched(reading: Reading): Thing[] {
  return reading.kind === "ONE" ? [reading.thing] : reading.things;
}

/** Whether the name is only part of the description of something else. */
function isIndirect(mention: Mention<Thing>, kind: Thing["kind"]): boolean {
  const { isLandmark, before, following, length, stem, meanings } = mention;
  const [previous, next] = [before.at(-1), following[0]];
  // "The teapot's label" answers "Whose label?", but "the Vicar's marrow" never says who destroyed it.
  const ownsWhatIsAsked = kind !== "person" && mention.isPossessive && next?.isAsked;
  if ((isLandmark && !ownsWhatIsAsked) || (previous?.text === "of" && before.at(-2)?.isUnknown)) return true;
  const modifiers = count(modifiersOf(mention), (word) => !meanings.some((thing) => hasAllStems(thing, [word])));
  if (kind === "person") {
    const isObjectOfVerb =
      previous && (ATTACKS.has(previous.text) || (previous.isUnknown && !previous.hasArticle && !isNounLike(previous)));
    if (previous && meanings.every((thing) => isOtherTitle(previous, thing))) return true;
    // An "animal doctor" is not "the doctor".
    const isRole = meanings.some((thing) =>
      namesOf(thing).some(([word, more]) => !more && word?.stem === stem && word.hasArticle),
    );
    return (
      isObjectOfVerb || before.some(({ text }) => INDEFINITES.has(text)) || modifiers > (isRole ? 0 : MOST_MODIFIERS)
    );
  }
  // A "cannon ball" is not the "ball", nor a "garage door" the garage.
  const isShortForm = length === 1 && !meanings.some((thing) => spelling(namesOf(thing)[0] ?? []) === stem);
  const isCompound = next !== undefined && isNounLike(next) && !next.hasArticle;
  return isCompound || modifiers >= (isShortForm ? 1 : MOST_MODIFIERS);
}

/** Whether a clause offers a further guess, though not one that has a name here. */
function offersAnother(clause: Clause<Thing>, next: Clause<Thing> | undefined, thing: Thing, claims: Thing[]): boolean {
  const { items, mentions } = clause;
  if (claims.includes(thing)) return false;
  // "Maybe the axe, maybe the wrench".
  if (!clause.isAside && items.some(({ text }) => HEDGES.has(text)) && items.some(isNounLike)) return true;
  // "Mr and Mrs Brown".
  if (items.every(({ text }) => TITLES.has(text))) return true;
  if ([clause, next].some((each) => each?.opener === "or" && !each.isAside))
    return !clause.isNegative && !mentions.some(({ isDenied }) => isDenied);
  return isListEntry(clause) && !items.some((item) => item.isUnknown && hasAllStems(thing, [item]));
}

/** "First", for "the first interval". */
function readPartOfName(clauses: Clause<Thing>[], wanted: readonly Thing[]): Reading {
  const items = clauses.flatMap((clause) => clause.items);
  const telling = items.filter(({ isUnknown }) => isUnknown);
  // Part of a time of day is another time.
  const isPart = telling.length > 0 && !telling.some(({ stem }, at) => at > 0 && /^\d/.test(stem));
  const fits = (thing: Thing): boolean =>
    hasAllStems(thing, telling) && !items.some((item) => isOtherTitle(item, thing));
  const things = isPart ? wanted.filter(fits) : [];
  if (clauses.slice(0, 1).some(opensWithDenial) && !clauses.some(isGuess)) return { kind: "DENIAL", things };
  const [thing, other] = things;
  const isHedge = clauses.some(({ opener, isAside, isNegative }) => opener === "or" && !isAside && !isNegative);
  if (other || isHedge) return { kind: "SEVERAL", things };
  const isWhole = thing && items.every(({ meanings, text }) => meanings.length === 0 && !INDEFINITES.has(text));
  return isWhole && clauses.length === 1 && !items.some(isRelation)
    ? { kind: "ONE", thing, isPlain: false }
    : { kind: "NONE", things };
}

/** "It was not the tramp". "The tramp who was not paid" and "he had no alibi" only describe someone. */
function opensWithDenial({ items }: Clause<Thing>): boolean {
  const at = items.slice(0, -1).findIndex(({ text, isUnknown }) => isUnknown || NEGATIONS.has(text));
  const text = items[at]?.text ?? "";
  return NEGATIONS.has(text) && (text !== "no" || at === 0);
}

/** Whether a clause affirms something that has no name here: "the garage, not the garden", before the garage is met. */
function isGuess({ items, mentions, isAside, isNegative }: Clause<Thing>): boolean {
  return !isAside && !isNegative && mentions.length === 0 && items.some(isNounLike);
}

/** "Mrs", where the thing is only ever Mr Brown. */
function isOtherTitle({ text }: Word, thing: Thing): boolean {
  const titles = namesOf(thing).flatMap((name) => name.map((word) => word.text).filter((word) => TITLES.has(word)));
  return TITLES.has(text) && titles.length > 0 && !titles.includes(text);
}

function isRelation({ text }: Word): boolean {
  return RELATIONS.has(text);
}

/** Whether each word is one of the thing's names' words, or the start of one. */
function hasAllStems(thing: Thing, words: Word[]): boolean {
  const stems = namesOf(thing).flatMap((name) => name.map(({ stem }) => stem));
  const isKnown = ({ stem }: Word): boolean =>
    stems.some((each) => stemmer(each) === stemmer(stem) || (stem.length >= SHORTEST_PREFIX && each.startsWith(stem)));
  return words.every(isKnown);
}

function unspaced(words: readonly Word[]): string {
  return spelling(words).replace(/(?<!\d) | (?!\d)/g, "");
}

export function spelling(words: readonly Word[]): string {
  return words.map(({ stem }) => stem).join(" ");
}
