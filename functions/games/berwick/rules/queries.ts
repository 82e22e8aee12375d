import { type Board, type Initial, initials, roomsOf } from "../board/board.ts";
import type { Face, Query } from "./moves.ts";

export const FACES: readonly Face[] = ["TESTIMONIES", "EVIDENCE", "INTERROGATION", "HELP", "FORENSICS"];

export function pairsOf(board: Board): Initial[][] {
  return initials(board).flatMap((one, index, all) => all.slice(index + 1).map((other) => [one, other]));
}

/** Every space on which a die can be placed, spent or not. Interrogations are left open. */
export function queriesFor(board: Board, face: Face): Query[] {
  switch (face) {
    case "TESTIMONIES":
      return pairsOf(board).map((suspects) => ({ kind: "testimonies", suspects }));
    case "EVIDENCE":
      return roomsOf(board).map((room) => ({ kind: "evidence", room }));
    case "INTERROGATION":
      return pairsOf(board).map((suspects) => ({ kind: "interrogation", suspects }));
    case "HELP":
      return [{ kind: "connections" }, ...roomsOf(board, "WALK_IN").map((room): Query => ({ kind: "help", room }))];
    case "FORENSICS":
      return [{ kind: "forensics" }];
  }
}

export function twoCardQueries(board: Board): Query[] {
  return roomsOf(board, "WALK_IN").flatMap((room) =>
    pairsOf(board).map((suspects): Query => ({ kind: "help", room, suspects })),
  );
}

/** An open interrogation with each of its topics; any other query as it is. */
export function withTopics(query: Query): Query[] {
  if (query.kind !== "interrogation") return [query];
  return [
    { ...query, topic: "WEAPON" },
    { ...query, topic: "ALIBI" },
  ];
}
