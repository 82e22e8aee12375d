// Lengths of time, dates and names, as people write them.

import { DateTime } from "luxon";
import { DAY } from "../../../lib/time.ts";
import { CARDINALS } from "../../../lib/words.ts";

const COUNTS = CARDINALS.slice(0, 14);
const LENGTH = new RegExp(
  `\\b(\\d{1,4}|a|the|next|couple of|${COUNTS.join("|")}) (?:more |whole |full )?(day|week|fortnight)s?\\b`,
  "g",
);
const UNITS: Record<string, number> = { day: 1, week: 7, fortnight: 14 };
const UNTIL =
  /\b(?:until|till|til|back on|back) (?:next |the )?((?:\p{L}+day )?(?:the )?)(\d{4} \d\d \d\d|\w+ (?:of )?\w+)?/u;
const DATE_FORMATS = ["d LLLL", "LLLL d", "d LLL", "LLL d", "yyyy LL dd"];

const CALLED =
  /\b(?:call(?:ed)? me|name is(?! (?:written|spel|wrong))|name(?: [^.!?]{0,30}?)? (?:to|as|should be|should read)|rename me(?: to| as)?|(?:known|listed|shown?|list me|show me|address me) as|put me down as(?! (?:away|on|absent|being|unavailable)\b)|go by|be called)[:,]? ([^.!?,;\n]+(?:(?<=\b(?:Mrs?|Ms|Dr|\p{Lu}))\. [^.!?,;\n]+){0,3})/iu;
const AFTER_NAME = / (?:from|in|for|on|at|please|pls|now|instead|if|as|and|so|thanks?|thx)\b.*/i;

/** The first length of time in these words, which are as `wordsOf` gives them. */
export function daysIn(words: string): number | undefined {
  const lengths = [...words.matchAll(LENGTH)].map(([, count = "", unit = ""]) => {
    const amount = count === "couple of" ? 2 : /^\d/.test(count) ? Number(count) : COUNTS.indexOf(count) + 1 || 1;
    return amount * (UNITS[unit] ?? 0);
  });
  return lengths.find((days) => days > 0);
}

/** To the end of the next day with that date or name, in UTC. */
export function daysUntil(words: string, now: number): number | undefined {
  const [, weekday = "", date = ""] = UNTIL.exec(`${words} `) ?? [];
  const today = DateTime.fromMillis(now, { zone: "UTC", locale: "en" }).endOf("day");
  const plain = date.replace(/(?<=\d)(st|nd|rd|th)\b| of\b/g, "");
  const dated = DATE_FORMATS.map((format) => DateTime.fromFormat(plain, format, { locale: "en" })).find(
    ({ isValid }) => isValid,
  );
  const isTheDay = (day: DateTime): boolean =>
    dated ? day.month === dated.month && day.day === dated.day : weekday.startsWith(day.toFormat("cccc").toLowerCase());
  const end = Array.from({ length: dated ? 366 : 7 }, (_, ahead) => today.plus({ days: ahead + 1 })).find(isTheDay);
  return end && Math.ceil((end.toMillis() - now) / DAY);
}

/** "Call me Zoe Quinn from now on". */
export function nameIn(text: string): string | undefined {
  const written = CALLED.exec(text)?.[1] ?? "";
  const name = (/^["'](.+?)["']/.exec(written)?.[1] ?? written.replace(AFTER_NAME, "")).replace(/^"/, "").trim();
  return name && name.split(" ").length <= 5 ? name : undefined;
}
