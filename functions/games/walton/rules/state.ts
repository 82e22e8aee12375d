import { assertDefined, range } from "../../../lib/lists.ts";
import type { GameEnv, Outcome, Seat, Step } from "../../core/game.ts";
import type { Reference } from "../board/board.ts";
import type { Box } from "../board/box.ts";
import type { CardId } from "../board/catalogue.ts";
import type { RulesVersion } from "../cases/levels.ts";
import type { Solution } from "../cases/solver.ts";
import type { Event } from "./events.ts";
import type { CardNumber, Move, Order } from "./moves.ts";
import type { Options, Rules } from "./options.ts";
import type { View } from "./view.ts";

export interface Walton {
  box: Box;
  options: Options;
  state: State;
  view: View;
  move: Move;
  event: Event;
}

export interface State {
  /** Absent in version 1, which was stored without it. */
  version?: RulesVersion;
  rules: Rules;
  solution: Solution;
  /** Other tables may still be playing a shared case, so its solution is not shown until it is revealed. */
  veiled: boolean;
  /** 0 until everyone is ready. */
  round: number;
  starter: Seat;
  phase: Phase;
  detectives: Detective[];
  /** From the top. */
  deck: CardId[];
  discards: CardId[];
  revealed: CardId[];
  reshuffles: number;
  /** The seats whose wrong guesses left nobody in the match. */
  lastOut?: Seat[];
}

export interface Detective {
  standing: "PLAYING" | "ELIMINATED" | "LEFT";
  hand: CardId[];
  /** In order of first sight, which is what gives a card its number. */
  seen: CardId[];
  /** How many of those cards they had seen when they last answered a prompt. Version 1 does not count them. */
  prompted?: number;
  orders: Order[];
  /** The round whose solution phase a wrong guess has cost them. */
  sitsOut: number | null;
  adjourns: boolean;
  /** Their latest wrong accusations. */
  failures: Solution[];
}

export type Phase =
  | { name: "ORDERS"; ready: Seat[] }
  | { name: "INQUIRY"; asker: Seat }
  | { name: "OFFER" | "EXCHANGE"; asker: Seat; references: Reference[]; offers: Offer[] }
  | { name: "SOLUTION" | "FINAL_GUESS"; sealed: Seal[] }
  | { name: "OVER"; ending: Ending };

/** With no cards, a pass. */
export interface Offer {
  seat: Seat;
  cards: CardId[];
}

export interface Seal {
  seat: Seat;
  accusation: Solution | null;
  keep: CardId[];
}

export interface Ending extends Outcome {
  reason: "SOLVED" | "RESIGNED" | "UNSOLVED" | "OUT_OF_ROUNDS" | "ADJOURNED";
}

/**
 * A move being carried out. One move can set off a dozen small steps, so they work in place on a private copy of the
 * state, and add to the events as they go.
 */
export type MoveContext = Step<Walton> & GameEnv<Box>;

export function versionOf({ version = 1 }: State): RulesVersion {
  return version;
}

export function detectiveAt(state: State, seat: Seat): Detective {
  return assertDefined(state.detectives[seat]);
}

export function isPlaying(state: State, seat: Seat): boolean {
  return detectiveAt(state, seat).standing === "PLAYING";
}

/** Every seat once, going round the table from this one. */
export function seatsFrom({ detectives }: State, first: Seat): Seat[] {
  return range(detectives.length).map((step) => (first + step) % detectives.length);
}

/** Those still in the match, going round the table from this seat. */
export function playersFrom(state: State, first: Seat): Seat[] {
  return seatsFrom(state, first).filter((seat) => isPlaying(state, seat));
}

export function players(state: State): Seat[] {
  return playersFrom(state, state.starter);
}

/**
 * Those whom a wrong guess has put below the rest. When the last players all go out together they have outlasted
 * everyone else, so they are left off. In version 1 an elimination costs no place.
 */
export function eliminatedIn(state: State): Seat[] {
  const { detectives, lastOut = [] } = state;
  if (versionOf(state) === 1) return [];
  return range(detectives.length).filter(
    (seat) => detectiveAt(state, seat).standing === "ELIMINATED" && !lastOut.includes(seat),
  );
}

export function numbersOf({ seen }: Detective, cards: readonly CardId[]): CardNumber[] {
  return seen.flatMap((card, index) => (cards.includes(card) ? [index + 1] : []));
}

export function cardsNumbered({ seen }: Detective, numbers: readonly CardNumber[]): CardId[] {
  return numbers.map((number) => assertDefined(seen[number - 1]));
}
