import type { ComponentChildren, VNode } from "preact";
import { api } from "../shell/api.ts";
import type { Choice, Event, Match, MoveInput, MutationMakeMoveArgs } from "../shell/schema.ts";
import { type Draft, useDraft } from "../shell/session.ts";
import type { Tab } from "../ui/tabs.tsx";
import type { MatchData } from "./match-data.ts";
import { mySeatOf, namer } from "./seat-status.tsx";

/** Typed, or as a line of text. */
export type Move = MoveInput | string;

/** A match as its viewer has it, and what they can do to it. */
export interface ActiveMatch<View = unknown> extends MatchData {
  view: View;
  /** The events that are new to the viewer, which the sheet marks. */
  fresh: Event[];
  name(seat: number): string;
  /** Opens the tab with this label, and brings its top into view. With `keepsPlace`, one that is open stays where it is. */
  show(label: string, keepsPlace?: boolean): void;
  play(move: Move): Promise<Match>;
}

/** What one game puts on the match's screen. */
export interface GameScreen {
  /** Such as "Round 3". */
  progress: string;
  /** For the action bar: what is wanted, the picks so far, and the buttons. The picking is done on the sheet. */
  move(): VNode | null;
  /** For the action bar, while others are awaited. */
  whileWaiting?(): VNode | null;
  /** What to say in place of "We will write when you are wanted". */
  idle?: string;
  /** Tells the game's own events. Without it, they are listed in the referee's words. */
  news?(events: Event[]): News;
  /** The reveal, once the match is over. */
  solution(): VNode | null;
  aboutSeat?(seat: number): string;
  /** Its sections: a tab each on a phone, and side by side in `.whole-sheet` on a desktop. */
  sheet: Tab[];
  /** The label of the tab to open when the player arrives or has moved. */
  opensAt?: string;
  /** The game's other papers. */
  tabs: Tab[];
  /** The game's own message thread, which replaces table talk. */
  thread?: Tab;
  /** Whether a finished match can say when each player could have been certain. */
  hasReview: boolean;
}

export interface News {
  /** What the viewer learnt, a line each. */
  mine: ComponentChildren[];
  /** How many of the last of those show at first. All that the viewer's latest turn brought should. */
  latest?: number;
  /** The others' doings in brief. Only the last few show at first. */
  others: string[];
}

export function activeMatch<View>(data: MatchData, view: View): ActiveMatch<View> {
  const { id } = data.match;
  // One press may make several moves, each of which must answer the prompt that the last one left.
  let prompt = data.match.prompt?.id;
  const submission = (move: Move): MutationMakeMoveArgs =>
    typeof move === "string" ? { id, prompt, text: move } : { id, prompt, move };
  return {
    ...data,
    view,
    fresh: [],
    name: namer(data.match),
    show() {},
    async play(move) {
      const after = await api("makeMove", submission(move));
      prompt = after.prompt?.id;
      return after;
    },
  };
}

export function isPlaying({ match }: ActiveMatch): boolean {
  return match.status === "ACTIVE" && mySeatOf(match)?.status === "JOINED";
}

export function choiceOf({ match }: ActiveMatch, kind: string): Choice | undefined {
  return match.prompt?.choices.find((choice) => choice.kind === kind);
}

export function moveDrafts(match: Match): string {
  return `${match.id}:move:`;
}

/** A half-made answer to the open prompt. */
export function useMoveDraft<Value>({ match }: ActiveMatch, name: string, initial: Value): Draft<Value> {
  return useDraft(`${moveDrafts(match)}${match.prompt?.id}:${name}`, initial);
}
