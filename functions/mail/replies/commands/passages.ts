import { REPLY_LIMITS } from "../../limits.ts";
import { type Command, type Fault, type Grammar, isCommand } from "./command.ts";
import {
  awaitsVerb,
  carriesOn,
  endsSentence,
  isSentence,
  type Line,
  mayBeSignature,
  mayBeWrapped,
  startsSmall,
} from "./lines.ts";

/** Lines that belong together: one command, an attempt at one, or a stretch of prose. */
export interface Passage extends Line {
  read: Command | Fault;
  /** The command that it was before a line that spoils it was added. */
  stem?: Command;
}

/** No grammar knows this word, so a fault at it tells how far the text before it was read. */
const NONSENSE = "zqxj";

/** Cuts a reply into passages. The lines of one move are gathered, even from around a remark. */
export function passagesIn(lines: Line[], grammar: Grammar): Passage[] {
  const passages: Passage[] = [];
  let current: Passage | undefined;

  for (const [index, line] of lines.entries()) {
    const own = grammar.read(line.text);
    const above = lines[index - 1];
    const lastMove = isAttempt(own) ? passages.findLast(({ read }) => isMoveOrAttempt(read)) : undefined;
    if (!current || !above || !continues(current, above, line, own, grammar)) {
      const isPart = lastMove && lastMove !== current && isPartOf(lastMove, line, own, grammar);
      current = isPart ? lastMove : undefined;
    }

    if (current) extend(current, line, grammar);
    else if (passages.filter(({ read }) => isCommand(read)).length === REPLY_LIMITS.movesInAReply) break;
    else {
      current = { ...line, read: own };
      passages.push(current);
    }
  }
  return passages;
}

/** Whether it is a command, or begins as one does. */
export function isAttempt(read: Command | Fault): boolean {
  return isCommand(read) || read.namesRead > 0;
}

function isMoveOrAttempt(read: Command | Fault): boolean {
  return isCommand(read) ? read.kind === "MOVE" && read.shape !== "FREE" : read.namesRead > 0;
}

function extend(passage: Passage, { text }: Line, grammar: Grammar): void {
  if (isCommand(passage.read)) passage.stem = passage.read;
  const isProse = !isAttempt(passage.read);
  passage.text += ` ${text}`;
  if (!isProse) passage.read = grammar.read(passage.text);
}

function continues(passage: Passage, above: Line, line: Line, own: Command | Fault, grammar: Grammar): boolean {
  const { read } = passage;
  if (line.isFooter !== passage.isFooter) return false;
  if (isCommand(read) && read.shape === "FREE") return continuesFreeText(passage, above, line, own, grammar);
  if (!isAttempt(read))
    return !line.afterBlank && carriesOn(above, line) && !(isCommand(own) && /[,;]$/.test(above.text));
  if (isPartOf(passage, line, own, grammar)) return true;
  return carriesOn(above, line) && (!isCommand(own) || awaitsVerb(above.text));
}

/** Whether the grammar reads on into the line. A part that it then cannot finish spoils the whole move. */
function isPartOf(passage: Passage, line: Line, own: Command | Fault, grammar: Grammar): boolean {
  const { text, read } = passage;
  if (!isMoveOrAttempt(read)) return false;
  const joined = grammar.read(`${text} ${line.text}`);
  const isLegal = (each: Command | Fault): boolean => isCommand(each) && grammar.refusalOf(each) === undefined;
  if (!isAttempt(own) && mayBeSignature(line.text) && isLegal(read) && !isLegal(joined)) return false;
  // An initial that stands apart is the player's, and ":+1:" is no motive.
  if (line.afterBlank && /^\p{L}\.?$/u.test(line.text)) return false;
  if (line.afterBlank && isLegal(read) && !/\p{L}/u.test(line.text)) return false;
  if (isCommand(joined)) return /[\p{L}\p{N}]/u.test(line.text);
  if (isCommand(own) || line.isFooter || (line.afterBlank && isSentence(line.text))) return false;

  // "From: Ann" and "8.45 tomorrow" begin as clauses of a murder do.
  if (line.afterBlank && isLegal(read) && !isAttempt(own) && !startsSmall(line.text)) return false;

  const sofar = isCommand(read) ? grammar.read(`${text} ${NONSENSE}`) : read;
  const verbOf = (written: string): string => written.split(" ", 1).join().toLowerCase();
  return (!isCommand(sofar) && joined.namesRead > sofar.namesRead) || verbOf(line.text) === verbOf(text);
}

/** Anything would read here, so only the layout can say where the words stop. */
function continuesFreeText(
  passage: Passage,
  above: Line,
  { text, afterBlank }: Line,
  own: Command | Fault,
  grammar: Grammar,
): boolean {
  if (afterBlank || !isCommand(grammar.read(`${passage.text} ${text}`))) return false;
  const isWrapped = mayBeWrapped(above.text, text);
  if (isCommand(own)) return isWrapped && awaitsVerb(above.text);
  if (isAttempt(own)) return isWrapped && !endsSentence(above.text);
  const isHeading = /^\p{L}+( \d+)?[.):]?$/u.test(passage.text);
  if (isHeading || startsSmall(text) || /(,| and| with)$/.test(above.text)) return true;
  return isWrapped && !(endsSentence(above.text) && mayBeSignature(text));
}
