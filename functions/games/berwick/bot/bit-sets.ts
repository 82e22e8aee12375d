import { assertDefined, count, distinct, without } from "../../../lib/lists.ts";
import { type Board, type Initial, initials, type RoomName, roomsOf, weaponOf } from "../board/board.ts";
import type { Lead } from "../notebook/deduction.ts";
import { CONNECTIONS_A_DRAW, HELP_NAMES } from "../rules/inquiries.ts";
import type { Query } from "../rules/moves.ts";
import { evidenceFound, testified } from "../rules/murder.ts";
import type { KnownClues, Secret } from "./sample-secrets.ts";

/*
 * A bot tries thousands of answers for one move, so it works on a copy of the sheet in which sets are bits.
 * A suspect's bars hold the rooms that they kept out of, the rooms that they did not start in, and the types of weapon
 * that they would not use. Walk-in rooms take the lowest bits.
 */
const [STARTS, TYPES] = [10, 20];
const [ALL_STARTS, ALL_TYPES] = [0b11_1111_1111 << STARTS, 0b1_1111 << TYPES];

/** The case as it stands, with only what the notebook leaves open. */
export interface CaseBits {
  board: Board;
  held: KnownClues;
  rooms: RoomName[];
  suspects: SuspectBits[];
  sheet: SheetBits;
}

export interface SuspectBits {
  /** All three of their motives. */
  own: number;
  paths: { bars: number; connections: number }[];
  weapons: { room: number; type: number; signs: number; motives: number }[];
}

/** What a bot would know after some answers. */
export interface SheetBits {
  /** Motives to which the first witness testified, the second did, and for which evidence was found. */
  first: number;
  second: number;
  evidence: number;
  refuted: number;
  unusedConnections: number;
  absentSigns: number;
  /** Rooms in which the help has been asked once, and twice. */
  askedOnce: number;
  askedTwice: number;
  connectionsDrawn: number;
  signsDrawn: number;
  bars: number[];
}

/** A secret, as bits. */
export interface SecretBits {
  killer: number;
  motive: number;
  crossed: number;
  /** The signs on the body. */
  wounds: number;
  first: number;
  second: number;
  evidence: number;
  /** By suspect: the bars that each answer would bring. */
  favourites: number[];
  alibis: number[];
  /** By suspect: the rooms in which the help would name them at its first use, and at its second. */
  namedFirst: number[];
  namedSecond: number[];
  connections: number[];
  signs: number[];
}

/** Writes onto a sheet the answer that a query would get, were this the secret. */
export type ApplyAnswer = (sheet: SheetBits, secret: SecretBits) => void;

export function caseBitsOf(board: Board, held: KnownClues, leads: Lead[]): CaseBits {
  const { findings } = held;
  const rooms = distinct([...roomsOf(board, "WALK_IN"), ...roomsOf(board)]);
  const connections = board.connections.map(({ id }) => id);
  const uses = (room: RoomName): number => count(findings.help, (use) => use.room === room);
  const heard = (place: number): number =>
    bits(board.motives, ({ id, witnesses }) =>
      findings.testimonies.some(({ motive, witness, given }) => given && motive === id && witness === witnesses[place]),
    );

  const suspects = initials(board).map((suspect): SuspectBits => {
    const theirs = leads.filter(({ motive }) => motive.suspect === suspect);
    const means = theirs.flatMap((lead) => lead.means);
    const armed = theirs.map((lead) => ({ ...lead, weapons: new Set(lead.means.map(({ weapon }) => weapon)) }));
    return {
      own: bits(board.motives, (motive) => motive.suspect === suspect),
      paths: distinct(means.map(({ path }) => path)).map((path) => ({
        bars: bitsFor(rooms, path.rooms) | (bitsFor(rooms, path.rooms.slice(0, 1)) << STARTS),
        connections: bitsFor(connections, path.connections),
      })),
      weapons: distinct(means.map(({ weapon }) => weapon)).map((weapon) => ({
        room: bitsFor(rooms, [weapon.room]),
        type: bitsFor(board.weaponTypes, [weapon.type]) << TYPES,
        signs: bitsFor(board.signs, weapon.signs),
        motives: bitsFor(
          board.motives,
          armed.filter(({ weapons }) => weapons.has(weapon)).map(({ motive }) => motive),
        ),
      })),
    };
  });

  const sheet = {
    first: heard(0),
    second: heard(1),
    evidence: bits(board.motives, ({ id }) => findings.evidence.some(({ motive, found }) => found && motive === id)),
    refuted: bits(board.motives, (motive) => !leads.some((lead) => lead.motive === motive)),
    unusedConnections: 0,
    absentSigns: 0,
    askedOnce: bits(rooms, (room) => uses(room) >= 1),
    askedTwice: bits(rooms, (room) => uses(room) >= 2),
    connectionsDrawn: 0,
    signsDrawn: 0,
    bars: suspects.map(() => 0),
  };
  return { board, held, rooms, suspects, sheet };
}

