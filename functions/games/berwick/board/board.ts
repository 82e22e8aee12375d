import { ascending, assertDefined } from "../../../lib/lists.ts";

export const PATH_CONNECTIONS = 4;

/** A suspect is known by their initial. */
export type Initial = string;
export type RoomName = string;

export interface Board {
  /** Width and height of the floor plan, where the board has one. */
  grid: number[] | null;
  rooms: Room[];
  connections: Connection[];
  /** Every path that a killer can take, numbered. */
  paths: Path[];
  suspects: Suspect[];
  motives: Motive[];
  weapons: Weapon[];
  weaponTypes: string[];
  signs: string[];
}

export interface Room {
  name: RoomName;
  kind: "START" | "WALK_IN" | "SCENE";
  rect: number[] | null;
}

export interface Connection {
  id: number;
  rooms: RoomName[];
  door: number[] | null;
}

export interface Path {
  id: number;
  rooms: RoomName[];
  connections: number[];
  /** The weapons within reach on the way. */
  weapons: number[];
}

export interface Suspect {
  initial: Initial;
  name: string;
}

export interface Motive {
  id: number;
  name: string;
  suspect: Initial;
  witnesses: Initial[];
  evidenceRoom: RoomName;
}

export interface Weapon {
  id: number;
  name: string;
  type: string;
  room: RoomName;
  signs: string[];
}

type Mansion = Pick<Board, "rooms" | "connections" | "weapons">;

export function initials(board: Board): Initial[] {
  return board.suspects.map(({ initial }) => initial);
}

export function roomsOf(board: Pick<Board, "rooms">, kind?: Room["kind"]): RoomName[] {
  return board.rooms.filter((room) => kind === undefined || room.kind === kind).map(({ name }) => name);
}

export function suspectOf(board: Board, initial: Initial): Suspect {
  return assertDefined(board.suspects.find((suspect) => suspect.initial === initial));
}

export function motiveOf(board: Board, id: number): Motive {
  return assertDefined(board.motives.find((motive) => motive.id === id));
}

export function weaponOf(board: Board, id: number): Weapon {
  return assertDefined(board.weapons.find((weapon) => weapon.id === id));
}

export function connectionOf(board: Board, id: number): Connection {
  return assertDefined(board.connections.find((connection) => connection.id === id));
}

export function connectionBetween(mansion: Mansion, from: RoomName, to: RoomName): Connection | undefined {
  return mansion.connections.find(({ rooms }) => from !== to && rooms.includes(from) && rooms.includes(to));
}

export function pathThrough(board: Board, rooms: readonly RoomName[]): Path {
  return assertDefined(board.paths.find((path) => samePath(path.rooms, rooms)));
}

export function samePath(one: readonly RoomName[], other: readonly RoomName[]): boolean {
  return one.length === other.length && one.every((room, index) => room === other[index]);
}

export function steps(rooms: readonly RoomName[]): { from: RoomName; to: RoomName }[] {
  return rooms.slice(1).map((to, index) => ({ from: assertDefined(rooms[index]), to }));
}

export function tracePaths(mansion: Mansion): Path[] {
  const scenes = roomsOf(mansion, "SCENE");

  function onward(walked: RoomName[]): RoomName[][] {
    const here = assertDefined(walked.at(-1));
    if (walked.length > PATH_CONNECTIONS) return scenes.includes(here) ? [walked] : [];
    return roomsOf(mansion)
      .filter((next) => !walked.includes(next) && connectionBetween(mansion, here, next))
      .flatMap((next) => onward([...walked, next]));
  }

  return roomsOf(mansion, "START")
    .flatMap((start) => onward([start]))
    .map((rooms, index) => ({
      id: index + 1,
      rooms,
      connections: steps(rooms).map(({ from, to }) => assertDefined(connectionBetween(mansion, from, to)).id),
      weapons: ascending(mansion.weapons.filter(({ room }) => rooms.includes(room)).map(({ id }) => id)),
    }));
}
