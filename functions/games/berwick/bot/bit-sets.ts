import { assertDefined, count, distinct, without } from "../../../lib/lists.ts";
import { type Board, type Initial, initials, type RoomName, roomsOf, weaponOf } from "../board/board.ts";
import type { Lead } from "../notebook/deduction.ts";
import { CONNECTIONS_A_DRAW, HELP_NAMES } from "../rules/inquiries.ts";
import type { Query } from "../rules/moves.ts";
import { evidenceFound, testified } from "../rules/murder.ts";
import type { KnownClues, Secret } from "./sample-secrets.ts";

/*
 * A bot tries thousands of answers for one move, so it works on a copy of the sheet in which sets are bit masks. A
 * suspect's `excluded` mask packs three sets: rooms they kept out of (from bit 0, walk-in rooms first), rooms they did
 * not start in (from bit 10), and types of weapon they would not use (from bit 20).
 */
const [STARTS_SHIFT, TYPES_SHIFT] = [10, 20];
const [ALL_STARTS, ALL_TYPES] = [0b11_1111_1111 << STARTS_SHIFT, 0b1_1111 << TYPES_SHIFT];

/** The case as it stands, with only what the notebook leaves open. */
export interface CaseBits {
  board: Board;
  known: KnownClues;
  rooms: RoomName[];
  suspects: SuspectBits[];
  sheet: SheetBits;
}

export interface SuspectBits {
  /** All three of their motives. */
  own: number;
  paths: { excluded: number; connections: number }[];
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
  excluded: number[];
}

