import * as z from "zod";
import { once } from "../../../lib/memoise.ts";
import { type Board, tracePaths } from "./board.ts";

/** The numbers of things are those of the printed game: the rules depend on them. */
export const boardShape = once(() => {
  const name = z
    .string()
    .trim()
    .max(40)
    .regex(
      /^\p{L}[\p{L}\p{M}\p{N} .'’&-]*$/u,
      "A name starts with a letter and holds only letters, digits, spaces and . ' & -",
    );
  const initial = z.string().regex(/^[A-Z]$/, "An initial is one capital letter");
  const id = z.int().min(1).max(99);
  const coordinates = (length: number) => z.array(z.number().min(0).max(1000)).length(length).optional();

  return z
    .object({
      game: z.literal("berwick"),
      provenance: z.string().max(1000).optional().describe("Where the board comes from."),
      grid: coordinates(2).describe("Width and height of the floor plan."),
      rooms: z
        .array(
          z.object({
            name,
            kind: z.enum(["start", "walk-in", "scene"]),
            rect: coordinates(4).describe("Left, top, width and height on the floor plan."),
          }),
        )
        .length(10)
        .describe("4 starting rooms, 5 walk-in rooms and the scene of the crime."),
      connections: z
        .array(
          z.object({
            id,
            rooms: z.array(name).length(2),
            door: coordinates(2).describe("Its place on the floor plan."),
          }),
        )
        .length(18),
      signs: z.array(name).length(10),
      types: z.array(name).length(5).describe("The types of weapon."),
      weapons: z
        .array(z.object({ id, name, type: name, room: name, signs: z.array(name).length(2) }))
        .min(5)
        .max(40),
      suspects: z.record(initial, name).describe("6 names, by initial."),
      motives: z
        .array(z.object({ id, suspect: initial, name, witnesses: z.array(initial).length(2), evidence_room: name }))
        .length(18)
        .describe("3 for each suspect."),
    })
    .describe("A board for Awkward Guests 2: The Berwick Cases.");
});

export type BoardFile = z.infer<ReturnType<typeof boardShape>>;

const KINDS = { start: "START", "walk-in": "WALK_IN", scene: "SCENE" } as const;

export function assembleBoard(file: BoardFile): Board {
  const mansion = {
    rooms: file.rooms.map(({ name, kind, rect }) => ({ name, kind: KINDS[kind], rect: rect ?? null })),
    connections: file.connections.map(({ id, rooms, door }) => ({ id, rooms, door: door ?? null })),
    weapons: file.weapons,
  };
  return {
    grid: file.grid ?? null,
    ...mansion,
    paths: tracePaths(mansion),
    suspects: Object.entries(file.suspects).map(([initial, name]) => ({ initial, name })),
    motives: file.motives.map(({ evidence_room, ...motive }) => ({ ...motive, evidenceRoom: evidence_room })),
    weaponTypes: file.types,
    signs: file.signs,
  };
}
