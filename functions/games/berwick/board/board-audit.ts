import { count, without } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import { errorIf, type FieldError } from "../../core/box-file.ts";
import { spelling } from "../../core/move-reader.ts";
import { PATH_CONNECTIONS, roomsOf } from "./board.ts";
import { assembleBoard, type BoardFile } from "./board-file.ts";

const SUSPECTS = 6;
const MOTIVES_EACH = 3;
const ROOMS = { start: 4, "walk-in": 5, scene: 1 } as const;

export function auditBoard(file: BoardFile): FieldError[] {
  const errors = [...wrongCounts(file), ...duplicates(file), ...unknownNames(file)];
  // Paths can be traced only once the counts and names are valid.
  return errors.length > 0 ? errors : unreachableParts(file);
}

function wrongCounts({ rooms, suspects, motives }: BoardFile): FieldError[] {
  const expect = (list: string, what: string, found: number, wanted: number): FieldError[] =>
    errorIf(found !== wanted, [list], `There must be ${wanted} ${what}, not ${found}.`);
  const roomsOfKind = (kind: string): number => count(rooms, (room) => room.kind === kind);
  const motivesOf = (initial: string): number => count(motives, ({ suspect }) => suspect === initial);
  const initials = Object.keys(suspects);

  return [
    ...Object.entries(ROOMS).flatMap(([kind, wanted]) =>
      expect("rooms", `of kind "${kind}"`, roomsOfKind(kind), wanted),
    ),
    ...expect("suspects", "suspects", initials.length, SUSPECTS),
    ...initials.flatMap((initial) => expect("motives", `motives for ${initial}`, motivesOf(initial), MOTIVES_EACH)),
  ];
}

function duplicates(file: BoardFile): FieldError[] {
  // Names are compared as a typed move compares them, so that each can be told from the others.
  const duplicatesIn = (values: (string | number)[], pathOf: (index: number) => FieldError["path"]): FieldError[] => {
    const spellings = values.map((value) => spelling(String(value)));
    return values.flatMap((value, index) =>
      errorIf(spellings.indexOf(spelling(String(value))) < index, pathOf(index), `${value} is there twice.`),
    );
  };
  const initials = Object.keys(file.suspects);

  return [
    ...(["rooms", "weapons", "motives"] as const).flatMap((list) =>
      duplicatesIn(
        file[list].map(({ name }) => name),
        (index) => [list, index, "name"],
      ),
    ),
    ...(["connections", "weapons", "motives"] as const).flatMap((list) =>
      duplicatesIn(
        file[list].map(({ id }) => id),
        (index) => [list, index, "id"],
      ),
    ),
    ...(["signs", "types"] as const).flatMap((list) => duplicatesIn(file[list], (index) => [list, index])),
    ...duplicatesIn(Object.values(file.suspects), (index) => ["suspects", initials[index] ?? ""]),
    ...duplicatesIn(
      file.connections.map(({ rooms }) => rooms.toSorted().join(" to ")),
      (index) => ["connections", index],
    ),
    ...file.connections.flatMap(({ rooms }, index) => duplicatesIn(rooms, () => ["connections", index, "rooms"])),
    ...file.weapons.flatMap(({ signs }, index) => duplicatesIn(signs, () => ["weapons", index, "signs"])),
    ...file.motives.flatMap(({ witnesses }, index) => duplicatesIn(witnesses, () => ["motives", index, "witnesses"])),
  ];
}

function unknownNames(file: BoardFile): FieldError[] {
  const oneOf = (known: string[], values: string[], ...path: FieldError["path"]): FieldError[] =>
    values
      .filter((value) => !known.includes(value))
      .map((value) => ({ path, detail: `"${value}" must be one of ${joinWords(known, "or")}.` }));
  const rooms = file.rooms.map(({ name }) => name);
  const suspects = Object.keys(file.suspects);

  return [
    ...file.connections.flatMap((connection, index) => oneOf(rooms, connection.rooms, "connections", index, "rooms")),
    ...file.weapons.flatMap((weapon, index) => [
      ...oneOf(file.types, [weapon.type], "weapons", index, "type"),
      ...oneOf(rooms, [weapon.room], "weapons", index, "room"),
      ...oneOf(file.signs, weapon.signs, "weapons", index, "signs"),
    ]),
    ...file.motives.flatMap((motive, index) => [
      ...oneOf(suspects, [motive.suspect], "motives", index, "suspect"),
      ...oneOf(without(suspects, [motive.suspect]), motive.witnesses, "motives", index, "witnesses"),
      ...oneOf(rooms, [motive.evidence_room], "motives", index, "evidence_room"),
    ]),
  ];
}

function unreachableParts(file: BoardFile): FieldError[] {
  const board = assembleBoard(file);
  const pathsWithWeapons = board.paths.filter(({ weapons }) => weapons.length > 0);

  const stranded = roomsOf(board, "START")
    .filter((start) => !pathsWithWeapons.some(({ rooms }) => rooms[0] === start))
    .map((start) => ({
      path: ["rooms", roomsOf(board).indexOf(start)],
      detail: `No path of ${PATH_CONNECTIONS} connections leads from the ${start} past a weapon to the scene.`,
    }));
  const unreachable = board.weapons.flatMap(({ id, room }, index) =>
    pathsWithWeapons.some(({ weapons }) => weapons.includes(id))
      ? []
      : [{ path: ["weapons", index, "room"], detail: `No killer's path crosses the ${room}.` }],
  );
  return [...stranded, ...unreachable];
}
