/** From one, so a word's value is its index plus one. */
export const CARDINALS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
export const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/** "a, b and c". */
export function joinWords(items: readonly (string | number)[], last: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

/** "1 card", "2 cards". */
export function pluralise(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The words of a text, in lower case and without accents or punctuation, for comparing what people type. */
export function wordsOf(text: string): string[] {
  // Marks go first too, because normalising sorts a run of them in quadratic time.
  const plain = text.replace(/\p{M}/gu, "").normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Normalising sorts a run of accents in quadratic time, so a run longer than any script needs is split up. */
export function toNfc(text: string): string {
  if (text.length < 32) return text.normalize("NFC");
  return text
    .split(/(\p{M}{32})/u)
    .map((part) => part.normalize("NFC"))
    .join("");
}
