// One rule decides what a reply does: what is sure is played, and what is unsure is proposed.

import { without } from "../../../lib/lists.ts";
import { wordsOf } from "../../../lib/words.ts";
import { type Command, commandOf, type Grammar, isCommand, verbOf } from "./command.ts";
import { isQuestion, isSentence, type Line, linesIn, startsSmall } from "./lines.ts";
import { isAttempt, type Passage, passagesIn } from "./passages.ts";

export interface Reading {
  /** To be carried out, in order. */
  sure: Command[];
  /** To be proposed together. */
  unsure: Command[];
  /** Whatever else looks like a command. The answer says that it was not played. */
  doubtful: Command[];
  /** What could not be read, as sentences for the answer. */
  notes: string[];
}

interface Found {
  command: Command;
  isSure: boolean;
  isFooter: boolean;
  /** It was guessed from prose, and not written as a command. */
  isProse?: boolean;
}

/** Guessing takes time, and nobody writes more than this about one move. */
const GUESSED_CHARACTERS = 4000;
/** "Say hello to Ann" is meant for whoever reads the mail, and not for the table. */
const ERRAND = /^Say,? \S+( \S+)? [Tt]o /;

export function isEmpty({ sure, unsure, doubtful, notes }: Reading): boolean {
  return [sure, unsure, doubtful, notes].every(({ length }) => length === 0);
}

export function linesOfReply(typed: string, senderName: string, grammar: Grammar): Line[] {
  return linesIn(typed, senderName, (text) => isAttempt(grammar.read(text)));
}

export function interpret(lines: Line[], grammar: Grammar): Reading {
  const passages = passagesIn(lines, grammar);
  const notes: string[] = [];
  const written = passages.map((passage, index) => readPassage(passage, passages.slice(0, index), grammar, notes));
  const found = asAWhole(passages, withProse(passages, written, grammar), grammar);
  if (found.length === 0) notes.push(...passages.filter(isFailedAttempt).slice(0, 1).map(describeFault));
  return { ...sortOut(joinParts(found, grammar), grammar), notes };
}

/** Undefined for prose. */
function readPassage(passage: Passage, above: Passage[], grammar: Grammar, notes: string[]): Found[] | undefined {
  const { text, read, stem, isFooter } = passage;
  const unsure = (commands: Command[]): Found[] => commands.map((command) => ({ command, isSure: false, isFooter }));

  if (isCommand(read)) {
    // "pass" for "continue": it reads, but as a move that is not wanted now. Only the first can be judged in advance.
    const isFirst = !above.some((each) => isCommand(each.read) && each.read.kind === "MOVE");
    const meant = isFirst && !isFooter && grammar.refusalOf(read) ? grammar.guess(text) : [];
    const isOther =
      meant.length > 0 &&
      meant.every(
        (each) => verbOf(each) !== verbOf(read) && isWithin(withoutVerb(read), each) && !grammar.refusalOf(each),
      );
    return isOther ? unsure(meant) : [{ command: read, isSure: isSure(passage, read, above), isFooter }];
  }
  if (isFooter || !isAttempt(read) || (isSentence(text) && !stem)) return undefined;

  const guessed = grammar.guess(text);
  if (stem && (guessed.length === 0 || guessed[0]?.canonical === stem.canonical)) notes.push(describeFault(passage));
  if (guessed.length > 0 || stem) return unsure(stem && guessed.length === 0 ? [stem] : guessed);
  return [{ command: commandOf(text, "PARTICULAR", { kind: "UNREADABLE", why: read.why }), isSure: true, isFooter }];
}

function isSure(passage: Passage, command: Command, above: Passage[]): boolean {
  const { text, afterBlank, isFooter } = passage;
  if (command.kind === "SHOW") return true;
  if (isFooter || (command.shape !== "FREE" && isQuestion(text))) return false;
  if (command.shape === "PARTICULAR" || command.kind === "ACCEPT") return true;
  if (ERRAND.test(text)) return false;

  // A bare word or free text must open the mail. A capital where the lines above have none is the mark of a footer.
  const previous = above.at(-1);
  const isLikeAbove = !previous || startsSmall(text) || (!afterBlank && !startsSmall(previous.text));
  return isLikeAbove && above.every(({ read }) => isAttempt(read));
}

/** Adds what the prose asks for. Beside a move that is written out, prose is mostly comment on it. */
function withProse(passages: Passage[], written: (Found[] | undefined)[], grammar: Grammar): Found[] {
  const commands = written.flatMap((each) => each ?? []);
  const guess = (wanted: (passage: Passage, index: number) => boolean): Command[] => {
    const text = passages.flatMap((passage, index) => (wanted(passage, index) ? [passage.text] : [])).join("\n");
    return text ? grammar.guess(text.slice(0, GUESSED_CHARACTERS)) : [];
  };
  const inProse = (command: Command): Found => ({ command, isSure: false, isFooter: false, isProse: true });
  const isBody = ({ isFooter, text }: Passage): boolean => !isFooter || /^p\.? ?s\b/i.test(text);

  const guessed = guess((passage, index) => !written[index] && isBody(passage));
  if (commands.length === 0 && guessed.length === 0) {
    const below = guess(({ isFooter }) => isFooter).map((each) => ({ ...inProse(each), isFooter: true }));
    const body = passages.filter(isBody).map(({ text }) => text);
    return below.length > 0 ? below : grammar.asTableTalk(body.join(" ")).map(inProse);
  }

  const moves = commands.filter(({ command, isFooter }) => command.kind === "MOVE" && !isFooter);
  const extra = guessed.filter((each) => !commands.some(({ command }) => isWithin(each, command)));
  if (moves.length === 0) return [...extra.map(inProse), ...commands];

  // "Discard die 3…" above "ask …" must be played first, and the game says so when it reads the two together.
  const first = written.findIndex((each) => each?.some((found) => moves.includes(found)));
  const together = guess((passage, index) => index <= first && isBody(passage)).map(verbOf);
  const above = guess((_, index) => index < first && !written[index]).map(verbOf);
  const leading = extra.filter(
    (each) =>
      [together, above].every((verbs) => verbs.includes(verbOf(each))) &&
      !moves.some(({ command }) => verbOf(command) === verbOf(each)),
  );
  const isPlausible = (each: Command): boolean =>
    !grammar.refusalOf(each) || moves.some(({ command }) => verbOf(command) === verbOf(each));
  return [
    ...leading.map((command) => ({ ...inProse(command), isProse: false })),
    ...commands,
    ...extra.filter((each) => !leading.includes(each) && isPlausible(each)).map(inProse),
  ];
}

