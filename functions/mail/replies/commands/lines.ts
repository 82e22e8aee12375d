// What the layout and punctuation of a mail say of its lines.

import { wordsOf } from "../../../lib/words.ts";

export interface Line {
  text: string;
  afterBlank: boolean;
  /** It is the sign-off or the sender's name, or stands below one. */
  isFooter: boolean;
}

// Clients wrap at 65 to 78 columns.
const NARROWEST_WRAP = 65;
const WIDEST_WRAP = 80;

const FAREWELLS = [
  "(many )?thanks( again| a lot)?|thank you|thx|ta|cheers|best( wishes)?|all the best|((best|kind|warm) )?regards",
  "yours( \\p{L}+)?|sincerely|love|bye|see you( \\p{L}+)?|good luck|have fun|gl|hf|gg|xx?",
  "danke|gruß|((viele|liebe|beste) )?grüße|mit freundlichen grüßen|lg|vg|merci|(bien )?cordialement|amicalement",
  "gracias|saludos|un saludo|grazie|saluti|ciao|obrigad[oa]|abraços?|groet(en|jes)|mvh",
];
const SIGN_OFF = new RegExp(`^(${FAREWELLS.join("|")})(, ?[\\p{L}.'-]+( [\\p{L}.'-]+)?)?[ ,.!:;)]*$`, "iu");
/** "Hi Bob!", or a few words and a comma in any language. */
const GREETING =
  /^(hi|hello|hey|hiya|dear|greetings|(good )?(morning|afternoon|evening))\b,?( [\p{L}.'-]+){0,2}[,.!:]*$/iu;
const SALUTATION = /^\p{Lu}[\p{L}.'-]*,?( [\p{L}.'-]+){0,3},$/u;
const FULL_NAME = /^[-–—~]? ?\p{Lu}[\p{L}'.-]*( ((of|van|von|der?|&) )*\p{Lu}[\p{L}'.-]*){1,3}($|,| [|(·•–—+0-])/u;

/** The lines below any greeting. A line that `isMeant` for a command is never taken for a greeting or a name. */
export function linesIn(typed: string, senderName: string, isMeant: (text: string) => boolean): Line[] {
  const lines: Line[] = [];
  let afterBlank = true;
  for (const written of typed.split("\n").map((line) => line.trim())) {
    const text = written && isMeant(undecorated(written)) ? undecorated(written) : written;
    const last = lines.at(-1);
    const greets = !last && [GREETING, SALUTATION, SIGN_OFF].some((form) => form.test(text)) && !isMeant(text);
    if (text && !greets) {
      const isName = isOwnName(text, senderName) || (afterBlank && FULL_NAME.test(text) && !endsSentence(text));
      const signs =
        (isName && !dangles(last?.text ?? "") && !isMeant(text)) || (SIGN_OFF.test(text) && !wraps(last, text));
      lines.push({ text, afterBlank, isFooter: last !== undefined && (last.isFooter || signs) });
    }
    afterBlank = text === "";
  }
  return lines;
}

/** Whether a line looks like the rest of the one above it, which a mail client may have broken. */
export function carriesOn(above: Line, { text, afterBlank }: Line): boolean {
  if (dangles(above.text)) return true;
  if (afterBlank || endsSentence(above.text)) return false;
  return awaitsVerb(above.text) || mayBeWrapped(above.text, text) || /^([;,]|(to|if|unless|only|or) )/.test(text);
}

/** One or two capitalised words or a telephone number, as a signature that we do not know may be. */
export function mayBeSignature(line: string): boolean {
  return /^[-–—~]? ?\p{Lu}[\p{L}'.-]*( \p{Lu}[\p{L}'-]*)?$|^[+0][\d ()-]{8,}$/u.test(line);
}

export function isSentence(line: string): boolean {
  return endsSentence(line) && !startsSmall(line) && line.split(" ").length > 3;
}

export function endsSentence(line: string): boolean {
  return /[.!?:…。！？]["')]?$/.test(line);
}

export function startsSmall(line: string): boolean {
  return /^\p{Ll}/u.test(line);
}

/** A question mark on its own is not one: Berwick reads it as "any". */
export function isQuestion(line: string): boolean {
  return /[\p{L}\p{N}][?？][?!]{0,5}$/u.test(line);
}

/** Ends on a word that a verb may follow, as "I won't" does. */
export function awaitsVerb(line: string): boolean {
  return /(n't|'ll|'d|\b(not|cannot|never|to|or|I|we|will|would|should|shall|could|might|must|rather))$/.test(line);
}

/** Whether a mail client may have made this break, for want of room for the next word. */
export function mayBeWrapped(line: string, next: string): boolean {
  const [word = ""] = next.split(" ", 1);
  return line.length <= WIDEST_WRAP && line.length + 1 + word.length > NARROWEST_WRAP;
}

/** Ends as no list or move does. */
function dangles(line: string): boolean {
  return /([;,&>→]| and| then| with)$/i.test(line);
}

function wraps(above: Line | undefined, text: string): boolean {
  return above !== undefined && startsSmall(text) && !endsSentence(above.text) && mayBeWrapped(above.text, text);
}

/** Nothing but the sender's name, as "Ann." and "ann x" are. */
function isOwnName(line: string, senderName: string): boolean {
  const name = wordsOf(senderName);
  const [first, ...rest] = wordsOf(line);
  return name.length > 0 && first === name[0] && rest.every((word) => [...name, "x", "xx"].includes(word));
}

/** Without a bullet, a number or "PS" in front, or quotation marks around. */
function undecorated(line: string): string {
  return line.replace(/^([-*•]|\d{1,2}[.)]|p\.?s[.:]*) /i, "").replace(/^(["'`*_])(.+)\1\.?$/, "$2");
}
