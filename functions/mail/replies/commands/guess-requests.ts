// Guesses at the general commands in prose.

import { correctSlips } from "../../../games/core/slips.ts";
import { distinct } from "../../../lib/lists.ts";
import { pluralise, wordsOf } from "../../../lib/words.ts";
import { isCommand } from "./command.ts";
import { readGeneralCommand, type Scope } from "./general-commands.ts";
import { daysIn, daysUntil, nameIn } from "./phrases.ts";
import { plainYesOrNo } from "./yes-or-no.ts";

const VERBS = new Set(["status", "sheet", "rules", "rematch", "withdraw", "vacation", "accept", "decline", "days"]);

// These match words as `wordsOf` gives them, so "I'm" is "i m".
const NOT = /\b(not|no need|never|(do|wo|ca|does|did)n ?t|cannot)\b/;
const ASKS =
  /\b(send|resend|show|see|remind|explain|e ?mail|mail|what|whats|how|where|need|have|get|give|bring|receive|copy|lost|forgot\w*|please|pls|plz|kindly|appreciate|grateful|want)\b/;
const AWAY =
  /\b(vacation|vacay|holidays?|hols|away|pause|freeze|suspend|travel\w*|off to|i ?m off|be off|gone|trip|offline|out of town|abroad|break|leave|unavailable|clocks?|hospital|absence|absent|camping|out of (the )?office|pause me|hold the)\b/;
const BACK =
  /\b(i ?a?m (now )?(back|home)|^(back (early|now|home|from)|home again)|(end|cancel|stop|take me off) (my |the )?(vacation|holiday|break|pause|leave)|(vacations?|holidays?|trip|break) (is|are|s|was|has been) (over|finished|cancell?ed|off)|unpause|(restart|resume|start) (again )?(my|the) clock|i (have|ve) returned)\b/;
const ACCEPTS =
  /\b(accept|join|(love|like|happy|glad|keen|delighted) to|count me in|sign me up|deal me in|i ?a?m in|i ll play|let s (play|do)|yes|sure|sounds (good|fun|great))\b/;
const DECLINES =
  /\b(decline|count me out|sit (this one|it) out|(can ?t|cannot|unable to|won t be able to) (make|play|join|commit)|have to pass|too busy)\b/;

/** What a sentence asks for if it matches, unless it says "not". */
const REQUESTS: [line: string, ...RegExp[]][] = [
  [
    "sheet",
    /\b(my (?!act )(\w+ ){0,2}(notes|notebook|casebook)|(my|tracking|full|whole|case|detective|clue) sheet|^notes( please| pls)?$|all the clues|(clues|know|learnt|learned|found|found out) (so far|until now))\b/,
  ],
  ["rules", /\b(rules|rulebook|rule book|the instructions)\b/, ASKS],
  [
    "rules",
    /\b(how (to|do (i|you|u|we)) play|how (does )?(this|the|it) (game )?(\w+ )?(works?|is played)|the rulebook$)/,
  ],
  [
    "status",
    /\b(where (are we|we are|had we got|(\w+ ){1,3}stands?)|whose (turn|move|go)|who ?s turn|status|an update|(state|situation) of (play|the game)|(is it|it is) my (turn|go|move)|waiting (on|for) me|who are we waiting)\b/,
  ],
  ["check in", /\b(check(ing)? (me )?in|i (a?m|ll be|will be) (here|there))\b/],
  ["withdraw", /\b(withdraw\w*|(drop|pull)(ping|ing)? out|take me off the)\b/],
];
const AGAIN = /\b(rematch|again|another|one more|best of|revenge|new game)\b/;
const PLEASANTRY =
  /\b(good (game|luck|one)|well (played|done)|nice (one|try|move)|congrat\w+|gg|best of luck|thanks for the game)\b/;

