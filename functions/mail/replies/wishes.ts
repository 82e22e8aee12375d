import { wordsOf } from "../../games/words.ts";
import type { Sitting } from "../../matches/match.ts";
import { grammarOf } from "./grammar.ts";
import { type Grammar, isFreeText, movesIn } from "./moves-in.ts";
import { endsSentence, goesOn, isQuestion, undecorated } from "./prose.ts";
import type { Slip } from "./reply-address.ts";

/** One thing that a reply asks for, in the words that it used. */
export type Wish = { text: string } & (
  | { kind: "ACCEPT"; name: string | undefined }
  | { kind: "DECLINE" }
  | { kind: "MOVE"; isDeliberate: boolean }
);

// Whole lines only: "No problem, I'll play" must not call a match off.
const ACCEPTS = /^(yes )?(yes|(i )?accept(ed)?|join|i m in|count me in)( please| thanks| thank you)?$/;
const DECLINES = /^(no )?(no|(i )?declined?)( thanks| thank you| sorry)?$/;
const ACCEPTS_AS =
  /^(?:i )?(?:accept|join),? as:? (?!(?:soon|long|always|usual|well|ever|if|it|you|we|i)\b)(\S+(?: \S+){0,4})$/i;

export function wishesIn(typed: string, sitting: Sitting, { seat, prompt }: Slip): Wish[] {
  const rsvp = prompt === 0 ? rsvpIn(typed) : [];
  const { reads, opens } = grammarOf(sitting, seat);
  const moves = movesIn(typed, reads, opens).filter((text) => rsvp.length === 0 || !asRsvp(text));
  return [
    ...rsvp,
    ...moves.map((text): Wish => ({ kind: "MOVE", text, isDeliberate: isDeliberate(text, typed, reads) })),
  ];
}

/**
 * False for what may be a sentence of a machine's, such as "Ask Joe at reception" or "Answer 3 days later is usual.".
 * That has a capital, and is either no move or free text with a full stop, somewhere below the opening.
 */
function isDeliberate(move: string, typed: string, reads: Grammar["reads"]): boolean {
  if (goesOn(move)) return true;
  const [firstLine = ""] = typed.split("\n", 1);
  return reads(move) && (!isFreeText(move, { reads }) || !endsSentence(move) || move.startsWith(firstLine.trim()));
}

/** None, from a reply that says both. */
export function rsvpIn(typed: string): Wish[] {
  const said = typed.split("\n").flatMap((line) => asRsvp(undecorated(line)) ?? []);
  return said.every(({ kind }) => kind === said[0]?.kind) ? said.slice(-1) : [];
}

function asRsvp(text: string): Wish | undefined {
  if (isQuestion(text)) return undefined;
  const words = wordsOf(text).join(" ");
  const name = ACCEPTS_AS.exec(text)?.[1];
  if (name || ACCEPTS.test(words)) return { kind: "ACCEPT", text, name };
  return DECLINES.test(words) ? { kind: "DECLINE", text } : undefined;
}
