import { LIMITS } from "../../../lib/limits.ts";
import { REPLY_LIMITS } from "../../limits.ts";
import {
  awaitsVerb,
  dangles,
  endsSentence,
  goesOn,
  isHeading,
  isName,
  isPleasantry,
  isQuestion,
  isSignature,
  isSignOff,
  leansBack,
  mayBeSignature,
  mayBeWrapped,
  undecorated,
} from "./prose.ts";

export interface Grammar {
  /** Whether this is a whole move, legal or not. */
  reads(text: string): boolean;
  /** Whether this begins as a move does. */
  opens(line: string): boolean;
}

interface Line {
  text: string;
  /** The line before, skipping blank ones. */
  before: string;
  afterBlank: boolean;
  signs: boolean;
}

/** What may be a move, and where it stands in its mail. */
export interface MoveCandidate {
  text: string;
  /** Empty, if it opens the mail. */
  before: string;
  below: "SIGNATURE" | "SIGN_OFF" | undefined;
}

const LINES_A_MOVE = 30;

/**
 * The moves in a reply, in order, along with whatever looks meant for one and does not read. A move cannot be taken back, so
 * a line that may be the rest of one is joined to it, even if that gets the whole refused.
 */
export function movesIn(
  typed: string,
  reads: Grammar["reads"],
  opens: Grammar["opens"],
  senderName = "",
): MoveCandidate[] {
  const grammar = { reads: (text: string) => text.length <= LIMITS.moveCharacters && reads(text), opens };
  const lines = linesIn(typed, grammar, senderName);
  const moves: MoveCandidate[] = [];
  let taken = 0;
  let below: MoveCandidate["below"];

  for (const [index, line] of lines.entries()) {
    if (index < taken) continue;
    if (moves.length === REPLY_LIMITS.movesInAReply) break;
    const { text, before } = line;
    if (!opens(text)) {
      if (moves.length > 0 && isSignOff(text)) below = "SIGN_OFF";
      else if (line.signs || mayBeSignature(text, before, senderName)) below ??= "SIGNATURE";
      continue;
    }

    if (index > taken && mayFinishSentence(line)) {
      // Where it might be a move after all, the two lines together are refused, and the player can say which it was.
      if (!awaitsVerb(before) && grammar.reads(text)) moves.push({ text: `${before} ${text}`, before, below });
      continue;
    }

    const isFree = isFreeText(text, grammar);
    if (!isFree && isQuestion(text)) continue;
    taken = isFree ? endOfFreeText(lines, index, grammar) : endOfMove(lines, index, grammar);
    moves.push({ text: joined(lines.slice(index, taken)), before, below });
  }
  return moves;
}

function linesIn(typed: string, { opens }: Grammar, senderName: string): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  for (const written of typed.split("\n").map((line) => line.trim())) {
    const text = opens(undecorated(written)) ? undecorated(written) : written;
    const before = lines.at(-1)?.text ?? "";
    if (text) lines.push({ text, before, afterBlank, signs: !dangles(before) && isSignature(text, senderName) });
    afterBlank = text === "";
  }
  return lines;
}

/** The longest run of lines that reads, and then any that seem to belong with it although they spoil it. */
function endOfMove(lines: Line[], start: number, grammar: Grammar): number {
  const upTo = (end: number) => joined(lines.slice(start, end));
  let end = start + 1;
  for (const [offset, line] of lines.slice(end, start + LINES_A_MOVE).entries()) {
    // An initial that stands apart is the player's, and not a suspect's.
    if (line.afterBlank && /^\p{L}\.?$/u.test(line.text)) break;
    const longer = start + offset + 2;
    if (!grammar.reads(upTo(longer))) continue;
    if (isFreeText(upTo(longer), grammar)) return endOfFreeText(lines, longer - 1, grammar);
    end = longer;
  }

  const isWhole = grammar.reads(upTo(end));
  return firstFrom(lines, end, (line) => {
    if (line.signs || isSignOff(line.text)) return true;
    return isMove(line.text, grammar) ? isWhole || !mayFinishSentence(line) : !mayFinishMove(line, grammar);
  });
}

function mayFinishSentence({ text, before, afterBlank }: Line): boolean {
  return !afterBlank && !endsSentence(before) && (awaitsVerb(before) || mayBeWrapped(before, text));
}

function mayFinishMove({ text, before, afterBlank }: Line, { opens }: Grammar): boolean {
  if (dangles(before)) return true;
  if (afterBlank || endsSentence(before)) return false;
  if (mayBeWrapped(before, text) || leansBack(text)) return true;
  return !opens(text) && goesOn(text) && before.includes(" ");
}

/** Anything would read here, so only the layout can say where the words stop. */
function endOfFreeText(lines: Line[], start: number, grammar: Grammar): number {
  return firstFrom(lines, start + 1, ({ text, before, afterBlank, signs }) => {
    if (afterBlank || signs) return true;
    const isWrapped = mayBeWrapped(before, text);
    if (isSignOff(text)) return !(isWrapped && goesOn(text) && !endsSentence(before));
    if (isMove(text, grammar)) return !(isWrapped && awaitsVerb(before));
    if (grammar.opens(text) || isPleasantry(text)) return !isWrapped || endsSentence(before);
    if (dangles(before) || isHeading(before) || goesOn(text)) return false;
    return !isWrapped || (endsSentence(before) && isName(text));
  });
}

function isMove(text: string, { reads, opens }: Grammar): boolean {
  return opens(text) && reads(text);
}

/** A move that still reads with nonsense on the end would read with anything. */
export function isFreeText(text: string, { reads }: Pick<Grammar, "reads">): boolean {
  return reads(`${text} zqxj vkwq`);
}

function firstFrom(lines: Line[], start: number, stops: (line: Line) => boolean): number {
  const found = lines.findIndex((line, index) => index >= start && stops(line));
  return found < 0 ? lines.length : found;
}

function joined(lines: Line[]): string {
  return lines.map(({ text }) => text).join(" ");
}
