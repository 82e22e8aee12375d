import { assertDefined, distinct } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";

export type Initial = string;

export type Room = string;

/** What an inquiry can be about: a suspect's initial or a room's name. */
export type Reference = Initial | Room;

/** The rooms that the killer walks through, from a starting room to the scene. */
export type Path = Room[];

export interface Suspect {
  initial: Initial;
  name: string;
  /** How many heads the housekeeper counts for this suspect. */
  guests: number;
}

export interface Motive {
  number: number;
  suspect: Initial;
  name: string;
  type: string;
  witnesses: Initial[];
  evidenceRoom: Room;
}

export interface Weapon {
  number: number;
  name: string;
  type: string;
  room: Room;
  signs: string[];
}

/** All that is printed on a blank tracking sheet. */
export interface Board {
  rooms: { name: Room; kind: "START" | "OTHER" | "SCENE" }[];
  /** Pairs of rooms. A route can be walked either way, but nobody walks on from the scene. */
  routes: Room[][];
  suspects: Suspect[];
  motives: Motive[];
  weapons: Weapon[];
}

export const initials = (board: Board): Initial[] => board.suspects.map(({ initial }) => initial);
export const roomNames = (board: Board): Room[] => board.rooms.map(({ name }) => name);
export const references = (board: Board): Reference[] => [...initials(board), ...roomNames(board)];
export const motiveTypes = (board: Board): string[] => distinct(board.motives.map(({ type }) => type));
export const weaponTypes = (board: Board): string[] => distinct(board.weapons.map(({ type }) => type));
export const signs = (board: Board): string[] => distinct(board.weapons.flatMap((weapon) => weapon.signs));

export const motiveOf = (board: Board, number: number): Motive => assertDefined(board.motives[number - 1]);
export const weaponOf = (board: Board, number: number): Weapon => assertDefined(board.weapons[number - 1]);

export function suspectOf(board: Board, initial: Initial): Suspect {
  return assertDefined(board.suspects.find((suspect) => suspect.initial === initial));
}

export function motivesOf(board: Board, suspect: Initial): Motive[] {
  return board.motives.filter((motive) => motive.suspect === suspect);
}

export function startingRooms(board: Board): Room[] {
  return board.rooms.filter(({ kind }) => kind === "START").map(({ name }) => name);
}

export function scene(board: Board): Room {
  return assertDefined(board.rooms.find(({ kind }) => kind === "SCENE")).name;
}

/** A reference as it stands inside a sentence: "Greg Gaffney", "the Berwick Sisters", "the Shed". */
export function nameOf(board: Board, reference: Reference): string {
  const suspect = board.suspects.find(({ initial }) => initial === reference);
  return suspect?.guests === 1 ? suspect.name : `the ${suspect?.name ?? reference}`;
}

/** Every way from a starting room to the scene that enters no room twice. */
export const allPaths = memoiseByObject((board: Board): Path[] => {
  function onwards(path: Path, here: Room): Path[] {
    if (here === scene(board)) return [path];
    const neighbours = board.routes.filter((route) => route.includes(here)).flat();
    return neighbours.filter((room) => !path.includes(room)).flatMap((room) => onwards([...path, room], room));
  }
  return startingRooms(board).flatMap((room) => onwards([room], room));
});

export function takesRoute(path: Path, route: readonly Room[]): boolean {
  const step = path.findIndex((room) => route.includes(room));
  const next = path[step + 1];
  return step >= 0 && next !== undefined && route.includes(next);
}
