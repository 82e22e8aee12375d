import * as z from "zod";
import { assertDefined, count, firstDuplicate, without } from "../../../lib/lists.ts";
import { once } from "../../../lib/memoise.ts";
import { boxFormat, errorIf, type FieldError } from "../../core/box-file.ts";
import { PATTER_TOPICS, type Patter } from "./asides.ts";
import standard from "./board.json?raw";
import {
  allPaths,
  type Board,
  boardShape,
  initials,
  motivesOf,
  motiveTypes,
  references,
  roomNames,
  scene,
  signs,
  startingRooms,
  weaponTypes,
} from "./board.ts";
import { buildCatalogue, type Card, type CardId } from "./catalogue.ts";

export interface Box {
  board: Board;
  catalogue: Card[];
}

export function cardOf({ catalogue }: Box, id: CardId): Card {
  return assertDefined(catalogue[id]);
}

const shape = once(() => {
  const word = z.string().min(1);
  return z.strictObject({
    game: z.literal("walton").optional(),
    ...boardShape().shape,
    patter: z.record(z.enum(PATTER_TOPICS), z.record(word, word)),
  });
});

export const box = boxFormat<z.infer<ReturnType<typeof shape>>, Box>({
  standard,
  standardIsExact: true,
  shape,
  audit({ patter, ...board }) {
    const errors = [...auditRooms(board), ...auditMotives(board), ...auditWeapons(board)];
    // Paths and flavour text can be checked only once the names are valid.
    return errors.length > 0 ? errors : [...auditPaths(board), ...auditPatter(board, patter)];
  },
  assemble: ({ game: _, patter, ...board }) => ({ board, catalogue: buildCatalogue(board, patter) }),
});

function checkRoom(board: Board, room: string, path: FieldError["path"]): FieldError[] {
  return errorIf(!roomNames(board).includes(room), path, `There is no room called ${room}.`);
}

function auditRooms(board: Board): FieldError[] {
  const twice = firstDuplicate(references(board));
  return [
    ...errorIf(twice !== undefined, ["rooms"], `Two suspects or rooms are called ${twice}.`),
    ...errorIf(count(board.rooms, ({ kind }) => kind === "SCENE") !== 1, ["rooms"], "One room must be the scene."),
    ...errorIf(startingRooms(board).length !== 4, ["rooms"], "Four rooms must be starting rooms."),
    ...board.routes.flatMap((route, index) => route.flatMap((room) => checkRoom(board, room, ["routes", index]))),
  ];
}

function auditMotives(board: Board): FieldError[] {
  const suspects = initials(board);
  return [
    ...suspects.flatMap((suspect, index) =>
      errorIf(motivesOf(board, suspect).length !== 3, ["suspects", index], `${suspect} must have three motives.`),
    ),
    ...board.motives.flatMap(({ number, suspect, witnesses, evidenceRoom }, index) => [
      ...errorIf(number !== index + 1, ["motives", index, "number"], `This motive must be number ${index + 1}.`),
      ...errorIf(
        count(without(suspects, [suspect]), (other) => witnesses.includes(other)) !== 2,
        ["motives", index, "witnesses"],
        `The witnesses must be two different suspects other than ${suspect}.`,
      ),
      ...checkRoom(board, evidenceRoom, ["motives", index, "evidenceRoom"]),
    ]),
  ];
}

function auditWeapons(board: Board): FieldError[] {
  const signPairs = board.weapons.map((weapon) => weapon.signs.toSorted().join());
  return board.weapons.flatMap(({ number, room }, index) => [
    ...errorIf(number !== index + 1, ["weapons", index, "number"], `This weapon must be number ${index + 1}.`),
    ...checkRoom(board, room, ["weapons", index, "room"]),
    ...errorIf(
      signPairs.indexOf(assertDefined(signPairs[index])) !== index,
      ["weapons", index, "signs"],
      "An earlier weapon leaves the same two signs.",
    ),
  ]);
}

function auditPaths(board: Board): FieldError[] {
  return board.weapons.flatMap(({ room }, index) =>
    errorIf(
      !startingRooms(board).every((start) => allPaths(board).some((path) => path[0] === start && path.includes(room))),
      ["weapons", index, "room"],
      `From some starting room, no path to the ${scene(board)} leads through the ${room}.`,
    ),
  );
}

function auditPatter(board: Board, patter: Patter): FieldError[] {
  const motives = board.motives.map(({ number }) => number);
  const subjects: Record<keyof Patter, (string | number)[]> = {
    pastimes: startingRooms(board),
    companions: initials(board),
    solitudes: initials(board),
    traces: without(roomNames(board), [scene(board)]),
    gossip: motives,
    exhibits: motives,
    motiveTypes: motiveTypes(board),
    weapons: board.weapons.map(({ number }) => number),
    weaponTypes: weaponTypes(board),
    signs: signs(board),
  };
  return PATTER_TOPICS.flatMap((topic) =>
    subjects[topic].flatMap((about) => errorIf(!(about in patter[topic]), ["patter", topic], `${about} needs a line.`)),
  );
}
