import type { Seat } from "../../core/game.ts";
import type { Initial, Reference } from "../board/board.ts";

/** A seat's own number for a card: 1 for the first that it saw, and so on. It means nothing to any other seat. */
export type CardNumber = number;

export type Move =
  | { kind: "ready"; orders?: Order[] }
  | { kind: "orders"; orders: Order[] }
  | { kind: "ask"; references: Reference[] }
  | { kind: "offer"; cards: CardNumber[] }
  | { kind: "trade"; payments: Payment[] }
  | { kind: "draw" }
  | { kind: "pass" }
  | { kind: "continue"; keep?: CardNumber[]; orders?: Order[] }
  | {
      kind: "accuse";
      suspect: Initial;
      motive: number;
      weapon: number;
      accomplice?: Initial;
      accompliceMotive?: number;
      keep?: CardNumber[];
    }
  | { kind: "adjourn" }
  | { kind: "persist" };

export type MoveOf<Kind extends Move["kind"]> = Extract<Move, { kind: Kind }>;

/** Takes one seat's whole offer, in return for these cards. */
export interface Payment {
  seat: Seat;
  cards: CardNumber[];
}

/** A limit on what a seat offers. An asker is held to every order that covers them. */
export interface Order {
  /** The askers covered; everyone when absent. */
  to?: Seat[];
  /** Cards that are never offered. */
  hold?: CardNumber[];
  /** Holds back every card that came after the last prompt that the seat answered. */
  holdNew?: boolean;
  /** No other cards are offered. */
  only?: CardNumber[];
  /** No card that bears one of these is offered. */
  hide?: Reference[];
  maxValue?: number;
  maxTotal?: number;
}

/** An order as it is given, or as a view shows it, with `null` for the limits that it lacks. */
export type Limits = { [Limit in keyof Order]?: Order[Limit] | null };
