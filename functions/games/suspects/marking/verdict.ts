import { count, distinct } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import type { Verdict } from "../../core/marking.ts";
import type { Pack, Question, Thing } from "../packs/pack.ts";
import { kindAskedFor } from "../packs/things.ts";
import { clausesOf, isListEntry, modifiersOf } from "./clauses.ts";
import { HEDGES } from "./english.ts";
import { lexiconOf, stemmedWordsIn, withSlipsMended, wordsIn } from "./lexicon.ts";
import { type Reading, readThing, spelling, thingsTouched } from "./read-thing.ts";

/** Among keywords, which are ordinary words, a shorter one with a slip is too often another word. */
const SHORTEST_WITH_SLIP = 6;

const MOST_STRANGE_WORDS = 3;
const RIVAL = -1;

/** Each term means the index of its list of keywords, or `RIVAL`. */
const keyOf = memoiseByObject(({ keywords, wrong }: Question) =>
  lexiconOf([
    ...keywords.flatMap((terms, list) => terms.map((term) => [stemmedWordsIn(term), list] as const)),
    ...wrong.map((term) => [stemmedWordsIn(term), RIVAL] as const),
  ]),
);

/** The words of the author's own account. An answer with many others may use a keyword to tell another story. */
const accountOf = memoiseByObject(
  ({ answer, reasoning, keywords }: Question) =>
    new Set([answer, reasoning, ...keywords.flat()].flatMap(stemmedWordsIn).map(({ stem }) => stem)),
);

/**
 * How an answer is read when it is drafted, against the things met so far. Words in quotation marks are taken as
 * typed unless they are exactly a name, so that any guess can be filed.
 */
export function readDraft(answer: string, ask: string, kind: Thing["kind"], met: readonly Thing[]): Reading {
  const reading = readThing(answer, ask, kind, met);
  const isQuoted = /^["“„«][^"“”]*["”“»]$/.test(answer);
  return isQuoted && !(reading.kind === "ONE" && reading.isPlain) ? { kind: "NONE", things: [] } : reading;
}

/**
 * The name of the thing that an answer was shown to be read as, unless the whole case reads its words otherwise: they
 * may have named something that had not been met.
 */
export function lastingReading(pack: Pack, question: Question, answer: string, shown: string | null): string | null {
  const kind = kindAskedFor(pack, question);
  if (shown === null || !kind) return null;
  const reading = readThing(answer, question.ask, kind, pack.things);
  return reading.kind === "ONE" && reading.thing.name === shown ? shown : null;
}

/** The referee's verdict on a filed answer, given its lasting reading. */
export function verdictOn(pack: Pack, question: Question, answer: string, reading: string | null): Verdict {
  if (reading !== null) return question.thing.includes(reading) ? "RIGHT" : "WRONG";
  const words = spelling(wordsIn(answer));
  if (words !== "" && words === spelling(wordsIn(question.answer))) return "RIGHT";
  if (words === "" || words === "dunno") return "WRONG";
  const kind = kindAskedFor(pack, question);
  return kind
    ? verdictOnGuess(question, readThing(answer, question.ask, kind, pack.things))
    : verdictOnWords(question, answer);
}

/** Nobody was shown this reading, so it is trusted to be right only if every word was understood. */
function verdictOnGuess({ thing: key }: Question, reading: Reading): Verdict {
  if (reading.kind === "NONE") return "DOUBTFUL";
  const things = thingsTouched(reading);
  if (!things.some(({ name }) => key.includes(name))) return things.length > 0 ? "WRONG" : "DOUBTFUL";
  return reading.kind === "ONE" && reading.isPlain ? "RIGHT" : "DOUBTFUL";
}

export function verdictOnWords(question: Question, answer: string): Verdict {
  const key = keyOf(question);
  const clauses = clausesOf(
    withSlipsMended(stemmedWordsIn(answer), key, SHORTEST_WITH_SLIP),
    key,
    stemmedWordsIn(question.ask),
  );
  const mentions = clauses.flatMap((clause) => clause.mentions);
  const listsIn = (some: typeof mentions): number =>
    distinct(some.flatMap(({ meanings, inner }) => (meanings.includes(RIVAL) ? meanings : inner))).filter(
      (list) => list !== RIVAL,
    ).length;
  const affirmed = mentions.filter(({ isDenied, isLandmark }) => !isDenied && !isLandmark);
  const namesRival = affirmed.some(({ meanings }) => meanings.includes(RIVAL));
  const lists = question.keywords.length;
  if (listsIn(mentions) < lists) return namesRival ? "WRONG" : "DOUBTFUL";

  // A string of guesses would hit the key by luck. An explanation has more loose words than a name does.
  const slack = /\b(?:why|how)\b/i.test(question.ask) ? 1 : 0;
  const isSprayed =
    count(clauses, isListEntry) > slack || affirmed.some((each) => modifiersOf(each).length > 1 + 2 * slack);
  // "He knew of the will, but he did it for fun".
  const isSetAside = clauses
    .slice(clauses.findLastIndex((clause) => listsIn(clause.mentions) > 0) + 1)
    .some(({ opener }) => opener === "but");
  const isHedged =
    isSetAside || clauses.some(({ opener, items }) => opener === "or" || items.some(({ text }) => HEDGES.has(text)));
  const strange = clauses
    .flatMap(({ items }) => items)
    .filter(({ isUnknown, stem }) => isUnknown && !accountOf(question).has(stem));
  if (strange.length > MOST_STRANGE_WORDS) return "DOUBTFUL";
  const isDenied = listsIn(mentions.filter((each) => each.isDenied)) > 0;
  return listsIn(affirmed) === lists && !namesRival && !isSprayed && !isHedged && !isDenied ? "RIGHT" : "DOUBTFUL";
}
