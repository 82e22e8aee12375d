// The commands that belong to no game.

import { DateTime } from "luxon";
import { affirmed, cues, findMentions, hasCue, lexicon } from "../../../games/core/mentions.ts";
import { correctSlips } from "../../../games/core/slips.ts";
import { DAY } from "../../../lib/time.ts";
import { pluralise, wordsOf } from "../../../lib/words.ts";
import { type Command, commandOf, type Fault, isCommand, NO_COMMAND, type Request } from "./command.ts";
import { firstSentence, hasReservation, plainYesOrNo } from "./yes-or-no.ts";

/** What the letter that is being answered lets a reply do. */
export interface Scope {
  isAtTable: boolean;
  isInvited: boolean;
  isInTournament: boolean;
  isOver: boolean;
  now: number;
}

const BARE: [RegExp, Request, (scope: Scope) => boolean][] = [
  [/^(status|help)$/, { kind: "SHOW", what: "STATUS" }, () => true],
  [/^(my )?(sheet|notebook)$/, { kind: "SHOW", what: "SHEET" }, ({ isAtTable }) => isAtTable],
  [/^(the )?rules$/, { kind: "SHOW", what: "RULES" }, ({ isAtTable }) => isAtTable],
  [/^rematch$/, { kind: "REMATCH" }, ({ isAtTable }) => isAtTable],
  [/^check ?in$/, { kind: "CHECK_IN" }, ({ isInTournament }) => isInTournament],
  [/^withdraw$/, { kind: "WITHDRAW" }, ({ isInTournament }) => isInTournament],
];

const VERBS = new Set(["status", "sheet", "rules", "rematch", "withdraw", "vacation", "accept", "decline", "days"]);

const CUES = lexicon(
  cues({
    SHEET: "my sheet, the sheet, my notebook, full sheet, whole sheet",
    RULES: "the rules, how to play, how do i play",
    STATUS: "where are we, whose turn, whose move, where things stand, the status",
    send: "send, show, see, remind, explain, what, how, where, whose, resend",
    rematch: "rematch, play again, another game, another match, go again",
    checkIn: "check in, checking in, check me in, i am here, i will be there",
    withdraw: "withdraw, withdrawing, drop out, pull out, take me off",
    accept:
      "accept, join, love to, like to play, happy to, glad to, count me in, sign me up, deal me in, i play, yes, sure",
    decline: "decline, count me out, sit this one out",
    can: "make it, play",
    away: "vacation, holiday, away, pause, travelling, traveling",
  }),
);

const NAME = "(\\p{L}[\\p{L}\\p{M}\\p{N}'-]*(?: [\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}'-]*){0,4}?)";
const ACCEPTS_AS =
  /^(?:i )?(?:accept|join),? as:? (?!(?:soon|long|always|usual|well|ever|if|it|you|we|i)\b)(\S+(?: \S+){0,4})$/iu;
