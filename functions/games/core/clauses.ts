// Cuts prose into the clauses that say what its writer wants now, in plain words and numerals.

import { CARDINALS } from "../../lib/words.ts";

export interface Clause {
  sentence: number;
  affirmed: string;
  /** From a "not" or the like to the clause's end. */
  denied: string;
}

const SENTENCE_END = /(?<!\b(?:Mrs?|Ms|Dr|[Nn]o|\p{Lu}))[.!?]+(?= )|(?<!:)\n(?!\d+\s*(?:\n|$))/u;
const LIST_MARK = /^ ?(?:\d{1,2}[.)]|[a-e]\)) /gm;
const CLAUSE_END =
  /[,;:()[\]—–\n]| and (?=skip)|(?<![Nn]o|Mrs?|Ms|Dr)\. | - |\b(?:but|so|just|then|and (?=i\b|let\b|please\b))/i;
const DENIAL =
  /\b(?:(?<!why |who |who did )not|no(?!\.? ?\d)|(?<!who )never|nor|nothing(?= from)|hardly|without|rather than|instead of|skip\w*|forgo|pass on|(?<=anyone |anything )except)\b/i;

/** What was thought of and given up. */
const ABANDONED =
  /\b(?:was (?:going|about|all set) to|did (?:think|wonder|toy|suspect|consider)|toyed|at first|said to myself|thought (?:about|of)|itching|tempted|i considered|nearly (?!sure|certain)|almost (?!sure|certain)|back and forth|says i should|would be nice)\b.*?(?:\bbut\b|:|$)/gi;
const TAKEN_BACK =
  /[^.!?\n]*[.!?,]+ (?:(?:sorry|hmm+|oh|no|wait),? )*(?:scra(?:p|tch) (?:that|the \w+)|actually,? no|on second thoughts?)\b/gi;
/** What is wondered about, and not asked for. */
const ASIDE =
  /\b(?:(?<!see |check |know )if(?! you| possible| i may| i can)|unless|since|hoping|before i|already)\b.*/i;
const ANOTHER_TIME =
  /\b(?:(?<!(?:for|to) (?:the )?|^ ?)next|(?<!as )last|previous) (?:round|turn|time)\b|^ ?next (?:round|turn|time) i|\b(?:earlier|can wait)\b|\bi (?:\w+ ){1,6}later\b/i;
/** A number that counts things, and names none. */
const QUANTITY =
  /\b(?:worth|valued?|total\w*|round|costs?|other|all|any|first|those|these|his|her|its|the)(?: of| is| at)? \d+\b(?! and \d)|\b\d+[ -](?:(?!and )\w+ ){0,2}?(?:cards|point\w*|pts?|dice|attempts?|tries|guesses|days?|weeks?|offers|helps)\b|\b1 (?:card|more)\b/gi;

/** "One" is a number only after a label, or in a list of them. */
const SPELT_NUMBER = new RegExp(
  `\\b(?:${CARDINALS.slice(1).join("|")}|(?<=(?:die|dice|cards?|motive|weapon|lead|number|(?:${CARDINALS.join("|")}|\\d)(?:,| and)) )one|one(?=(?:,| and) (?:${CARDINALS.join("|")})))\\b`,
  "gi",
);

/** "Bob's four" are four of his cards. */
const POSSESSED_COUNT = new RegExp(`(?<=['’]s) (?:${CARDINALS.join("|")})\\b`, "g");

export function clausesIn(text: string): Clause[] {
  const sentences = inPlainWords(text).replace(LIST_MARK, "").replace(TAKEN_BACK, "").split(SENTENCE_END);
  return sentences.flatMap((written, sentence) =>
    written
      .replace(ABANDONED, ",")
      .split(CLAUSE_END)
      .filter((clause) => !ANOTHER_TIME.test(clause))
      .map((clause) => {
        const meant = clause.replace(ASIDE, "").replace(QUANTITY, (counted) => counted.replace(/\d+/, ""));
        const denial = DENIAL.exec(meant)?.index ?? meant.length;
        return { sentence, affirmed: meant.slice(0, denial), denied: meant.slice(denial) };
      }),
  );
}

/** Otherwise "I'd" would mention a suspect D, and "u r" a suspect R. */
function inPlainWords(text: string): string {
  return (
    text
      .replace(/(?<!\S)\S*(?:@|:\/\/)\S*|\bas well\b/g, "")
      .replace(/n['’]t\b|(?<=\b(?:ca|wo|do|does|did|is|have|would))nt\b|(?<=\bcan)not\b/gi, " not")
      .replace(POSSESSED_COUNT, "")
      .replace(/['’](?:s|d|ll|m|re|ve)\b|\bu r\b|\br u\b/gi, "")
      .replace(/\b(anyone|anything|all|everything) but\b/gi, "$1 except")
      // Inside a sentence, one with a capital is part of a name.
      .replace(SPELT_NUMBER, (word, at: number, whole: string) =>
        /\p{Lu}/u.test(word) && /\p{L} $/u.test(whole.slice(0, at).slice(-2))
          ? word
          : `${CARDINALS.indexOf(word.toLowerCase()) + 1}`,
      )
  );
}
