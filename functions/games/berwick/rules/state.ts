import { assertDefined } from "../../../lib/lists.ts";
import type { GameEnv, Outcome, Seat, Step } from "../../core/game.ts";
import type { Board, Initial, RoomName } from "../board/board.ts";
import { withCluesDated } from "./clue-dates.ts";
import type { Event } from "./events.ts";
import type { Face, Move } from "./moves.ts";
import type { Alibi, Favourite, Hypothesis, Murder, Testimony } from "./murder.ts";
import type { View } from "./view.ts";

export const SEATS: readonly Seat[] = [0, 1];
export const ATTEMPTS = 3;

export interface Berwick {
  box: Board;
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: Event;
}

export type BerwickStep = Step<Berwick>;
export type Env = GameEnv<Board>;

export interface Options {
  maxRounds: number;
  twoCardHelp: boolean;
  /** By lot when `null`. */
  firstInvestigator: Seat | null;
}

export interface State {
  maxRounds: number;
  twoCardHelp: boolean;
  first: Seat;
  /** 0 until both murders are planned. */
  round: number;
  phase: Phase;
  /** By investigator: a seat's case is the murder that its rival planned. */
  cases: Case[];
}

export type Phase =
  | { name: "ORCHESTRATION" }
  | { name: "INVESTIGATION"; seat: Seat; dice: Face[]; mayReroll: boolean }
  | { name: "BONUS_QUERY"; seat: Seat; dice: Face[] }
  | { name: "INTERROGATION"; seat: Seat; open: Initial[][]; bonus: boolean }
  | { name: "RESOLUTION" | "FINAL_GUESS"; sealed: Intent[] }
  | { name: "BONUS_RESOLUTION"; seat: Seat }
  | { name: "PATH_GUESS"; sealed: PathGuess[] }
  | { name: "OVER"; outcome: Ending };

export interface Ending extends Outcome {
  reason:
    | "SOLVED"
    | "FEWER_ATTEMPTS"
    | "FEWER_CARDS"
    | "PATH_GUESSED"
    | "SHARED"
    | "THIRD_FAILURE"
    | "BOTH_FAILED"
    | "OUT_OF_ROUNDS"
    | "RESIGNED";
}

export interface Intent {
  seat: Seat;
  /** `null` to keep investigating. */
  hypothesis: Hypothesis | null;
}

export interface PathGuess {
  seat: Seat;
  rooms: RoomName[];
}

export interface Case {
  murder: Murder | null;
  rankings: Ranking[];
  findings: Findings;
  /** The cards drawn, which only the investigator sees. */
  unusedConnections: number[];
  absentSigns: string[];
  failures: Hypothesis[];
  diary: DiaryEntry[];
}

/** The clues that were new in one round. */
export interface DiaryEntry {
  round: number;
  clues: string[];
}

export interface Ranking {
  room: RoomName;
  suspects: Initial[];
}

/** What the mastermind has told the investigator. */
export interface Findings {
  testimonies: (Testimony & { given: boolean })[];
  evidence: { motive: number; found: boolean }[];
  favourites: Favourite[];
  alibis: Alibi[];
  help: HelpFinding[];
}

/** One use of the help in a room. */
export interface HelpFinding {
  room: RoomName;
  cleared: Initial[];
  /** Only the two-card help can catch someone passing. */
  passed: Initial[];
}

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function caseOf(state: State, investigator: Seat): Case {
  return assertDefined(state.cases[investigator]);
}

export function murderOf(state: State, investigator: Seat): Murder {
  return assertDefined(caseOf(state, investigator).murder);
}

export function withCase(state: State, investigator: Seat, changes: Partial<Case>): State {
  return { ...state, cases: state.cases.with(investigator, { ...caseOf(state, investigator), ...changes }) };
}

/** Adds to what an investigator knows, and notes when. */
export function withClues(state: State, investigator: Seat, changes: Partial<Case>): State {
  return withCase(state, investigator, withCluesDated({ ...caseOf(state, investigator), ...changes }, state.round));
}

export function cardsDrawn({ unusedConnections, absentSigns }: Case): number {
  return unusedConnections.length + absentSigns.length;
}

/** Puts these events before the step's own. */
export function withEvents(events: BerwickStep["events"], step: BerwickStep): BerwickStep {
  return { state: step.state, events: [...events, ...step.events] };
}