/** The lines that ask for what the prose does, the sentences that call a player by name, and what is left to hold a move. */
export function guessRequests(text: string, scope: Scope): { lines: string[]; calls: string[]; rest: string } {
  const corrected = correctSlips(text, VERBS, 4);
  const slip = text.includes("\n") ? undefined : readGeneralCommand(corrected, scope);
  if (slip && isCommand(slip) && slip.shape !== "FREE") return { lines: [corrected], calls: [], rest: "" };

  const [remarks, calls, spoken] = withoutRemarks(text, scope);
  const sentences = spoken.split(/(?<=[.!?])(?<!\b(?:Mrs?|Ms|Dr)\.) |\n/);
  const said = sentences.map((sentence) => wordsOf(correctSlips(sentence, VERBS, 5)).join(" "));
  const words = said.join(" ");
  const isAsked = (sentence: string, ...patterns: RegExp[]): boolean =>
    patterns.every((pattern) => pattern.test(sentence)) &&
    !NOT.test(sentence.split(patterns[0] ?? "")[0]?.slice(-30) ?? "");
  const says = (...patterns: RegExp[]): boolean => said.some((sentence) => isAsked(sentence, ...patterns));

  const name = nameIn(spoken);
  const days = AWAY.test(words) ? (daysIn(words) ?? daysUntil(words, scope.now)) : undefined;
  const declines = DECLINES.test(words) || plainYesOrNo(sentences[0] ?? "") === "NO";
  const accepts = scope.isInvited && !declines && says(ACCEPTS);
  const isBack = says(BACK) && !/\b(when|once|until|till) i\b/.test(words);
  const lines = [
    accepts && (name ? `accept as ${name}` : "accept"),
    scope.isInvited && declines && "decline",
    name && !accepts && `name ${name}`,
    isBack ? "vacation end" : days && `vacation ${pluralise(days, "day")}`,
    scope.isOver && says(AGAIN) && "rematch",
    ...REQUESTS.filter(([, ...patterns]) => says(...patterns)).map(([line]) => line),
    ...remarks.map((remark) => `say ${remark}`),
  ];
  const rest = sentences.filter((sentence) => !nameIn(sentence)).join("\n");
  return {
    lines: distinct(lines.filter((line) => typeof line === "string")),
    calls,
    rest: name || spoken !== text ? rest : text,
  };
}

/** Whether words that ask for nothing are meant for the table. */
export function isSmallTalk(text: string, { others }: Scope): boolean {
  const words = wordsOf(text);
  return (
    others.length > 0 &&
    (PLEASANTRY.test(words.join(" ")) || others.some((name) => words.includes(wordsOf(name)[0] ?? "")))
  );
}

/** "Tell Bob good luck", "A message for the others: …". A remark runs to the end of its line, or of its quotation. */
function withoutRemarks(
  text: string,
  { others, isInvited }: Scope,
): [remarks: string[], calls: string[], rest: string] {
  const names = others
    .flatMap((name) => [name, name.split(" ")[0] ?? ""])
    .map((name) => name.replace(/[^\p{L}\p{N} ]/gu, "."));
  const whom = `(?:${[...names, "him|her|them|everyone|Mrs? \\p{L}+|(?:the|my) (?:team|others|table|thread|opponent|rival|partner)"].filter(Boolean).join("|")})`;
  const send =
    "(?:message|note|word|comment|pass|forward|post|put(?= (?:this )?on)|convey|say)(?: this| it| the following| on| along)*";
  const errand = `(?:tell ${whom}|let ${whom} know|${send} (?:for|to|on) ${whom}|(?=(?:wish|thank|congratulate) ${whom}|(?:say|convey|send|give) [^.!?\\d]{1,30} (?:compliments|regards|congratulations|hello|hi|luck) to ${whom}))`;
  const words = `(?:[^:"\\n]{0,40}[:?] ?(?:"([^"\\n]+)"|([^\\n]+))|(?: from me| for me)?(?: that(?! (?:was|is)\\b|'))?,? ?(?:"([^"\\n]+)"|([^\\n]*?[.!?](?= |$)|[^\\n]+)))`;
  const remark = new RegExp(`\\b${errand}\\b${words}`, "gimu");
  const errands = [...text.matchAll(remark)].map((found) => found.slice(1).join("").replace(/^say /i, ""));
  // "Bob, you are a devil." One with a number in it is more likely a trade.
  const name = `(?:${names.filter(Boolean).join("|")})`;
  const addressed = new RegExp(
    `(?<=^|[.!?] )(?:${name}(?:[,:]| -| —) |[^.!?\\n]*, ${name}(?=[,.!?]))[^.!?\\d\\n]*(?:[.!?]+|$)`,
    "gmu",
  );
  const rest = text.replace(remark, "");
  const calls = isInvited ? [] : (rest.match(addressed) ?? []);
  return others.length > 0 ? [errands, calls, calls.length > 0 ? rest.replace(addressed, "") : rest] : [[], [], text];
}