const CALLED = new RegExp(
  `\\b(?:call me|my name is|my name to|name me|rename me(?: to)?) "?${NAME}(?:"|[.!,]? please|[.!,](?: |$)|$)`,
  "imu",
);
const COUNTS = ["a", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const LENGTH = new RegExp(`\\b(\\d{1,4}|${COUNTS.join("|")}) (day|week|fortnight)s?\\b`);
const DATE_FORMATS = ["d LLLL", "LLLL d", "d LLL", "LLL d", "yyyy LL dd"];

export function readGeneralCommand(text: string, scope: Scope): Command | Fault {
  const words = wordsOf(text).join(" ");
  const [, bare] = BARE.find(([form, , applies]) => form.test(words.replace(/ please$/, "")) && applies(scope)) ?? [];
  if (bare) return commandOf(text, "BARE", bare);

  const [, verb = "", rest = ""] = /^(\p{L}+)(?::? |:|$)(.*)$/u.exec(text) ?? [];
  switch (verb.toLowerCase()) {
    case "say":
      return scope.isAtTable ? commandOf(text, "FREE", { kind: "SAY", words: rest }) : NO_COMMAND;
    case "name":
      // "Name the killer" is a sentence, and "Name Zoe Quinn" is not.
      if (/^\S+( \S+){0,4}$/.test(rest) && !(text.startsWith("Name ") && /^\p{Ll}/u.test(rest)))
        return commandOf(text, "FREE", { kind: "NAME", name: rest.replace(/(?<=\p{L}{3})[.!]$/u, "") });
      return NO_COMMAND;
    case "vacation":
      return readVacation(text, wordsOf(rest).join(" "));
    default:
      return scope.isInvited ? readRsvp(text) : NO_COMMAND;
  }
}

function readVacation(text: string, words: string): Command | Fault {
  const length = words.replace(/^for /, "").replace(/^(\d+) ?d?$/, "$1 days");
  const days = /^(end|off|over|stop)$/.test(words)
    ? 0
    : LENGTH.exec(length)?.[0] === length
      ? daysIn(length)
      : undefined;
  if (days !== undefined) return commandOf(text, "PARTICULAR", { kind: "VACATION", days });
  return { why: 'Write it as "vacation 10 days", or "vacation end".', namesRead: 1 };
}

function readRsvp(text: string): Command | Fault {
  const given = ACCEPTS_AS.exec(text)?.[1];
  if (given) return commandOf(text, "BARE", { kind: "ACCEPT", name: given.replace(/(?<=\p{L}{3})[.!]$/u, "") });
  if (plainYesOrNo(text) === "NO") return commandOf(text, "BARE", { kind: "DECLINE" });
  const [sentence, rest] = firstSentence(text);
  if (plainYesOrNo(sentence) !== "YES" || /\b(but|if|unless)\b/i.test(rest)) return NO_COMMAND;
  return commandOf(text, "BARE", { kind: "ACCEPT", name: CALLED.exec(rest)?.[1] });
}

export function guessGeneralCommands(text: string, scope: Scope): Command[] {
  const corrected = text.includes("\n") ? NO_COMMAND : readGeneralCommand(correctSlips(text, VERBS, 4), scope);
  if (isCommand(corrected) && corrected.shape !== "FREE") return [corrected];

  const mentions = findMentions(text, CUES);
  const [said, denied] = [affirmed(mentions), mentions.filter(({ isDenied }) => isDenied)];
  const words = wordsOf(text).join(" ");
  const name = CALLED.exec(text)?.[1];
  const days = hasCue(said, "away") ? (daysIn(words) ?? daysUntil(words, scope.now)) : undefined;
  const declines =
    hasCue(said, "decline") || hasCue(denied, "accept", "can") || plainYesOrNo(firstSentence(text)[0]) === "NO";
  const accepts = scope.isInvited && !declines && hasCue(said, "accept");
  const isAskedFor = (what: "SHEET" | "RULES" | "STATUS"): boolean =>
    said.some(
      ({ cue, sentence }) =>
        cue === what &&
        (what === "STATUS" || said.some((other) => other.cue === "send" && other.sentence === sentence)),
    );

  const lines = [
    accepts && (name ? `accept as ${name}` : "accept"),
    scope.isInvited && declines && !hasCue(said, "withdraw") && "decline",
    name && !accepts && `name ${name}`,
    days && `vacation ${pluralise(days, "day")}`,
    /\b(end|cancel|back from) (my )?(vacation|holiday)\b/.test(words) && "vacation end",
    scope.isOver && hasCue(said, "rematch") && "rematch",
    hasCue(said, "checkIn") && !hasReservation(text) && "check in",
    hasCue(said, "withdraw") && "withdraw",
    ...(["SHEET", "RULES", "STATUS"] as const).filter(isAskedFor).map((what) => what.toLowerCase()),
  ];
  return lines.flatMap((line) => (line ? [readGeneralCommand(line, scope)] : [])).filter(isCommand);
}

/** The line that asks for the same. */
export function spellGeneralCommand(command: Command): string {
  switch (command.kind) {
    case "ACCEPT":
      return command.name ? `accept as ${command.name}` : "accept";
    case "VACATION":
      return command.days === 0 ? "vacation end" : `vacation ${pluralise(command.days, "day")}`;
    case "DECLINE":
    case "REMATCH":
    case "CHECK_IN":
    case "WITHDRAW":
      return command.kind.toLowerCase().replace("_", " ");
    default:
      return command.text;
  }
}

function daysIn(words: string): number | undefined {
  const [, count = "", unit] = LENGTH.exec(words) ?? [];
  const days = (Number(count) || Math.max(1, COUNTS.indexOf(count))) * (unit === "day" ? 1 : unit === "week" ? 7 : 14);
  return unit && count !== "0" ? days : undefined;
}

/** To the end of the next day with that date. */
function daysUntil(words: string, now: number): number | undefined {
  const date =
    /\b(?:until|till|back on) (?:\p{L}+day )?(?:the )?(\d{4} \d\d \d\d|\w+ (?:of )?\w+)/u.exec(words)?.[1] ?? "";
  const plain = date.replace(/(?<=\d)(st|nd|rd|th)\b| of\b/g, "");
  const day = DATE_FORMATS.map((format) => DateTime.fromFormat(plain, format, { zone: "UTC", locale: "en" })).find(
    ({ isValid }) => isValid,
  );
  if (!day) return undefined;
  const today = DateTime.fromMillis(now, { zone: "UTC" });
  const end = day.set({ year: today.year }).endOf("day");
  return Math.ceil(((end < today ? end.plus({ years: 1 }) : end).toMillis() - now) / DAY);
}
