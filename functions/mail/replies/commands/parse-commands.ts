import { wordsOf } from "../../../lib/words.ts";
import type { LoadedMatch } from "../../../matches/model/match.ts";
import type { SeatReplyToken } from "../../reply-address.ts";
import type { Reply } from "../mime/read-reply.ts";
import { doubtAbout, isDeliberate, isFooter } from "./doubts.ts";
import { movesIn } from "./find-moves.ts";
import { grammarOf } from "./grammar.ts";
import { isQuestion, undecorated } from "./prose.ts";

/** One thing that a reply asks for, in the words that it used. */
export type ReplyCommand = { text: string } & (
  | { kind: "ACCEPT"; name: string | undefined }
  | { kind: "DECLINE" }
  | { kind: "MOVE"; isDeliberate: boolean; doubt: string | undefined }
);

// Whole lines only: "No problem, I'll play" must not call a match off.
const ACCEPTS = /^(yes )?(yes|(i )?accept(ed)?|join|i m in|count me in)( please| thanks| thank you)?$/;
const DECLINES = /^(no )?(no|(i )?declined?)( thanks| thank you| sorry)?$/;
const ACCEPTS_AS =
  /^(?:i )?(?:accept|join),? as:? (?!(?:soon|long|always|usual|well|ever|if|it|you|we|i)\b)(\S+(?: \S+){0,4})$/i;

export function commandsIn(
  { typed, isAutomatic, senderName }: Reply,
  loaded: LoadedMatch,
  { seat, prompt }: SeatReplyToken,
): ReplyCommand[] {
  const rsvp = prompt === 0 ? rsvpIn(typed) : [];
  const grammar = grammarOf(loaded, seat);
  const moves = movesIn(typed, grammar.reads, grammar.opens, senderName)
    .filter((found) => !isFooter(found, grammar) && (rsvp.length === 0 || !asRsvp(found.text)))
    .map(
      (found): ReplyCommand => ({
        kind: "MOVE",
        text: found.text,
        isDeliberate: isDeliberate(found, grammar),
        doubt: doubtAbout(found, grammar, isAutomatic),
      }),
    );
  return [...rsvp, ...moves];
}

/** None, from a reply that says both. */
export function rsvpIn(typed: string): ReplyCommand[] {
  const said = typed.split("\n").flatMap((line) => asRsvp(undecorated(line)) ?? []);
  return said.every(({ kind }) => kind === said[0]?.kind) ? said.slice(-1) : [];
}

function asRsvp(text: string): ReplyCommand | undefined {
  if (isQuestion(text)) return undefined;
  const words = wordsOf(text).join(" ");
  const name = ACCEPTS_AS.exec(text)?.[1];
  if (name || ACCEPTS.test(words)) return { kind: "ACCEPT", text, name };
  return DECLINES.test(words) ? { kind: "DECLINE", text } : undefined;
}
