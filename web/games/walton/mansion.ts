import type { WaltonBoard } from "../../shell/schema.ts";
import type { FloorLayout } from "../core/floor-plan.tsx";

/** Our own drawing, in which any two rooms with a route between them share a wall. */
const RECTS: Record<string, number[]> = {
  "Billiard Room": [0, 0, 4, 3.5],
  Vestibule: [4, 0, 4, 3.5],
  "Living Room": [8, 0, 4, 3.5],
  Library: [12, 0, 4, 3.5],
  "Trophy Room": [0, 3.5, 5.5, 3],
  Bedroom: [5.5, 3.5, 3.5, 3],
  Kitchen: [9, 3.5, 4, 3],
  Shed: [13, 3.5, 3, 6],
  Garage: [0, 6.5, 7, 3],
  Study: [7, 6.5, 6, 3],
};

export function layoutOf({ rooms, routes }: WaltonBoard): FloorLayout {
  const rectOf = (room: string): number[] => RECTS[room] ?? [];
  return {
    grid: [16, 9.5],
    rooms: rooms.map((room) => ({ ...room, rect: rectOf(room.name) })),
    doors: routes.map((pair) => ({ rooms: pair, at: [0, 1].map((axis) => midOverlap(pair.map(rectOf), axis)) })),
  };
}

function midOverlap(rects: number[][], axis: number): number {
  const starts = rects.map((rect) => rect[axis] ?? 0);
  const ends = rects.map((rect) => (rect[axis] ?? 0) + (rect[axis + 2] ?? 0));
  return (Math.max(...starts) + Math.min(...ends)) / 2;
}
