import { memoiseByObject } from "../../../lib/memoise.ts";
import { joinWords } from "../../../lib/words.ts";
import { type MoveReader, type Vocabulary, vocabulary } from "../../core/move-reader.ts";
import { type Board, type Initial, initials, type RoomName, roomsOf } from "../board/board.ts";

/** Reads one sort of name from a move: an optional one, a required one, or a list. */
export interface NameReader<T> {
  maybe(): T | undefined;
  one(): T;
  many(): T[];
}

export interface NameReaders {
  suspect: NameReader<Initial>;
  motive: NameReader<number>;
  weapon: NameReader<number>;
  type: NameReader<string>;
  room: NameReader<RoomName>;
  /** By its number, or room by room. */
  path(): RoomName[];
}

export function namesIn(reader: MoveReader, board: Board): NameReaders {
  const known = vocabulariesOf(board);

  function named<T>(what: string, read: () => T | undefined): NameReader<T> {
    const maybe = (): T | undefined => reader.named(read);
    return { maybe, one: () => maybe() ?? reader.expected(what), many: () => reader.many(maybe) };
  }

  const room = named(`a room (${joinWords(roomsOf(board), "or")})`, () => reader.maybe(known.rooms));
  return {
    suspect: named(`a suspect (${joinWords(initials(board), "or")})`, () => reader.maybe(known.suspects)),
    motive: named("a motive's number or name", () => reader.number() ?? reader.maybe(known.motives)),
    weapon: named("a weapon's number or name", () => reader.number() ?? reader.maybe(known.weapons)),
    type: named(`a type of weapon (${joinWords(board.weaponTypes, "or")})`, () => reader.maybe(known.types)),
    room,
    path() {
      const rooms = reader.maybe(known.paths) ?? room.many();
      return rooms.length > 0 ? rooms : reader.expected(`a path's number (1 to ${board.paths.length}) or its rooms`);
    },
  };
}

interface Vocabularies {
  suspects: Vocabulary<Initial>;
  motives: Vocabulary<number>;
  weapons: Vocabulary<number>;
  types: Vocabulary<string>;
  rooms: Vocabulary<RoomName>;
  paths: Vocabulary<RoomName[]>;
}

const vocabulariesOf = memoiseByObject(
  (board: Board): Vocabularies => ({
    suspects: vocabulary([...board.suspects.map(({ initial }) => [initial, initial] as const), ...suspectNames(board)]),
    motives: vocabulary(board.motives.map(({ name, id }) => [name, id])),
    weapons: vocabulary(
      board.weapons.flatMap(({ name, id, room }) => [...withArticle(name, id), [`${name} ${room}`, id] as const]),
    ),
    types: vocabulary([
      ...board.weaponTypes.map((type) => [type, type] as const),
      ...board.weaponTypes.map((type) => [type.replace(/s$/, ""), type] as const),
    ]),
    rooms: vocabulary(board.rooms.flatMap(({ name }) => withArticle(name, name))),
    paths: vocabulary(board.paths.map(({ id, rooms }) => [id, rooms])),
  }),
);

function withArticle<T>(name: string, meaning: T): [string, T][] {
  return [
    [name, meaning],
    [`the ${name}`, meaning],
  ];
}

/** The full name, the first name, and the surname with or without its particles, where no one else shares them. */
function suspectNames({ suspects }: Board): [string, Initial][] {
  const all = suspects.flatMap(({ initial, name }) => {
    const [first = name, ...rest] = name.split(" ");
    return [name, first, rest.join(" "), ...rest.slice(-1)].map((part): [string, Initial] => [part, initial]);
  });
  return all.filter(([part, initial]) => part && !all.some(([other, theirs]) => other === part && theirs !== initial));
}
