import { assertDefined, distinct, range, sum, without } from "../../../lib/lists.ts";
import type { Outcome, Seat } from "../../core/game.ts";
import type { Verdict } from "../../core/marking.ts";
import { wordsIn } from "../marking/lexicon.ts";
import { lastingReading, verdictOn } from "../marking/verdict.ts";
import { isRight, tokensOf } from "../packs/keywords.ts";
import type { Pack, Question } from "../packs/pack.ts";
import type { Review, State } from "./state.ts";

/** For an answer that has been right since the first, the second or only the last discussion. */
export const POINTS = [5, 4, 3] as const;

/** The verdict on one thing or one wording, whoever filed it and whenever. */
export interface Mark {
  /** From 1, as is `question`. */
  number: number;
  question: number;
  answer: string;
  reading: string | null;
  right: boolean;
  verdict: Verdict;
  overruled: boolean;
}

export interface Result {
  seats: Seat[];
  /** For each question, the mark at each discussion, or `null` for a blank. */
  questions: { marks: (number | null)[]; points: number }[];
  score: number;
}

export function markSheets(pack: Pack, state: State): { marks: Mark[]; results: Result[] } {
  const { sheets, review } = state;
  const marks: Mark[] = [];

  const marksBySheet = pack.questions.map((question, index) => {
    const known = new Map<string, Mark>();

    // Words that were read as a thing at any discussion mean that thing at all of them.
    const shown = new Map(
      sheets.flatMap(({ filed, filedReadings = [] }) =>
        filedReadings.flatMap(({ [index]: reading }, stage) => {
          const answer = assertDefined(filed[stage]?.[index]);
          const lasting = lastingReading(pack, question, answer, reading ?? null);
          return lasting ? [[wordingOf(state, answer), lasting] as const] : [];
        }),
      ),
    );

    function markOf(answer: string): Mark {
      const reading = shown.get(wordingOf(state, answer)) ?? null;
      const key = reading === null ? wordingOf(state, answer) : `=${reading}`;
      const earlier = known.get(key);
      if (earlier) return earlier;
      const number = marks.length + 1;
      const first = refereeVerdict(pack, state, question, answer, reading);
      const overruled = review.overruled.includes(number);
      const right = (first === "RIGHT") !== overruled;
      const verdict = right ? "RIGHT" : first === "DOUBTFUL" && !review.settled?.includes(number) ? first : "WRONG";
      const mark: Mark = { number, question: index + 1, answer, reading, right, verdict, overruled };
      marks.push(mark);
      known.set(key, mark);
      return mark;
    }

    return sheets.map(({ filed }) => filed.map(({ [index]: answer }) => (answer ? markOf(answer) : undefined)));
  });

  const results = sheets.map(({ seats }, sheet): Result => {
    const questions = marksBySheet.map((each) => {
      const given = assertDefined(each[sheet]);
      return { marks: given.map((mark) => mark?.number ?? null), points: pointsFor(given) };
    });
    return { seats, questions, score: sum(questions.map(({ points }) => points)) };
  });
  return { marks, results };
}

function refereeVerdict(
  pack: Pack,
  { version }: State,
  question: Question,
  answer: string,
  reading: string | null,
): Verdict {
  if (version) return verdictOn(pack, question, answer, reading);
  return isRight(question, answer) ? "RIGHT" : "WRONG";
}

/** Answers with the same wording share a mark. Punctuation can change a verdict, except under version 1. */
function wordingOf({ version }: State, answer: string): string {
  if (!version) return tokensOf(answer).join(" ");
  return wordsIn(answer)
    .map(({ text, after = "", isPossessive }) => `${after}${text}${isPossessive ? "'" : ""}`)
    .join(" ");
}

/** The review once a person has set a mark, which must not say so already. */
export function withMarkSet(review: Review, { number, right: was }: Mark, right: boolean): Review {
  const { overruled, settled = [] } = review;
  const flipped = overruled.includes(number) ? without(overruled, [number]) : [...overruled, number];
  return { ...review, overruled: was === right ? overruled : flipped, settled: distinct([...settled, number]) };
}

export function saysAlready({ verdict }: Mark, right: boolean): boolean {
  return verdict === (right ? "RIGHT" : "WRONG");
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
