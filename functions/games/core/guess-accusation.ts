// The guesses that both games of Awkward Guests share.

import { distinct } from "../../lib/lists.ts";
import { affirmed, cues, hasCue, type Mention, valuesOf } from "./mentions.ts";

export type VerdictCue = "accuse" | "continue" | "unsure" | "again" | "motive" | "weapon";

export const VERDICT_CUES = cues<VerdictCue>({
  accuse:
    "accuse, accusing, accusation, arrest, guess, guessing, did it, it was, killer, murderer, culprit, guilty, solve, " +
    "naming, name anyone, point a finger, point the finger, killed",
  continue:
    "continue, continuing, pass, carry on, go on, on we go, press on, move on, play on, plod on, keep going, keep on, " +
    "investigating, investigate more, digging, sleuthing, keep looking, keep searching, another round, more round, further round, " +
    "next round, hold off, hold fire, wait, onward, onwards, too early, too soon, more dice, more clues, roll on",
  // As in "no idea" and "not yet".
  unsure: "idea, a clue, yet, ready, enough, sure, certain, this round",
  again: "again, same",
  motive: "motive",
  weapon: "weapon",
});

export interface Crime {
  suspect?: string;
  motive?: number;
  weapon?: number;
}

/** The suspect, motive and weapon that are mentioned first and fit together. A motive implies its suspect. */
export function guessCrime(mentions: Mention[], ownerOf: (motive: number) => string | undefined): Crime {
  const labelled = mentions.map((mention, index): Mention => {
    const label = mentions[index - 1]?.cue;
    const { number, ...rest } = mention;
    return number !== undefined && (label === "motive" || label === "weapon") ? { ...rest, [label]: number } : mention;
  });
  const surestFirst = labelled.toSorted((one, other) => Number(one.isLoose ?? false) - Number(other.isLoose ?? false));
  const [suspects, motives, numbers] = [
    valuesOf(labelled, "suspect"),
    valuesOf(surestFirst, "motive"),
    valuesOf(
      labelled.filter(({ isLoose }) => !isLoose),
      "number",
    ),
  ];
  const motive =
    [...motives, ...numbers].find((each) => suspects.includes(ownerOf(each) ?? "")) ??
    valuesOf(
      surestFirst.filter(({ isLoose }) => !isLoose || suspects.length === 0),
      "motive",
    )[0];
  const owner = motive === undefined ? undefined : ownerOf(motive);
  const weapon = valuesOf(surestFirst, "weapon")[0] ?? numbers.toSpliced(numbers.indexOf(motive ?? -1) >>> 0, 1)[0];
  return { suspect: owner && suspects.includes(owner) ? owner : (suspects[0] ?? owner), motive, weapon };
}

/** An accusation or "continue", whichever is asked for last. Undefined if neither is, or the accusation lacks a part. */
export function guessVerdict(
  mentions: Mention[],
  ownerOf: (motive: number) => string | undefined,
  earlier?: Crime,
): Required<Crime> | "continue" | undefined {
  const said = affirmed(mentions);
  const accusedAt = said.findLastIndex(({ cue }) => cue === "accuse");
  const continuesAt = said.findLastIndex(({ cue }) => cue === "continue");
  if (continuesAt > accusedAt) return "continue";

  // The reasoning that leads up to an accusation mentions the innocent too, so the nearest words are tried first.
  const accusations = said.filter(({ cue }) => cue === "accuse").toReversed();
  const passages = accusations.flatMap((accusation) => [
    said.filter(({ at, sentence }) => at > accusation.at && sentence === accusation.sentence),
    said.filter(({ sentence }) => sentence === accusation.sentence),
    said.filter(({ sentence }) => sentence >= accusation.sentence),
  ]);
  const declines = mentions.some(({ cue, isDenied }) => (cue === "accuse" || cue === "unsure") && isDenied);
  const sentences = distinct(said.map(({ sentence }) => sentence)).map((one) =>
    said.filter(({ sentence }) => sentence === one),
  );
  const crimes = [...passages, ...(declines ? [] : [...sentences.toReversed(), said])].map((passage) =>
    guessCrime(passage, ownerOf),
  );
  // "The same again, but with the mallet."
  const { suspect = earlier?.suspect, motive = earlier?.motive, weapon = earlier?.weapon } = guessCrime(said, ownerOf);
  const isAmended = hasCue(said, "again") && !declines && said.some((each) => each.motive ?? each.weapon);
  const crime = [...crimes, ...(isAmended ? [{ suspect, motive, weapon }] : [])].find(isWhole);
  return crime ?? (declines || hasCue(said, "continue") ? "continue" : undefined);
}

/** An accusation at the wrong moment is still guessed, so that its writer is told when to make it. */
export function guessEarlyAccusation(
  mentions: Mention[],
  ownerOf: (motive: number) => string | undefined,
): Required<Crime> | undefined {
  const verdict = hasCue(affirmed(mentions), "accuse") ? guessVerdict(mentions, ownerOf) : undefined;
  return verdict === "continue" ? undefined : verdict;
}

function isWhole(crime: Crime): crime is Required<Crime> {
  return crime.suspect !== undefined && crime.motive !== undefined && crime.weapon !== undefined;
}
