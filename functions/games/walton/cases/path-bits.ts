import { assertDefined } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import { allPaths, type Board, type Path, type Room, roomNames } from "../board/board.ts";

/** A set of rooms, with one bit for each. Drawing a case filters the paths some thousands of times. */
export type RoomBits = number;

export interface PathBits {
  path: Path;
  start: RoomBits;
  rooms: RoomBits;
  /** Each route taken, as its two rooms. */
  routes: RoomBits[];
}

const bitsByRoom = memoiseByObject(
  (board: Board) => new Map(roomNames(board).map((room, index) => [room, 1 << index])),
);

export function roomSet(board: Board, rooms: readonly Room[]): RoomBits {
  const bits = bitsByRoom(board);
  return rooms.reduce((set, room) => set | assertDefined(bits.get(room)), 0);
}

export const allPathBits = memoiseByObject((board: Board): PathBits[] =>
  allPaths(board).map((path) => ({
    path,
    start: roomSet(board, path.slice(0, 1)),
    rooms: roomSet(board, path),
    routes: path.slice(1).map((_, step) => roomSet(board, path.slice(step, step + 2))),
  })),
);
