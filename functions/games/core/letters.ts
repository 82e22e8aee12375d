import { pluralise } from "../../lib/words.ts";
import type { Notebook, NotebookEntry } from "./aids.ts";
import type { GameTypes, Outcome, Seat, Section, Voice } from "./game.ts";
import type { Rulebook } from "./rulebook.ts";

/** How a game reads by post, as plain data. Like `brief`, all of it is made from one seat's view. */
export interface GameLetters<P extends GameTypes> {
  /** One sentence, for an invitation. */
  readonly pitch: string;
  readonly rulebook: Rulebook<P["options"]>;
  /** Enough to begin with, in a few short paragraphs. */
  lesson(view: P["view"]): string[];
  /** A run of events in brief. The view may be from any later moment. */
  news(events: P["event"][], view: P["view"], reader: Reader<P["move"]>): News;
  /** One sentence on who won and why. The referee has its own for a match that was resigned, forfeited or given up. */
  ending(outcome: Outcome, view: P["view"], voice: Voice): string;
  /** Called only for a seat that has a prompt. */
  turn(view: P["view"], reader: Reader<P["move"]>): Turn;
  /** What a legal move leaves unused or to chance, as a sentence for someone who is asked whether they meant it. */
  caution?(move: P["move"], view: P["view"]): string | undefined;
  floorPlan?(view: P["view"]): FloorPlan;
}

export interface Reader<Move> extends Voice {
  seat: Seat;
  /** `null` where the match allows none. A letter must then make no deduction for its reader. */
  notebook: Notebook | null;
  /** A move as the reader would write it. */
  spell(move: Move): string;
}

export interface News {
  /** What came of the reader's own accusations, a paragraph each. */
  accusations?: string[];
  /** The reader's own answers and cards. */
  learnt: Part[];
  /** What else happened, a line each. */
  others: string[];
}

export interface Turn {
  /** A command that a deadline can follow, such as "ask your queries for round 3". */
  wanted: string;
  /** What the choices refer to: dice, offers, a hand. */
  situation: Part[];
  choices: Suggestion[];
  /** What is still open. */
  reference: Part[];
}

export interface Suggestion {
  note?: string;
  /** Legal moves that are safe to send as they stand. A grave move is only ever described in a note. */
  moves: string[];
  /** Whether the moves are the start of one reply, rather than alternatives. */
  together?: true;
}

export type Part =
  | Section
  | { paragraph: string }
  | { title?: string; terms: { term: string; text: string }[] }
  | { title: string; dice: string[] }
  | { card: Card }
  /** Cards whose text the reader has had already. */
  | { title: string; hand: { name: string; text: string }[] }
  | { plan: FloorPlan };

export interface Card {
  name: string;
  lines: string[];
  /** The small print. */
  footer?: string;
}

export interface FloorPlan {
  rooms: PlanRoom[];
  /** The pairs of rooms that have a door between them, less those that are ruled out. */
  doors: string[][];
  caption: string;
}

export interface PlanRoom {
  name: string;
  kind: "START" | "OTHER" | "SCENE";
  /** Left, top, width and height in any unit, if the board has them. */
  rect: number[] | null;
  /** A few characters, which the letter must also give elsewhere: only the drawing shows them. */
  note: string;
}

/** False only for what the reader's notebook has ruled out. */
export function isPossible(notebook: Notebook | null, kind: NotebookEntry["kind"], id: string | number): boolean {
  return !notebook?.entries.some((entry) => entry.kind === kind && entry.id === `${id}` && !entry.possible);
}

/** The heading of what is still open. */
export function stillOpenTitle(notebook: Notebook | null): string {
  if (!notebook) return "Still open";
  return `Your notebook: ${pluralise(notebook.solutions, "accusation")} could be right`;
}

/** A tick for each clue that backs a motive. */
export function ticked(motive: string, clues: number): string {
  return clues > 0 ? `${motive} ${"✓".repeat(clues)}` : motive;
}
