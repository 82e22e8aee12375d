import { assertDefined } from "../../../lib/lists.ts";
import type { Initial } from "../board/board.ts";
import type { Testimony } from "./murder.ts";
import type { Case, DiaryEntry } from "./state.ts";

/** What the diary calls each clue. Uses of the help and failures go by their place in their lists. */
export const CLUE_KEY = {
  testimony: ({ motive, witness }: Testimony): string => `testimony ${motive}${witness}`,
  evidence: (motive: number): string => `evidence ${motive}`,
  favourite: (suspect: Initial): string => `favourite ${suspect}`,
  alibi: (suspect: Initial): string => `alibi ${suspect}`,
  help: (index: number): string => `help ${index}`,
  connection: (id: number): string => `connection ${id}`,
  sign: (sign: string): string => `sign ${sign}`,
  failure: (index: number): string => `failure ${index}`,
};

/** Enters under this round whatever is not in the diary yet. A clue is entered once, so the diary has a bound. */
export function withCluesDated(file: Case, round: number): Case {
  const { findings, diary } = file;
  const held = [
    ...findings.testimonies.map(CLUE_KEY.testimony),
    ...findings.evidence.map(({ motive }) => CLUE_KEY.evidence(motive)),
    ...findings.favourites.map(({ suspect }) => CLUE_KEY.favourite(suspect)),
    ...findings.alibis.map(({ suspect }) => CLUE_KEY.alibi(suspect)),
    ...findings.help.map((_, index) => CLUE_KEY.help(index)),
    ...file.unusedConnections.map(CLUE_KEY.connection),
    ...file.absentSigns.map(CLUE_KEY.sign),
    ...file.failures.map((_, index) => CLUE_KEY.failure(index)),
  ];
  const earlier = diary.filter((entry) => entry.round < round);
  const old = new Set(earlier.flatMap(({ clues }) => clues));
  const clues = held.filter((clue) => !old.has(clue));
  return clues.length > 0 ? { ...file, diary: [...earlier, { round, clues }] } : file;
}

export function roundOf(diary: DiaryEntry[], clue: string): number {
  return assertDefined(diary.find(({ clues }) => clues.includes(clue))).round;
}