export interface SecretBits {
  killer: number;
  motive: number;
  crossed: number;
  bodySigns: number;
  first: number;
  second: number;
  evidence: number;
  /** By suspect: the exclusions that each answer would bring. */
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

export function caseBitsOf(board: Board, known: KnownClues, leads: Lead[]): CaseBits {
  const { findings } = known;
  const rooms = distinct([...roomsOf(board, "WALK_IN"), ...roomsOf(board)]);
  const connections = board.connections.map(({ id }) => id);
  const uses = (room: RoomName): number => count(findings.help, (use) => use.room === room);
  const testimonyBits = (position: number): number =>
    bitsWhere(board.motives, ({ id, witnesses }) =>
      findings.testimonies.some(
        ({ motive, witness, given }) => given && motive === id && witness === witnesses[position],
      ),
    );

  const suspects = initials(board).map((suspect): SuspectBits => {
    const theirs = leads.filter(({ motive }) => motive.suspect === suspect);
    const means = theirs.flatMap((lead) => lead.means);
    const armed = theirs.map((lead) => ({ ...lead, weapons: new Set(lead.means.map(({ weapon }) => weapon)) }));
    return {
      own: bitsWhere(board.motives, (motive) => motive.suspect === suspect),
      paths: distinct(means.map(({ path }) => path)).map((path) => ({
        excluded: bitsFor(rooms, path.rooms) | (bitsFor(rooms, path.rooms.slice(0, 1)) << STARTS_SHIFT),
        connections: bitsFor(connections, path.connections),
      })),
      weapons: distinct(means.map(({ weapon }) => weapon)).map((weapon) => ({
        room: bitsFor(rooms, [weapon.room]),
        type: bitsFor(board.weaponTypes, [weapon.type]) << TYPES_SHIFT,
        signs: bitsFor(board.signs, weapon.signs),
        motives: bitsFor(
          board.motives,
          armed.filter(({ weapons }) => weapons.has(weapon)).map(({ motive }) => motive),
        ),
      })),
    };
  });

  const sheet = {
    first: testimonyBits(0),
    second: testimonyBits(1),
    evidence: bitsWhere(board.motives, ({ id }) =>
      findings.evidence.some(({ motive, found }) => found && motive === id),
    ),
    refuted: bitsWhere(board.motives, (motive) => !leads.some((lead) => lead.motive === motive)),
    unusedConnections: 0,
    absentSigns: 0,
    askedOnce: bitsWhere(rooms, (room) => uses(room) >= 1),
    askedTwice: bitsWhere(rooms, (room) => uses(room) >= 2),
    connectionsDrawn: 0,
    signsDrawn: 0,
    excluded: suspects.map(() => 0),
  };
  return { board, known, rooms, suspects, sheet };
}

export function secretBitsOf(
  { board, known, rooms }: CaseBits,
  { murder, rankings, connections, signs }: Secret,
): SecretBits {
  const testimonyBits = (position: number): number =>
    bitsWhere(board.motives, ({ id, witnesses }) =>
      testified(murder, { motive: id, witness: assertDefined(witnesses[position]) }),
    );
  const names = rankings.map(({ room, suspects }) => {
    const earlier = known.findings.help.filter((use) => use.room === room);
    const crossers = murder.path.includes(room) ? [murder.killer] : [];
    const left = without(suspects, [...crossers, ...earlier.flatMap(({ cleared }) => cleared)]);
    return HELP_NAMES.map((amount, use) => (use < earlier.length ? [] : left.splice(0, amount)));
  });
  const namedAt = (use: number): number[] =>
    initials(board).map((suspect) => bitsWhere(names, (uses) => assertDefined(uses[use]).includes(suspect)));

  return {
    killer: initials(board).indexOf(murder.killer),
    motive: bitsWhere(board.motives, ({ id }) => id === murder.motive),
    crossed: bitsFor(rooms, murder.path),
    bodySigns: bitsFor(board.signs, weaponOf(board, murder.weapon).signs),
    first: testimonyBits(0),
    second: testimonyBits(1),
    evidence: bitsWhere(board.motives, ({ id }) => evidenceFound(murder, id)),
    favourites: murder.favourites.map(({ type }) => ALL_TYPES ^ (bitsFor(board.weaponTypes, [type]) << TYPES_SHIFT)),
    alibis: murder.alibis.map(({ room }) => ALL_STARTS ^ (bitsFor(rooms, [room]) << STARTS_SHIFT)),
    namedFirst: namedAt(0),
    namedSecond: namedAt(1),
    connections: connections.map((card) => bitsWhere(board.connections, ({ id }) => id === card)),
    signs: signs.map((card) => bitsFor(board.signs, [card])),
  };
}

export function answerTo({ board, rooms, suspects }: CaseBits, query: Query): ApplyAnswer {
  const indexesOf = (named: Initial[]): number[] => named.map((suspect) => initials(board).indexOf(suspect));
  const exclude = ({ excluded }: SheetBits, suspect: number, more: number): void => {
    excluded[suspect] = assertDefined(excluded[suspect]) | more;
  };

  switch (query.kind) {
    case "testimonies": {
      const boxes = (position: number): number =>
        bitsWhere(board.motives, ({ suspect, witnesses }) =>
          [suspect, assertDefined(witnesses[position])].every((one) => query.suspects.includes(one)),
        );
      const [first, second] = [boxes(0), boxes(1)];
      return (sheet, secret) => {
        sheet.first |= first & secret.first;
        sheet.second |= second & secret.second;
        sheet.refuted |= (first & ~secret.first) | (second & ~secret.second);
      };
    }
    case "evidence": {
      const boxes = bitsWhere(board.motives, ({ evidenceRoom }) => evidenceRoom === query.room);
      return (sheet, secret) => {
        sheet.evidence |= boxes & secret.evidence;
        sheet.refuted |= boxes & ~secret.evidence;
      };
    }
    case "interrogation": {
      const asked = indexesOf(query.suspects);
      return (sheet, secret) => {
        const answers = query.topic === "ALIBI" ? secret.alibis : secret.favourites;
        for (const suspect of asked) exclude(sheet, suspect, assertDefined(answers[suspect]));
      };
    }
    case "help": {
      const room = bitsFor(rooms, [query.room]);
      const cards = query.suspects && indexesOf(query.suspects);
      return (sheet, secret) => {
        const named = sheet.askedOnce & room ? secret.namedSecond : secret.namedFirst;
        sheet.askedTwice |= sheet.askedOnce & room;
        sheet.askedOnce |= room;
        if (!cards)
          for (let suspect = 0; suspect < named.length; suspect++)
            exclude(sheet, suspect, assertDefined(named[suspect]) & room);
        else if (cards.includes(secret.killer) && secret.crossed & room)
          sheet.refuted |= ~assertDefined(suspects[secret.killer]).own;
        else for (const suspect of cards) exclude(sheet, suspect, room);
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

export function countBits(set: number): number {
  let members = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) members++;
  return members;
}

function bitsWhere<T>(all: readonly T[], has: (item: T) => boolean): number {
  return all.reduce((set, item, index) => (has(item) ? set | (1 << index) : set), 0);
}

function bitsFor<T>(all: readonly T[], some: readonly T[]): number {
  return some.reduce((set, item) => set | (1 << all.indexOf(item)), 0);
}
