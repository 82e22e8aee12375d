import type { Seat } from "../../core/game.ts";
import type { Initial, RoomName } from "../board/board.ts";
import type { Face, Query } from "./moves.ts";
import type { Alibi, Favourite, Hypothesis, Murder } from "./murder.ts";
import type { Ending, Findings, HelpFinding, PathGuess } from "./state.ts";

/** `seat` is whoever acted, or was answered. */
export type Event =
  | { kind: "BEGAN"; first: Seat }
  | { kind: "MURDER_READY"; seat: Seat }
  | { kind: "MURDER_PLANNED"; seat: Seat; murder: Murder }
  | { kind: "RANKED"; seat: Seat; room: RoomName | null; suspects: Initial[] }
  | { kind: "ROLLED"; seat: Seat; round: number; dice: Face[] }
  | { kind: "BONUS_ROLLED"; seat: Seat; dice: Face[] }
  | { kind: "REROLLED"; seat: Seat; rerolled: number[]; dice: Face[] }
  | { kind: "DISCARDED"; seat: Seat; dice: Face[] }
  | { kind: "ASKED"; seat: Seat; queries: Query[] }
  | { kind: "TESTIMONIES"; seat: Seat; suspects: Initial[]; testimonies: Findings["testimonies"] }
  | { kind: "EVIDENCE"; seat: Seat; room: RoomName; evidence: Findings["evidence"] }
  | { kind: "FAVOURITES"; seat: Seat; favourites: Favourite[] }
  | { kind: "ALIBIS"; seat: Seat; alibis: Alibi[] }
  | ({ kind: "HELP"; seat: Seat } & HelpFinding)
  | { kind: "DREW"; seat: Seat; deck: "connection" | "forensic"; cards: number }
  | { kind: "CONNECTIONS_UNUSED"; seat: Seat; connections: number[] }
  | { kind: "SIGN_ABSENT"; seat: Seat; sign: string }
  | { kind: "SEALED"; seat: Seat }
  | { kind: "CONTINUED"; seat: Seat }
  | { kind: "ACCUSED"; seat: Seat; hypothesis: Hypothesis; right: boolean }
  | { kind: "ROUNDS_SPENT" }
  | { kind: "TIED" }
  | ({ kind: "PATH_GUESSED"; right: boolean } & PathGuess)
  | ({ kind: "ENDED" } & Ending)
  | { kind: "MURDER_REVEALED"; seat: Seat; murder: Murder };
