import { wordsOf } from "../../games/words.ts";
import type { Sitting } from "../../matches/match.ts";
import { doubtAbout, isDeliberate, isFooter } from "./doubts.ts";
import { grammarOf } from "./grammar.ts";
import { movesIn } from "./moves-in.ts";
import { isQuestion, undecorated } from "./prose.ts";
import type { Reply } from "./read-reply.ts";
import type { Slip } from "./reply-address.ts";

/** One thing that a reply asks for, in the words that it used. */
export type Wish = { text: string } & (
  | { kind: "ACCEPT"; name: string | undefined }
  | { kind: "DECLINE" }
  | { kind: "MOVE"; isDeliberate: boolean; doubt: string | undefined }
);

// Whole lines only: "No problem, I'll play" must not call a match off.
const ACCEPTS = /^(yes )?(yes|(i )?accept(ed)?|join|i m in|count me in)( please| thanks| thank you)?$/;
const DECLINES = /^(no )?(no|(i )?declined?)( thanks| thank you| sorry)?$/;
const ACCEPTS_AS =
  /^(?:i )?(?:accept|join),? as:? (?!(?:soon|long|always|usual|well|ever|if|it|you|we|i)\b)(\S+(?: \S+){0,4})$/i;

export function wishesIn({ typed, isAutomatic, senderName }: Reply, sitting: Sitting, { seat, prompt }: Slip): Wish[] {
  const rsvp = prompt === 0 ? rsvpIn(typed) : [];
  const grammar = grammarOf(sitting, seat);
  const moves = movesIn(typed, grammar.reads, grammar.opens, senderName)
    .filter((found) => !isFooter(found, grammar) && (rsvp.length === 0 || !asRsvp(found.text)))
    .map(
      (found): Wish => ({
        kind: "MOVE",
        text: found.text,
        isDeliberate: isDeliberate(found, grammar),
        doubt: doubtAbout(found, grammar, isAutomatic),
      }),
    );
  return [...rsvp, ...moves];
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
