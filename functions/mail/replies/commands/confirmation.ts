import { wordsOf } from "../../../lib/words.ts";
import { type Command, type Grammar, isCommand, verbOf } from "./command.ts";
import { interpret, type Reading } from "./interpret.ts";
import { isQuestion, type Line } from "./lines.ts";
import { firstSentence, hasCorrection, hasReservation, plainYesOrNo } from "./yes-or-no.ts";

const ADDITION = /\b(too|as well|also|plus|missed|forgot|add)\b/i;
const SUBSTITUTION =
  /((?:[\p{L}\p{N}]+ ){0,2}[\p{L}\p{N}]+),? (?:instead of|rather than|in place of|not) (?:the |card )?([\p{L}\p{N}]+)/iu;

/** A reply to a proposal: its answer, if it gives one, and what else it asks for. A yes with a change in it is no yes. */
export function interpretConfirmation(
  lines: Line[],
  proposed: Command[],
  grammar: Grammar,
): [answer: "YES" | "NO" | undefined, Reading] {
  const [top, ...below] = lines;
  if (!top) return [undefined, interpret(lines, grammar)];
  const [sentence, rest] = firstSentence(top.text);
  const [answer, said] = isQuestion(sentence) ? [undefined, sentence] : openingAnswer(sentence);

  const remainder = `${said} ${rest}`.trim();
  const reading = interpret([...(remainder ? [{ ...top, text: remainder }] : []), ...below], grammar);
  const body = [remainder, ...below.filter(({ isFooter }) => !isFooter).map(({ text }) => text)].join(" ");
  const substituted =
    substitute(proposed, body, grammar) ?? reword(proposed, body, grammar) ?? dropUnwanted(proposed, body);
  if (substituted) return [undefined, { sure: [], unsure: substituted, doubtful: [], notes: [] }];
  const found = [...reading.sure, ...reading.unsure, ...reading.doubtful];
  const asUnsure = (unsure: Command[]): [undefined, Reading] => [
    undefined,
    { ...reading, sure: [], unsure, doubtful: [] },
  ];
  const isAddition = ADDITION.test(body);
  const changes = found.filter(
    (each) => differs(each, proposed) && proposed.some((one) => verbOf(one) === verbOf(each)),
  );
  if (changes.length > 0 && (answer === "YES" || isAddition))
    return asUnsure(amend(proposed, changes, grammar, isAddition));
  const corrected = found.length === 0 ? correct(proposed, body, grammar) : undefined;
  if (corrected) return asUnsure(corrected);
  if (answer !== "YES") return [answer, reading];

  // "Yes, no accusation" only says it again. "Yes, but not yet" and "Yes, with 6" say more.
  const restated = grammar.guess(said);
  const isRestated =
    restated.length > 0 && restated.every((each) => proposed.some(({ canonical }) => canonical === each.canonical));
  const numbers = wordsOf(proposed.map(({ text }) => text).join(" "));
  const addsNumbers = wordsOf(said).some((word) => /^\d/.test(word) && !numbers.includes(word));
  if (hasCorrection(body) || addsNumbers || (hasReservation(said) && !isRestated)) return [undefined, reading];

  const isNew = (each: Command): boolean =>
    each.kind === "MOVE" ? differs(each, proposed) : !proposed.some(({ canonical }) => canonical === each.canonical);
  const { sure, unsure, doubtful } = reading;
  return [
    answer,
    { sure: sure.filter(isNew), unsure: unsure.filter(isNew), doubtful: doubtful.filter(isNew), notes: [] },
  ];
}

/** The yes or no that a sentence opens with, and the rest of it. */
function openingAnswer(sentence: string): [answer: "YES" | "NO" | undefined, rest: string] {
  const [, clause = "", afterClause = ""] = /^(.*?)(?:[,:;!]| [-–—]| ?—|$)(.*)$/.exec(sentence) ?? [];
  const [, word = "", afterWord = ""] = /^(yes|yeah|yep|yup)\b(.*)$/i.exec(sentence) ?? [];
  const openings = [
    [sentence, ""],
    [clause, afterClause],
    [word, afterWord],
  ] as const;
  const [opening, rest] = openings.find(([start]) => plainYesOrNo(start)) ?? ["", sentence];
  return [plainYesOrNo(opening), rest.trim()];
}

