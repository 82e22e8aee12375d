import type { Seat } from "../../core/game.ts";
import type { Reference } from "../board/board.ts";
import type { Clue } from "../board/clues.ts";
import type { Solution } from "../cases/solver.ts";
import type { CardNumber, Order } from "./moves.ts";
import type { Ending } from "./state.ts";

export type CardSource = "DEALT" | "DRAWN" | "TRADED";

export type Event =
  // Visible to everyone.
  | { kind: "BEGAN" }
  | { kind: "READY"; seat: Seat }
  | { kind: "ROUND_BEGAN"; round: number; starter: Seat }
  | { kind: "ASKED"; seat: Seat; references: Reference[] }
  | { kind: "OFFERED"; seat: Seat; cards: number; total: number }
  | { kind: "TRADED"; seat: Seat; partner: Seat; taken: number; paid: number }
  | { kind: "DREW"; seat: Seat; cards: number }
  | { kind: "PASSED"; seat: Seat }
  | { kind: "SEALED"; seat: Seat }
  | { kind: "FAILED"; seat: Seat }
  | { kind: "RESHUFFLED" }
  | { kind: "REVEALED"; from: Seat | null; clue: Clue }
  | { kind: "VOTED"; seat: Seat; adjourn: boolean }
  | { kind: "ENDED"; ending: Ending; solution: Solution | null }
  | { kind: "UNVEILED"; solution: Solution }
  // Visible to one seat.
  | { kind: "ORDERED"; orders: Order[] }
  | { kind: "READ"; source: CardSource; from: Seat | null; card: CardNumber; again: boolean }
  | { kind: "GAVE"; to: Seat; cards: CardNumber[] }
  | { kind: "DISCARDED"; cards: CardNumber[] }
  | { kind: "ACCUSED"; accusation: Solution };
