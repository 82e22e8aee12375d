import type { FloorPlan } from "../../core/letters.ts";
import type { View } from "../rules/view.ts";
import { shortName } from "./still-open.ts";

/** The board says only which rooms are joined. In this layout, each such pair shares a wall. */
const RECTS: Record<string, number[]> = {
  "Billiard Room": [0, 0, 4, 3],
  Vestibule: [4, 0, 4, 3],
  "Living Room": [8, 0, 4, 3],
  Library: [12, 0, 4, 3],
  "Trophy Room": [0, 3, 5.5, 3],
  Bedroom: [5.5, 3, 3.5, 3],
  Kitchen: [9, 3, 4, 3],
  Shed: [13, 3, 3, 6],
  Garage: [0, 6, 7, 3],
  Study: [7, 6, 6, 3],
};

export function floorPlan({ board, sheet }: View): FloorPlan {
  const { alibis, closedRoutes } = sheet;
  return {
    rooms: board.rooms.map(({ name, kind }) => ({
      name,
      kind,
      rect: RECTS[name] ?? null,
      note: alibis.flatMap(({ suspect, room }) => (room === name ? [shortName(board, suspect)] : [])).join(", "),
    })),
    doors: board.routes.filter((route) => !closedRoutes.some((closed) => closed.join() === route.join())),
    caption: `The killer entered no room twice.${closedRoutes.length > 0 ? " Doors that nobody passed are left off." : ""}`,
  };
}