/** A line that only begins like a move ("Ask the housekeeper about…") may make sense with the lines around it. */
function asAWhole(passages: Passage[], found: Found[], grammar: Grammar): Found[] {
  const unreadable = found.flatMap(({ command }) => (command.kind === "UNREADABLE" ? [command.text] : []));
  if (unreadable.length === 0) return found;
  const body = passages.flatMap(({ text, isFooter }) => (isFooter ? [] : [text]));
  const movesIn = (lines: string[]): Command[] =>
    grammar
      .guess(lines.join("\n").slice(0, GUESSED_CHARACTERS))
      .filter(({ kind, shape }) => kind === "MOVE" && shape !== "FREE");
  const [moves, withoutThem] = [movesIn(body), movesIn(without(body, unreadable))];
  if (moves.every((move) => withoutThem.some((other) => isWithin(withoutVerb(move), other)))) return found;
  const others = found.filter(
    ({ command: { kind, shape } }) => shape === "FREE" || (kind !== "MOVE" && kind !== "UNREADABLE"),
  );
  return [...moves.map((command) => ({ command, isSure: false, isFooter: false })), ...others];
}

function withoutVerb(move: Command): Command {
  return { ...move, canonical: move.canonical.replace(/^\S+ ?/, "") };
}

function isWithin(part: Command, whole: Command): boolean {
  if (part.kind !== "MOVE") return part.kind === whole.kind;
  const words = wordsOf(whole.canonical);
  return wordsOf(part.canonical).every((word) => words.includes(word));
}

/** Guessed parts of one move become that move, which is then unsure as a whole. */
function joinParts(found: Found[], grammar: Grammar): Found[] {
  const joined: Found[] = [];
  for (const next of found) {
    const last = joined.findLast(({ command }) => command.kind === "MOVE" && command.shape !== "FREE");
    const whole = last && next.command.kind === "MOVE" && grammar.read(`${last.command.text} ${next.command.text}`);
    if (last && whole && isCommand(whole) && !(next.isProse && grammar.refusalOf(whole))) {
      Object.assign(last, { command: whole, isSure: false });
    } else joined.push({ ...next });
  }
  return joined;
}

function sortOut(found: Found[], grammar: Grammar): Omit<Reading, "notes"> {
  const isMove = ({ command }: Found): boolean => command.kind === "MOVE" || command.kind === "UNREADABLE";
  const hasWrittenMove = found.some((each) => each.command.kind === "MOVE" && !each.isProse && !each.isFooter);
  const isAside = (each: Found): boolean => each.isFooter || (isMove(each) && Boolean(each.isProse) && hasWrittenMove);
  // Moves are played in order, so one that is unsure holds back those after it.
  const held = found.findIndex(
    (each) => isMove(each) && !each.isSure && !isAside(each) && each.command.shape !== "FREE",
  );
  const isContrary = ["ACCEPT", "DECLINE"].every((kind) => found.some(({ command }) => command.kind === kind));
  const sure = found.filter((each, index) => each.isSure && !isContrary && (held < 0 || index < held || !isMove(each)));

  const rest = found.filter((each) => !sure.some(({ command }) => command.canonical === each.command.canonical));
  const proposable = rest.filter(({ command }) => command.kind !== "UNREADABLE" && !isContrary);
  const main = proposable.filter((each) => !isAside(each));
  const chosen = main.length > 0 ? main : proposable.filter(({ isProse }) => !isProse || !hasWrittenMove);
  // One "yes" must never resign along with something else, nor should it for a player who has just moved.
  const isAlone = chosen.length === 1 && !sure.some(isMove);
  const unsure = chosen.filter(({ command }) => isAlone || command.canonical !== "resign");
  return {
    sure: sure.map(({ command }) => command),
    unsure: unsure.map(({ command }) => grammar.spell(command)),
    doubtful: rest.filter((each) => !unsure.includes(each)).map(({ command }) => command),
  };
}

function isFailedAttempt({ read, isFooter }: Passage): boolean {
  return !isFooter && !isCommand(read) && isAttempt(read);
}

function describeFault({ text, read }: Passage): string {
  return `Not understood: ${quote(text)}. ${isCommand(read) ? "" : read.why}`.trim();
}

const QUOTED_CHARACTERS = 300;

export function quote(text: string): string {
  const letters = [...text];
  return `"${letters.slice(0, QUOTED_CHARACTERS).join("")}${letters.length > QUOTED_CHARACTERS ? "…" : ""}"`;
}
