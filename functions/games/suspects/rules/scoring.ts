import { assertDefined, range, sum } from "../../../lib/lists.ts";
import { memoise } from "../../../lib/memoise.ts";
import type { Outcome, Seat } from "../../core/game.ts";
import { isRight, tokensOf } from "../packs/keywords.ts";
import type { Pack } from "../packs/pack.ts";
import type { State } from "./state.ts";

/** For an answer that has been right since the first, the second or only the last discussion. */
export const POINTS = [5, 4, 3] as const;

/** The verdict on one wording of an answer, whoever filed it and whenever. */
export interface Mark {
  /** From 1, as is `question`. */
  number: number;
  question: number;
  answer: string;
  right: boolean;
  overruled: boolean;
}

export interface Result {
  seats: Seat[];
  /** For each question, the mark at each discussion, or `null` for a blank. */
  questions: { marks: (number | null)[]; points: number }[];
  score: number;
}

export function markSheets(pack: Pack, { sheets, review }: State): { marks: Mark[]; results: Result[] } {
  const wording = memoise((answer: string) => tokensOf(answer).join(" "));
  const sameWords = (one: string, other: string): boolean =>
    (one === "") === (other === "") && wording(one) === wording(other);

  const marks = pack.questions
    .flatMap((question, index) => {
      const filed = sheets.flatMap((sheet) => sheet.filed.map((answers) => assertDefined(answers[index])));
      return filed
        .filter((answer, at) => answer !== "" && filed.findIndex((each) => sameWords(each, answer)) === at)
        .map((answer) => ({ question: index + 1, answer, right: isRight(question, answer) }));
    })
    .map(({ question, answer, right }, index): Mark => {
      const overruled = review.overruled.includes(index + 1);
      return { number: index + 1, question, answer, right: right !== overruled, overruled };
    });

  const markOf = (question: number, answer: string): Mark | undefined =>
    answer === "" ? undefined : marks.find((mark) => mark.question === question && sameWords(mark.answer, answer));

  const results = sheets.map(({ seats, filed }): Result => {
    const questions = range(pack.questions.length).map((index) => {
      const given = filed.map((answers) => markOf(index + 1, assertDefined(answers[index])));
      return { marks: given.map((mark) => mark?.number ?? null), points: pointsFor(given) };
    });
    return { seats, questions, score: sum(questions.map(({ points }) => points)) };
  });
  return { marks, results };
}

/** Two right answers are the same answer, however worded, so the last change is the one after the last miss. */
function pointsFor(given: readonly (Mark | undefined)[]): number {
  return POINTS[given.findLastIndex((mark) => !mark?.right) + 1] ?? 0;
}

export function outcomeOf(results: readonly Result[], seats: number): Outcome {
  const scores = range(seats).map((seat) => results.find((result) => result.seats.includes(seat))?.score ?? 0);
  const best = Math.max(...scores);
  if (best === 0) return { winners: [], reason: "UNSOLVED", scores };
  const solved = results.some(({ questions }) => questions.every(({ points }) => points > 0));
  const winners = range(seats).filter((seat) => scores[seat] === best);
  return { winners, reason: solved ? "SOLVED" : "PARTLY_SOLVED", scores };
}
