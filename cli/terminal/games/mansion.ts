import type { BerwickBoard, WaltonBoard } from "../../../client/index.ts";
import { columns, type Line, section } from "../ui/screen.ts";
import { humanise } from "../ui/words.ts";

type Board = BerwickBoard | WaltonBoard;

const numberOf = (thing: { id: number } | { number: number }): number => ("id" in thing ? thing.id : thing.number);

/** The board of either Awkward Guests game. */
export function mansion({ suspects, motives, weapons, rooms }: Board, doors: readonly (readonly string[])[]): Line[] {
  const beside = (room: string): string[] =>
    doors.filter((door) => door.includes(room)).flatMap((door) => door.filter((end) => end !== room));
  return [
    ...section("Suspects", columns(suspects.map(({ initial, name }) => [initial, name]))),
    ...section(
      "Motives, with their witnesses and where the evidence would be",
      columns(
        motives.map((each) => [
          `${numberOf(each)}`,
          each.suspect,
          each.name,
          each.witnesses.join(" "),
          each.evidenceRoom,
        ]),
      ),
    ),
    ...section(
      "Weapons",
      columns(weapons.map((each) => [`${numberOf(each)}`, each.name, each.type, each.room, each.signs.join(", ")])),
    ),
    ...section(
      "Rooms, and where they lead",
      columns(rooms.map(({ name, kind }) => [name, humanise(kind), beside(name).join(", ")])),
    ),
  ];
}

export function accusation(
  { suspects, motives, weapons }: Board,
  suspect: string,
  motive: number,
  weapon?: number,
): string {
  return [
    suspects.find(({ initial }) => initial === suspect),
    motives.find((each) => numberOf(each) === motive),
    weapons.find((each) => numberOf(each) === weapon),
  ]
    .flatMap((each) => each?.name ?? [])
    .join(", ");
}
