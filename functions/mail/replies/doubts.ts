import { type Found, type Grammar, isFreeText } from "./moves-in.ts";
import { endsSentence, goesOn } from "./prose.ts";

type Reader = Pick<Grammar, "reads">;

/** "Say it with flowers" begins as a sentence does, and "say it" and "Say: it" do not. */
const SENTENCE = /^\p{Lu}(?!\p{L}*( \d+)?:)/u;
/** "Answer 3 quick questions" runs on, and "Answer 3 The clerk" does not. */
const RUNS_ON = /^\p{Lu}\p{L}*( \d+)? \p{Ll}/u;
/** "For urgent matters," leaves a sentence open, and "Hello Ann," does not. */
const OPEN_CLAUSE = / .+ .+,$/;

const SEND_AGAIN = "If it is a move, send it again at the top of a reply.";

/** Below a sign-off, only what could be nothing but a move is worth a word. */
export function isFooter({ text, below }: Found, grammar: Reader): boolean {
  return below === "SIGN_OFF" && (!grammar.reads(text) || mayBeSentence(text, grammar));
}

/** Why a line is to be left unplayed although it reads. The player is told, so a wrong guess costs one more reply. */
export function doubtAbout(found: Found, grammar: Reader, soundsAutomatic: boolean): string | undefined {
  const { text, before, below } = found;
  if (below === "SIGN_OFF") return `It stands below your sign-off. ${SEND_AGAIN}`;
  if (below && mayBeSentence(text, grammar)) return `It may be part of your signature. ${SEND_AGAIN}`;
  const isInProse = before !== "" && (RUNS_ON.test(text) || OPEN_CLAUSE.test(before));
  if (soundsAutomatic && isInProse && isFreeText(text, grammar)) {
    return `It may be part of an out-of-office reply. ${SEND_AGAIN}`;
  }
  return undefined;
}

/** False for what a machine may well write: "Ask Joe at reception", a slogan, or "Answer 3 days later is usual." */
export function isDeliberate({ text, before, below }: Found, grammar: Reader): boolean {
  if (goesOn(text)) return true;
  if (!grammar.reads(text) || (below && mayBeSentence(text, grammar))) return false;
  return !isFreeText(text, grammar) || !endsSentence(text) || before === "";
}

function mayBeSentence(text: string, grammar: Reader): boolean {
  return SENTENCE.test(text) && isFreeText(text, grammar);
}