/** "The Gallery instead of the Study". */
function substitute(proposed: Command[], body: string, grammar: Grammar): Command[] | undefined {
  const [, wanted = "", unwanted = ""] = SUBSTITUTION.exec(body) ?? [];
  const old = new RegExp(`\\b${unwanted}\\b`, "iu");
  const index = unwanted
    ? proposed.findIndex(({ kind, shape, text }) => kind === "MOVE" && shape !== "FREE" && old.test(text))
    : -1;
  const [changed] = [-1, -2]
    .map((words) => grammar.read(proposed[index]?.text.replace(old, wanted.split(" ").slice(words).join(" ")) ?? ""))
    .filter(isCommand);
  return changed && proposed.with(index, grammar.spell(changed));
}

/** 'Nearly: it should be "the Vicar"'. */
function reword(proposed: Command[], body: string, grammar: Grammar): Command[] | undefined {
  const [, words] = /\b(?:should|just|meant|make it)\b[^"]{0,20}"([^"]+)"/i.exec(body) ?? [];
  const [only, ...others] = proposed.filter(({ shape }) => shape === "FREE");
  const changed =
    only && words && others.length === 0 && grammar.read(`${/^\S+(?: \d+:)?/.exec(only.text)?.[0]} ${words}`);
  return changed && isCommand(changed) ? proposed.map((each) => (each === only ? changed : each)) : undefined;
}

/** "Yes, but don't confirm yet". */
function dropUnwanted(proposed: Command[], body: string): Command[] | undefined {
  const denied = deniedIn(body);
  const wanted = proposed.filter(({ text }) => !denied.some((word) => word.startsWith(wordsOf(text)[0] ?? "")));
  return wanted.length > 0 && wanted.length < proposed.length ? wanted : undefined;
}

function deniedIn(body: string): string[] {
  const denials = wordsOf(body)
    .join(" ")
    .matchAll(/\b(?:not|don ?t|without|skip) (?:the |to )?(\p{L}+)/gu);
  return [...denials].map(([, word = ""]) => word);
}

/** "Not the migraines, the affront". The names that come first are guessed first, and the proposal supplies the rest. */
function correct([only, ...others]: Command[], body: string, grammar: Grammar): Command[] | undefined {
  if (only?.kind !== "MOVE" || only.shape !== "PARTICULAR" || others.length > 0) return undefined;
  const [verb, ...parts] = only.text.replace(" ", ", ").split(", ");
  const kept = parts.filter((part) => !wordsOf(part).some((word) => deniedIn(body).includes(word)));
  const guessed = grammar.guess(`${verb} ${[body.replace(/[.!?]+/g, ","), ...kept].join(", ")}`);
  return guessed.length === 1 && guessed.every((each) => verbOf(each) === verbOf(only) && differs(each, [only]))
    ? guessed
    : undefined;
}

/** Each change is added to the move of its kind where it can be, and otherwise takes its place or follows it. */
function amend(proposed: Command[], changes: Command[], grammar: Grammar, isAddition: boolean): Command[] {
  return changes.reduce((commands, change) => {
    const index = commands.findLastIndex((each) => verbOf(each) === verbOf(change));
    const earlier = commands[index];
    const joined = grammar.read(`${earlier?.text} ${change.text}`);
    if (isCommand(joined) && change.shape !== "FREE" && !grammar.refusalOf(joined))
      return commands.with(index, grammar.spell(joined));
    const follows = change.shape === "FREE" || (isAddition && !isCommand(joined));
    return commands.toSpliced(index + Number(follows), Number(!follows), grammar.spell(change));
  }, proposed);
}

/** Whether it is a move that names anything that the proposal does not, or pairs the same things otherwise. */
function differs({ kind, canonical }: Command, proposed: Command[]): boolean {
  const [own, words] = [wordsOf(canonical), proposed.flatMap((each) => wordsOf(each.canonical))];
  const isRearranged = proposed.some(
    (each) => each.canonical !== canonical && wordsOf(each.canonical).length === own.length,
  );
  return kind === "MOVE" && (own.some((word) => !words.includes(word)) || (isRearranged && proposed.length === 1));
}
