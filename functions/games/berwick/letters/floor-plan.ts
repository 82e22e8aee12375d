import type { FloorPlan } from "../../core/letters.ts";
import type { View } from "../rules/view.ts";

const KINDS = { START: "START", WALK_IN: "OTHER", SCENE: "SCENE" } as const;

export function floorPlan({ board, investigator }: View): FloorPlan {
  const unused = investigator?.unusedConnections ?? [];
  const keptOut = (name: string): string[] =>
    investigator?.findings.help.flatMap(({ room, cleared }) => (room === name ? cleared : [])).toSorted() ?? [];
  return {
    rooms: board.rooms.map(({ name, kind, rect }) => ({
      name,
      kind: KINDS[kind],
      rect,
      note: keptOut(name).length > 0 ? `not ${keptOut(name).join(" ")}` : "",
    })),
    doors: board.connections.filter(({ id }) => !unused.includes(id)).map(({ rooms }) => rooms),
    caption: `The killer went through four doors.${unused.length > 0 ? " Those ruled out are left off." : ""}`,
  };
}
