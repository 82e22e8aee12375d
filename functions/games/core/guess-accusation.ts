// The guesses that both games of Awkward Guests share.

import { affirmed, cues, hasCue, type Mention, valuesOf } from "./mentions.ts";

export type VerdictCue = "accuse" | "continue" | "motive" | "weapon";

export const VERDICT_CUES = cues<VerdictCue>({
  accuse: "accuse, accusing, accusation, arrest, guess, did it, it was, killer, murderer, culprit, guilty, solve",
  continue:
    "continue, continuing, pass, carry on, go on, press on, move on, play on, keep going, keep on, investigating, digging, " +
    "keep looking, keep searching, another round, one more round, next round, hold off, hold fire, wait, onward, onwards",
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
    valuesOf(labelled, "number"),
  ];
  const motive = [...motives, ...numbers].find((each) => suspects.includes(ownerOf(each) ?? "")) ?? motives[0];
  const owner = motive === undefined ? undefined : ownerOf(motive);
  const weapon = valuesOf(surestFirst, "weapon")[0] ?? numbers.toSpliced(numbers.indexOf(motive ?? -1) >>> 0, 1)[0];
  return { suspect: owner && suspects.includes(owner) ? owner : (suspects[0] ?? owner), motive, weapon };
}

/** An accusation or "continue", whichever is asked for last. Undefined if neither is, or the accusation lacks a part. */
export function guessVerdict(
  mentions: Mention[],
  ownerOf: (motive: number) => string | undefined,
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
  const declines = mentions.some(({ cue, isDenied }) => cue === "accuse" && isDenied);
  const crime = [...passages, ...(declines ? [] : [said])].map((passage) => guessCrime(passage, ownerOf)).find(isWhole);
  return crime ?? (declines || hasCue(said, "continue") ? "continue" : undefined);
}

function isWhole(crime: Crime): crime is Required<Crime> {
  return crime.suspect !== undefined && crime.motive !== undefined && crime.weapon !== undefined;
}
