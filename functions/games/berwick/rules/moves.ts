import type { Initial, RoomName } from "../board/board.ts";
import type { Hypothesis, Plan } from "./murder.ts";

export type Face = "TESTIMONIES" | "EVIDENCE" | "INTERROGATION" | "HELP" | "FORENSICS";

export type Topic = "WEAPON" | "ALIBI";

export type Query =
  | { kind: "testimonies"; suspects: Initial[] }
  | { kind: "evidence"; room: RoomName }
  /** Without a topic, it stays open until the other queries have been answered. */
  | { kind: "interrogation"; suspects: Initial[]; topic?: Topic }
  /** With suspects, it is the optional two-card help. */
  | { kind: "help"; room: RoomName; suspects?: Initial[] }
  | { kind: "connections" }
  | { kind: "forensics" };

export type Move =
  | ({ kind: "murder" } & Plan)
  /** A standing order: whom the help names first, in one room or in all. */
  | { kind: "rank"; room?: RoomName; suspects: Initial[] }
  /** Dice are counted from 1. */
  | { kind: "reroll"; dice: number[] }
  | { kind: "discard"; die: number; set: number; face: Face }
  | { kind: "ask"; queries: Query[] }
  | { kind: "interrogate"; suspects?: Initial[]; topic: Topic }
  | { kind: "continue" }
  | ({ kind: "accuse" } & Hypothesis)
  /** Without rooms, chance picks one of the paths that the investigator's own cards allow. */
  | { kind: "path"; rooms?: RoomName[] };

export type MoveOf<Kind extends Move["kind"]> = Extract<Move, { kind: Kind }>;

export const FACE_NEEDED: Record<Query["kind"], Face> = {
  testimonies: "TESTIMONIES",
  evidence: "EVIDENCE",
  interrogation: "INTERROGATION",
  help: "HELP",
  connections: "HELP",
  forensics: "FORENSICS",
};

export function suspectCards(query: Query): Initial[] {
  return ("suspects" in query && query.suspects) || [];
}

export function samePair(one: readonly Initial[], other: readonly Initial[]): boolean {
  return one.length === other.length && one.every((suspect) => other.includes(suspect));
}