export function secretBitsOf(
  { board, held, rooms }: CaseBits,
  { murder, rankings, connections, signs }: Secret,
): SecretBits {
  const heard = (place: number): number =>
    bits(board.motives, ({ id, witnesses }) =>
      testified(murder, { motive: id, witness: assertDefined(witnesses[place]) }),
    );
  const names = rankings.map(({ room, suspects }) => {
    const earlier = held.findings.help.filter((use) => use.room === room);
    const crossers = murder.path.includes(room) ? [murder.killer] : [];
    const left = without(suspects, [...crossers, ...earlier.flatMap(({ cleared }) => cleared)]);
    return HELP_NAMES.map((amount, use) => (use < earlier.length ? [] : left.splice(0, amount)));
  });
  const namedAt = (use: number): number[] =>
    initials(board).map((suspect) => bits(names, (uses) => assertDefined(uses[use]).includes(suspect)));

  return {
    killer: initials(board).indexOf(murder.killer),
    motive: bits(board.motives, ({ id }) => id === murder.motive),
    crossed: bitsFor(rooms, murder.path),
    wounds: bitsFor(board.signs, weaponOf(board, murder.weapon).signs),
    first: heard(0),
    second: heard(1),
    evidence: bits(board.motives, ({ id }) => evidenceFound(murder, id)),
    favourites: murder.favourites.map(({ type }) => ALL_TYPES ^ (bitsFor(board.weaponTypes, [type]) << TYPES)),
    alibis: murder.alibis.map(({ room }) => ALL_STARTS ^ (bitsFor(rooms, [room]) << STARTS)),
    namedFirst: namedAt(0),
    namedSecond: namedAt(1),
    connections: connections.map((card) => bits(board.connections, ({ id }) => id === card)),
    signs: signs.map((card) => bitsFor(board.signs, [card])),
  };
}

export function answerTo({ board, rooms, suspects }: CaseBits, query: Query): ApplyAnswer {
  const places = (named: Initial[]): number[] => named.map((suspect) => initials(board).indexOf(suspect));
  const bar = ({ bars }: SheetBits, suspect: number, more: number): void => {
    bars[suspect] = assertDefined(bars[suspect]) | more;
  };

  switch (query.kind) {
    case "testimonies": {
      const boxes = (place: number): number =>
        bits(board.motives, ({ suspect, witnesses }) =>
          [suspect, assertDefined(witnesses[place])].every((one) => query.suspects.includes(one)),
        );
      const [first, second] = [boxes(0), boxes(1)];
      return (sheet, secret) => {
        sheet.first |= first & secret.first;
        sheet.second |= second & secret.second;
        sheet.refuted |= (first & ~secret.first) | (second & ~secret.second);
      };
    }
    case "evidence": {
      const boxes = bits(board.motives, ({ evidenceRoom }) => evidenceRoom === query.room);
      return (sheet, secret) => {
        sheet.evidence |= boxes & secret.evidence;
        sheet.refuted |= boxes & ~secret.evidence;
      };
    }
    case "interrogation": {
      const asked = places(query.suspects);
      return (sheet, secret) => {
        const answers = query.topic === "ALIBI" ? secret.alibis : secret.favourites;
        for (const suspect of asked) bar(sheet, suspect, assertDefined(answers[suspect]));
      };
    }
    case "help": {
      const room = bitsFor(rooms, [query.room]);
      const cards = query.suspects && places(query.suspects);
      return (sheet, secret) => {
        const named = sheet.askedOnce & room ? secret.namedSecond : secret.namedFirst;
        sheet.askedTwice |= sheet.askedOnce & room;
        sheet.askedOnce |= room;
        if (!cards)
          for (let suspect = 0; suspect < named.length; suspect++)
            bar(sheet, suspect, assertDefined(named[suspect]) & room);
        else if (cards.includes(secret.killer) && secret.crossed & room)
          sheet.refuted |= ~assertDefined(suspects[secret.killer]).own;
        else for (const suspect of cards) bar(sheet, suspect, room);
      };
    }
    case "connections":
      return (sheet, secret) => {
        for (let card = 0; card < CONNECTIONS_A_DRAW; card++) {
          sheet.unusedConnections |= secret.connections[sheet.connectionsDrawn++] ?? 0;
        }
      };
    case "forensics":
      return (sheet, secret) => {
        sheet.absentSigns |= secret.signs[sheet.signsDrawn++] ?? 0;
      };
  }
}

/** How many bits are set. */
export function countBits(set: number): number {
  let members = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) members++;
  return members;
}

function bits<T>(all: readonly T[], has: (item: T) => boolean): number {
  return all.reduce((set, item, index) => (has(item) ? set | (1 << index) : set), 0);
}

function bitsFor<T>(all: readonly T[], some: readonly T[]): number {
  return some.reduce((set, item) => set | (1 << all.indexOf(item)), 0);
}
