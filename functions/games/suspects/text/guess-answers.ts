// Finds answers to the case's questions in prose: by number, by label, or by their place in a sentence.

import { CARDINALS, ORDINALS, wordsOf } from "../../../lib/words.ts";
import type { Move } from "../rules/state.ts";

type Answer = Extract<Move, { kind: "answer" }>;

/** What a question can be about: how it is asked, how an answer is labelled, and how a sentence gives one. */
const TOPICS: Record<string, { asked: RegExp; label: string; told: RegExp }> = {
  who: {
    asked: /^who/i,
    label: "who(?: did it|dunnit)?|culprit|killer|murderer|suspect|guilty",
    told: /\b(?:[Ii]t (?:was|is|must be|has to be)|[Ii]t'?s|accuse|blame|money(?:'s| is) on|(?:destroyed|killed|murdered|done) by) ((?:the )?[^,.;!?(]+?)(?= (?:who|in|with|at|during|using|and|that)\b|[,.;!?(]|$)|((?:the |\p{Lu}\S* )*[\p{L}']+) (?:did it|done it|(?<!has )killed|(?<!was )destroyed|murdered|smashed|dunnit|is (?:the|our) (?:killer|culprit|murderer|man|woman)|is guilty)/u,
  },
  when: {
    asked: /^when|\b(act|time|interval|hour)\b/i,
    label: "when|time|act",
    told: /\b((?:the )?(?:first|second|third|1st|2nd|3rd|last) (?:act|interval)|act (?:\d|one|two|three)|\d{1,2}[.:]\d\d)\b/i,
  },
  where: {
    asked: /^where|\b(room|place)\b/i,
    label: "where|place|room|location|scene",
    told: /\b(?:in|inside|at) ((?:the|his|her|dressing) (?!(?:first|second|third|1st|2nd|3rd|last|end|moment|meantime)\b)[^,;!?(]+?)(?= (?:with|w|using|because|during|in|and|for|over|out|to|by)\b|[,;!?(]|(?<!No)\.|$)/i,
  },
  how: {
    asked: /with what|weapon|^how/i,
    label: "with what|with|what|weapon|how|tool|method|implement|instrument",
    told: /\b(?:(?<!(?:go|going|happy|agree|stick|up|together|fit|fits|match|compare) )with|w|using|used) ((?:an?|the|his|her|some) [^,.;!?(]+?)(?= (?:in|because|during|and|for|over|out|to|so)\b|[,.;!?(]|$)/i,
  },
  why: {
    asked: /^why|motive/i,
    label: "why|motive|reason",
    told: /\b(?:because(?: of)?|out of|all for|in order to|so that|over) ([^.;!?(]+)/i,
  },
};

const NUMBERED =
  "(?:\\b(?:q|qn|question|answer(?: to| for)?(?: question| q)?|(?<!room )(?:number|no\\.?)) ?#?|#)(\\d{1,2})\\b";
const LINK =
  "(?: ?\\([^)]*\\))?(?:[\\s.,:)=–—>-]|\\b(?:is|to|as|should(?: just| only)? (?:be|say|read)|was|put(?: down)?|write|please|it'?s|i)\\b(?!'))*";
/** Each has the question's number and the answer. */
const FORMS = [
  new RegExp(
    `\\b(?:put|write|enter|go with|say|pencil in|draft) (?:down )?(?<text>(?!that|it)..+?)(?: down| in)?(?: as the \\w+)? (?:for|as|on|under|against) (?:the )?(?:${NUMBERED}|(\\d{1,2})\\b)`,
    "i",
  ),
  new RegExp(`(?:${NUMBERED}|(?:^|\\b(?:for|change|make|set) )(\\d{1,2})\\b(?!\\.\\d))${LINK}(?<text>\\S.*)`, "i"),
  new RegExp(`^(?<text>.+?) for (?:the )?(?:${NUMBERED}|(\\d{1,2})\\b)`, "i"),
];
const REPLACEMENT = /\b(?:wasn'?t|isn'?t|not) (?:in )?(?:an? |the )?(\p{L}+)[^,;]*[,;] (?:it was|it'?s|but) (.+)/iu;
const HEDGE =
  /^(?:(?:i )?(?:think|believe|reckon|guess|'d say|'ll say|'ll go with|say)|my (?:answer|guess) is)(?: that)?(?: it(?: was| is|'s))?[:,]? /i;
const AFTERTHOUGHT =
  /(?:[,;]? (?:and )?(?:then|please|pls|leave|keep|instead|before|rather than|not|i think|and (?:i )?(?:confirm|file|lock|submit|thats?))\b.*|,? and|[\s,.;!]+)$/i;
/** Between sentences, and before each numbered answer of a run. */
const BREAK =
  /\n|(?<=[.!?;])(?<!(?:\b(?:Mrs?|Ms|Dr|No|St)|(?:^|[\s(])\d{1,2})\.) |(?<!\b(?:question|answer|to|for|number|no|act|card|room|draft)\.?) (?=(?:q ?\d|\d{1,2}[.):] ))|, (?:and )?(?=(?:for )?(?:q|question |answer |number )?\d{1,2}\b)| and (?=(?:for )?(?:q|question |answer |number )?\d{1,2}\b)/i;

/** The answers, and the prose that is left. Those told in a sentence count only where `isExpected`. */
export function guessAnswers(
  text: string,
  questions: string[],
  drafted: string[],
  isExpected: boolean,
): [Answer[], string] {
  const topicOf = (question: string): string | undefined =>
    Object.keys(TOPICS).find((key) => TOPICS[key]?.asked.test(question));
  const topics = questions.map(topicOf);
  const found = new Map<number, string>();
  const rest: string[] = [];

  for (const part of numbered(withNumerals(withNames(text)), isExpected ? questions.length : 0).split(BREAK)) {
    const sentence = part.replace(/^[\s*•-]+/, "");
    const labelled = byLabel(sentence.replace(/^\d[.)] /, ""), topics);
    const given = labelled.length > 0 ? labelled : byNumber(sentence, questions.length, isExpected);
    const answers = given
      .map(([question, words]) => [question, tidy(words)] as const)
      .filter(([, words]) => /[\p{L}\p{N}]/u.test(words) && !/\b(that|it) down\b/.test(words));
    for (const answer of answers) found.set(...answer);
    // What stands before a numbered answer is its number, which must not be taken for a card's.
    const ends = labelled.length > 0 ? [] : answers.map(([, words]) => sentence.indexOf(words));
    rest.push(answers.reduce((left, [, words]) => left.replace(words, ""), sentence.slice(Math.max(0, ...ends))));
  }
  // "It wasn't a hammer, it was the wrench" replaces whichever answer has the hammer.
  for (const [index, sentence] of rest.entries()) {
    const [, old = "", words = ""] = REPLACEMENT.exec(sentence) ?? [];
    const question = old ? drafted.findIndex((answer) => wordsOf(answer).includes(old.toLowerCase())) + 1 : 0;
    if (question === 0) continue;
    found.set(question, tidy(words));
    rest[index] = "";
  }
  for (const sentence of isExpected ? rest : []) {
    const claim = sentence.replace(/\b(?:not|never|\w+n't|(?:is|was|did|ca|do)nt|doubt|if)\b[^,;]*/gi, "");
    for (const [index, topic] of topics.entries()) {
      const answer = TOPICS[topic ?? ""]?.told.exec(claim)?.slice(1).find(Boolean);
      if (answer && !found.has(index + 1)) found.set(index + 1, answer.trim());
    }
  }
  const answers = [...found].map(([question, words]): Answer => ({ kind: "answer", question, text: words }));
  return [answers.toSorted((one, other) => one.question - other.question), answers.length > 0 ? rest.join("\n") : text];
}

function tidy(words: string): string {
  return words
    .replace(HEDGE, "")
    .replace(AFTERTHOUGHT, "")
    .replace(AFTERTHOUGHT, "")
    .replace(/^"(.*)"$/, "$1");
}

/** Numbers a list that has as many items as there are questions: "Miller, garage, wrench", or "a) Miller b) …". */
function numbered(text: string, questions: number): string {
  const [, first = "", rest = ""] = /^([^.\n]*)(.*)$/s.exec(text) ?? [];
  const items = first.split(/, | \/ |(?:^| )\d (?=\p{L})/u).filter(Boolean);
  if (questions > 1 && items.length === questions && items.slice(0, -1).every((item) => item.split(" ").length <= 3))
    return `${items.map((item, index) => `${index + 1}: ${item}`).join("\n")}\n${rest}`;
  return text.replace(/^([a-h])\) /gm, (_, letter: string) => `${parseInt(letter, 36) - 9}: `);
}

/** "So Miss Miller lied! Put her down for question 1". */
function withNames(text: string): string {
  return text.replace(/(?<=\b[Pp]ut )(?:her|him)\b/g, (pronoun, at: number) => {
    const names = text.slice(Math.max(0, at - 200), at).match(/(?<=\p{L} )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*/gu);
    return names?.at(-1) ?? pronoun;
  });
}

function withNumerals(text: string): string {
  return text
    .replace(
      new RegExp(
        `\\b(?:the |my |our )?(${ORDINALS.join("|")}) (?:answer|question|one)\\b|(?<=\\bfor (?:the )?)(${ORDINALS.join("|")})(?=,)`,
        "gi",
      ),
      (_, word?: string, bare = "") => `question ${ORDINALS.indexOf((word ?? bare).toLowerCase()) + 1}`,
    )
    .replace(
      new RegExp(`\\b(question|answer|number) (${CARDINALS.slice(0, ORDINALS.length).join("|")})\\b`, "gi"),
      (_, __, word: string) => `question ${CARDINALS.indexOf(word.toLowerCase()) + 1}`,
    );
}

/** While leads are being followed, a number with nothing to mark it is a card's. */
function byNumber(sentence: string, questions: number, isExpected: boolean): [number, string][] {
  for (const form of FORMS) {
    const found = form.exec(sentence);
    const [marked, bare] = found?.slice(1).filter((group) => group !== found.groups?.text) ?? [];
    const question = Number(marked ?? (isExpected ? bare : undefined));
    if (found?.groups?.text && question >= 1 && question <= questions) return [[question, found.groups.text]];
  }
  return [];
}

function byLabel(sentence: string, topics: (string | undefined)[]): [number, string][] {
  return topics.flatMap((topic, index): [number, string][] => {
    const label = TOPICS[topic ?? ""]?.label;
    const form = `^(?:${label})\\s*(?:[:=?–—]|- )\\s*(.+)|\\b(?:the|my|our) (?:${label})(?:,[^,]*,)? (?:is|was|to|should be|must be|as|i'll guess) (.+?)(?=,| and |$)|\\b(?:put|write|pencil in|draft) (?:down )?(.+?)(?: down)? (?:as|for) (?:the |our |my )?(?:answer to )?(?:${label})\\b`;
    const words = label && new RegExp(form, "i").exec(sentence)?.slice(1).find(Boolean);
    return words ? [[index + 1, words]] : [];
  });
}
