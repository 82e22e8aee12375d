import { assertDefined } from "../../../lib/lists.ts";
import type { Initial } from "../board/board.ts";
import type { Testimony } from "./murder.ts";
import type { Case, DiaryEntry } from "./state.ts";

/** The diary's stored key for each clue. Uses of the help and failures are keyed by their index. */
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

/** Records new clues under this round. Each clue is recorded once, so the diary's size is bounded. */
export function withCluesDated(current: Case, round: number): Case {
  const { findings, diary } = current;
  const held = [
    ...findings.testimonies.map(CLUE_KEY.testimony),
    ...findings.evidence.map(({ motive }) => CLUE_KEY.evidence(motive)),
    ...findings.favourites.map(({ suspect }) => CLUE_KEY.favourite(suspect)),
    ...findings.alibis.map(({ suspect }) => CLUE_KEY.alibi(suspect)),
    ...findings.help.map((_, index) => CLUE_KEY.help(index)),
    ...current.unusedConnections.map(CLUE_KEY.connection),
    ...current.absentSigns.map(CLUE_KEY.sign),
    ...current.failures.map((_, index) => CLUE_KEY.failure(index)),
  ];
  const earlier = diary.filter((entry) => entry.round < round);
  const old = new Set(earlier.flatMap(({ clues }) => clues));
  const clues = held.filter((clue) => !old.has(clue));
  return clues.length > 0 ? { ...current, diary: [...earlier, { round, clues }] } : current;
}

export function roundOf(diary: DiaryEntry[], clue: string): number {
  return assertDefined(diary.find(({ clues }) => clues.includes(clue))).round;
}
