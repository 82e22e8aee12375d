import { type Grammar, isFreeText, type MoveCandidate } from "./find-moves.ts";
import { endsSentence, goesOn } from "./prose.ts";

type Reader = Pick<Grammar, "reads">;

/** "Answer 3 quick questions" runs on, and "Answer 3 The clerk" does not. */
const RUNS_ON = /^\p{Lu}\p{L}*( \d+)? \p{Ll}/u;
/** "For urgent matters," leaves a sentence open, and "Hello Ann," does not. */
const OPEN_CLAUSE = / .+ .+,$/;

const SEND_AGAIN = "If it is a move, send it again at the top of a reply.";

/** Below a sign-off, prose is not worth a word. */
export function isFooter({ text, below }: MoveCandidate, grammar: Reader): boolean {
  return below === "SIGN_OFF" && (!grammar.reads(text) || (RUNS_ON.test(text) && isFreeText(text, grammar)));
}

/** Why a line is to be left unplayed although it reads. The player is told, so a wrong guess costs one more reply. */
export function doubtAbout(
  { text, before, below }: MoveCandidate,
  grammar: Reader,
  soundsAutomatic: boolean,
): string | undefined {
  if (below === "SIGN_OFF") return `It stands below your sign-off. ${SEND_AGAIN}`;
  if (!isFreeText(text, grammar)) return undefined;
  if (below === "SIGNATURE") return `It may be part of your signature. ${SEND_AGAIN}`;
  const isInProse = before !== "" && !grammar.reads(before) && (RUNS_ON.test(text) || OPEN_CLAUSE.test(before));
  return soundsAutomatic && isInProse ? `It may be part of an out-of-office reply. ${SEND_AGAIN}` : undefined;
}

/** False for what a machine may well write: "Ask Joe at reception", a slogan, or "Answer 3 days later is usual." */
export function isDeliberate({ text, before, below }: MoveCandidate, grammar: Reader): boolean {
  if (!grammar.reads(text)) return goesOn(text) && !below;
  if (!isFreeText(text, grammar)) return true;
  return !below && (before === "" || !RUNS_ON.test(text) || !endsSentence(text));
}
