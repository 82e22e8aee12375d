import { assertDefined, range, without } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import { type Board, type Initial, initials, type Room, startingRooms } from "../board/board.ts";

/**
 * A seating gives each suspect a starting room, and there are 4⁶ of them. A set of seatings has one bit for each,
 * so that an alibi is tried against all of them in a single `&`.
 */
export type Seatings = bigint;

export const NO_SEATING: Seatings = 0n;

export interface SeatingsWhere {
  anything: Seatings;
  inRoom(suspect: Initial, room: Room): Seatings;
  together(one: Initial, other: Initial): Seatings;
  /** Nobody but the killer has the same room. */
  alone(suspect: Initial, killer: Initial): Seatings;
  /** So many guests are left in the room once the killer has slipped out. */
  counted(room: Room, guests: number, killer: Initial): Seatings;
}

export const seatingsWhere = memoiseByObject((board: Board): SeatingsWhere => {
  const suspects = initials(board);
  const rooms = startingRooms(board);
  const seatings = range(rooms.length ** suspects.length);
  const anything = (1n << BigInt(seatings.length)) - 1n;

  const inRoom = tabulate(suspects, rooms, (suspect, room) => {
    // Read in base 4, a seating's number has one digit for each suspect's room.
    const place = rooms.length ** suspects.indexOf(suspect);
    const bits = seatings.map((seating) => (rooms[Math.floor(seating / place) % rooms.length] === room ? 1 : 0));
    return BigInt(`0b${bits.join("")}`);
  });

  const together = tabulate(suspects, suspects, (one, other) =>
    rooms.reduce((found, room) => found | (inRoom(one, room) & inRoom(other, room)), NO_SEATING),
  );

  const alone = tabulate(suspects, suspects, (suspect, killer) =>
    without(suspects, [suspect, killer]).reduce((apart, other) => apart & ~together(suspect, other), anything),
  );

  const byHeadCount = tabulate(rooms, suspects, (room, killer) => {
    let tally = [anything];
    for (const { initial, guests } of board.suspects.filter(({ initial }) => initial !== killer)) {
      const [here, before] = [inRoom(initial, room), tally];
      tally = range(before.length + guests).map(
        (heads) => ((before[heads] ?? NO_SEATING) & ~here) | ((before[heads - guests] ?? NO_SEATING) & here),
      );
    }
    return tally;
  });

  return {
    anything,
    inRoom,
    together,
    alone,
    counted: (room, guests, killer) => byHeadCount(room, killer)[guests] ?? NO_SEATING,
  };
});

function tabulate<T>(rows: string[], columns: string[], cell: (row: string, column: string) => T): typeof cell {
  const table = new Map(rows.map((row) => [row, new Map(columns.map((column) => [column, cell(row, column)]))]));
  return (row, column) => assertDefined(table.get(row)?.get(column));
}
