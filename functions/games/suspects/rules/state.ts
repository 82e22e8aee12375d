import type { Outcome, Seat } from "../../core/game.ts";
import type { Case } from "../packs/deck.ts";
import type { Shares } from "./shares.ts";
import type { Sheet } from "./sheets.ts";
import type { View } from "./view.ts";

export interface Suspects {
  box: Case;
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: Event;
}

/** What a table has agreed to play by. */
interface Rules {
  answerSheets: "TEAM" | "INDIVIDUAL";
  /** Whether each detective has a share of a stage's draws. */
  drawShares: boolean;
}

export interface Options extends Rules {
  /** A secret that only the server may set, when other tables are playing the same case. */
  caseKey?: string;
}

/** Three stages, each an investigation and then a discussion; then the review of the marks. */
export type Phase = "INVESTIGATION" | "DISCUSSION" | "REVIEW" | "CLOSED" | "ABANDONED";

export const LAST_STAGE = 3;

export interface State {
  /** Of the rules. Absent under version 1. */
  version?: 2;
  rules: Rules;
  /** Whether the solution and the marks are held back for the sake of other tables. There is then no review. */
  sealed: boolean;
  seats: number;
  /** Those who have not left. */
  present: Seat[];
  phase: Phase;
  /** From 1. */
  stage: number;
  /** In the order drawn. */
  read: number[];
  /** Places in the pack's list of connections, in the order found. */
  connected: number[];
  /** The latest pairs of cards that were found not to fit. */
  misfits?: number[][];
  shares: Shares;
  sheets: Sheet[];
  review: Review;
  outcome: Outcome | null;
}

export interface Review {
  /** The marks that now score if the referee's did not, or do not if it did. */
  overruled: number[];
  /** The marks on which a person has ruled, and which are therefore not doubtful. */
  settled?: number[];
  disputes?: Dispute[];
  /** How often the marks have changed. */
  revision: number;
  accepted: Seat[];
}

/** A change to a mark among rival sheets. It is made once everyone who loses by it has agreed. */
export interface Dispute {
  mark: number;
  right: boolean;
  seat: Seat;
  /** Those who have still to agree. Empty once it is decided, either way. */
  waitingFor: Seat[];
}

export type Move =
  | { kind: "draw"; card: number }
  | { kind: "pass" }
  | { kind: "connect"; card: number; other: number }
  | { kind: "say"; text: string }
  | { kind: "answer"; question: number; text: string; replaces?: string }
  | { kind: "confirm"; draft?: number }
  | { kind: "split" }
  | { kind: "overrule"; mark: number; right: boolean }
  | { kind: "accept" };

export type Event =
  | { kind: "stageBegan"; stage: number }
  | { kind: "drew"; seat: Seat; card: number }
  | { kind: "forced"; card: number }
  | { kind: "removed"; card: number }
  | { kind: "unlocked"; card: number }
  | { kind: "opened"; document: string }
  | { kind: "passed"; seat: Seat }
  | { kind: "compared"; seat: Seat; card: number; other: number; fit: boolean }
  | { kind: "said"; seat: Seat; text: string }
  | { kind: "discussionBegan"; stage: number }
  | { kind: "drafted"; seat: Seat; question: number; text: string; reading?: string | null }
  | { kind: "confirmed"; seat: Seat }
  | { kind: "split"; seat: Seat }
  | { kind: "revealed" }
  | { kind: "overruled"; seat: Seat; mark: number; right: boolean }
  | { kind: "disputed"; seat: Seat; mark: number; right: boolean }
  | { kind: "markKept"; seat: Seat; mark: number }
  | { kind: "markChanged"; mark: number; right: boolean }
  | { kind: "accepted"; seat: Seat }
  | { kind: "closed" }
  | { kind: "sealed" }
  | { kind: "unsealed" }
  | { kind: "abandoned" };
