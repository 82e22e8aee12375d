import { wordsOf } from "../../../lib/words.ts";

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

const GREETINGS =
  "hello|hi|hey|(good)?bye|good \\p{L}+|thanks|thank you|sorry|congrat\\p{L}+|(happy|merry)( \\p{L}+){1,2}";
const PLEASANTRY = new RegExp(
  `^(say,|say ["']?(${GREETINGS})["']? (to|from|for)\\b|say (no more|when|what you (like|will))\\b|pass (on|along) (my|our)\\b)`,
  "iu",
);

const SLOGAN = /^say no to (paper|print|plastic)/i;
const ADVERTISEMENT = /^(visit|go to):? ((us|our|https?)\b|[\w-]+\.\p{L}{2})/iu;

const FULL_NAME = /^[-–—~]? ?\p{Lu}[\p{L}'.-]*( ((of|van|von|der?|&) )*\p{Lu}[\p{L}'.-]*){1,4}($|,| [|(·•–—+0-])/u;
const TELEPHONE = /^(?=.*\d{4})[+0][\d ()-]{8,}$/;
const LEAD_IN = new RegExp(`^(${GREETINGS}|dear|my|our|the|then|next|also|and|now)\\b|\\b(move|answer|order)s?$`, "iu");

/** "Thanks!", or "Best wishes, Ann". */
export function isSignOff(line: string): boolean {
  return SIGN_OFF.test(line);
}

/**
 * "Say hello to Ann" and "Visit our website" are meant for whoever reads the mail, and not for the table. With a small
 * letter, a pleasantry is written as our letters write a move.
 */
export function isPleasantry(line: string): boolean {
  return ADVERTISEMENT.test(line) || (!goesOn(line) && (PLEASANTRY.test(line) || SLOGAN.test(line)));
}

/** Nothing but the sender's name, as "Ann." and "ann x" are, or a telephone number. */
export function isSignature(line: string, senderName: string): boolean {
  const name = wordsOf(senderName);
  const [first, ...rest] = wordsOf(line);
  const isOwnName = name.length > 0 && first === name[0] && rest.every((word) => [...name, "x", "xx"].includes(word));
  return isOwnName || TELEPHONE.test(line);
}

/** As "Ann Smith, Head of Sales" may be, or "ann at work" from an Ann. "My Answers" is not. */
export function mayBeSignature(line: string, before: string, senderName: string): boolean {
  if (LEAD_IN.test(line)) return false;
  // On the first line, two capitals are more likely a greeting, in whatever language.
  if ((before !== "" && FULL_NAME.test(line)) || (isSignOff(before) && isName(line))) return true;
  const [first = ""] = wordsOf(line);
  return wordsOf(senderName).includes(first) && !endsSentence(line);
}

/** One or two capitalised words, with nothing to end a sentence. */
export function isName(line: string): boolean {
  return /^[-–—~]? ?\p{Lu}[\p{L}'-]*( \p{Lu}[\p{L}'-]*)?$/u.test(line);
}

/** As "answer 2" is, before its answer. */
export function isHeading(line: string): boolean {
  return /^\p{L}+ \d+[.)]?$|^\p{Ll}+$/u.test(line);
}

export function endsSentence(line: string): boolean {
  return /[.!?:…。！？]["')]?$/.test(line);
}

/** A question mark on its own is not one: Berwick reads it as "any". */
export function isQuestion(line: string): boolean {
  return /[\p{L}\p{N}][?？][?!]{0,5}$/u.test(line);
}

/** Ends as no list or move does. */
export function dangles(line: string): boolean {
  return /([;,:&>→]| and| then| with)$/i.test(line);
}

/** Ends on a word that a verb may follow, as "I won't" does. */
export function awaitsVerb(line: string): boolean {
  return /(n't|'ll|'d|\b(not|cannot|never|to|or|i|we|you|will|would|should|shall|could|might|must|rather))$/i.test(
    line,
  );
}

/** Begins as no sentence does. */
export function goesOn(line: string): boolean {
  return /^[\p{Ll}\p{N}]/u.test(line);
}

/** Makes sense only after what came before, as "to enjoy your holiday" does. */
export function leansBack(line: string): boolean {
  return /^([;,]|(to|if|unless|only|with|or|me|my|your|the) )/.test(line);
}

/** Whether a mail client may have made this break, for want of room for the next word. */
export function mayBeWrapped(line: string, next: string): boolean {
  const [word = ""] = next.split(" ", 1);
  return line.length <= WIDEST_WRAP && line.length + 1 + word.length > NARROWEST_WRAP;
}

/** Without a bullet or number in front, or quotation marks around. */
export function undecorated(line: string): string {
  return line.replace(/^([-*•]|\d{1,2}[.)]) /, "").replace(/^(["'`*_])(.+)\1\.?$/, "$2");
}
