import * as z from "zod";
import { assertDefined, distinct } from "../../../lib/lists.ts";
import { memoiseByObject, once } from "../../../lib/memoise.ts";

export type Initial = string;

export type Room = string;

/** What an inquiry can be about: a suspect's initial or a room's name. */
export type Reference = Initial | Room;

/** The rooms that the killer walks through, from a starting room to the scene. */
export type Path = Room[];

/** All that is printed on a blank tracking sheet. The sizes are fixed, because levels.ts assumes them. */
export const boardShape = once(() => {
  const word = z.string().min(1);
  const pair = z.array(word).length(2);

  return z.strictObject({
    rooms: z.array(z.strictObject({ name: word, kind: z.enum(["START", "OTHER", "SCENE"]) })).length(10),
    /** Pairs of rooms. A route can be walked either way, but nobody walks on from the scene. */
    routes: z.array(pair),
    /** `guests` is how many heads the housekeeper counts for this suspect. */
    suspects: z.array(z.strictObject({ initial: word.max(1), name: word, guests: z.int().min(1).max(2) })).length(6),
    motives: z
      .array(
        z.strictObject({ number: z.int(), suspect: word, name: word, type: word, witnesses: pair, evidenceRoom: word }),
      )
      .length(18),
    weapons: z.array(z.strictObject({ number: z.int(), name: word, type: word, room: word, signs: pair })).length(20),
  });
});

export type Board = z.infer<ReturnType<typeof boardShape>>;
export type Suspect = Board["suspects"][number];
export type Motive = Board["motives"][number];
export type Weapon = Board["weapons"][number];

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
