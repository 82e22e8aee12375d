import type { GameEnv, GameTypes, Step } from "./game.ts";

/** A doubtful answer scores nothing until a person settles it. */
export type Verdict = "RIGHT" | "WRONG" | "DOUBTFUL";

/** A filed answer, with all that is needed to judge it. */
export interface MarkedAnswer {
  number: number;
  question: string;
  modelAnswer: string;
  answer: string;
  verdict: Verdict;
  overruled: boolean;
}

export interface MarkChange {
  mark: number;
  right: boolean;
}

/** How a tournament's organiser judges a table's written answers, once its shared case has been revealed. */
export interface Marking<P extends GameTypes> {
  /** Undefined where there is nothing that an organiser may see or change. */
  marks(state: P["state"], box: P["box"]): MarkedAnswer[] | undefined;
  /** Sets these marks and scores the match again. A mark that says so already is left alone. */
  change(state: P["state"], changes: readonly MarkChange[], env: GameEnv<P["box"]>): Step<P>;
}
