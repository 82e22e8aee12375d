import { sum } from "../../../lib/lists.ts";
import {
  type Board,
  type Initial,
  initials,
  type Motive,
  motiveOf,
  type Path,
  type Room,
  startingRooms,
  type Weapon,
} from "../board/board.ts";
import { type Clue, motivesLeft, ofFamily, ofKind, weaponsLeft } from "../board/clues.ts";
import { allPathBits, type RoomBits, roomSet } from "./path-bits.ts";
import { NO_SEATING, type Seatings, seatingsWhere } from "./seatings.ts";

export interface Solution {
  killer: Initial;
  motive: number;
  weapon: number;
  accomplice: Initial | null;
  accompliceMotive: number | null;
}

interface Culprits {
  killer: Initial;
  accomplice: Initial | null;
}

/** All that is still open if these are the culprits. Any motives go with any weapon, so the solutions multiply out. */
export interface Theory extends Culprits {
  motives: number[];
  /** `[null]` when there is no accomplice. */
  accompliceMotives: (number | null)[];
  weapons: number[];
  /** The ways by which the killer could have fetched one of those weapons. */
  paths: Path[];
}

/** What everyone knows before the first card: whether this level's cases can have an accomplice. */
export interface Premises {
  accomplices: boolean;
}

/** Exactly the solutions of those nights on which all these cards could be dealt. A missing card proves nothing. */
export function solve(board: Board, clues: readonly Clue[], premises: Premises): Solution[] {
  return theories(board, clues, allCandidates(board, premises)).flatMap(solutionsOf);
}

export function countSolutions(board: Board, clues: readonly Clue[], premises: Premises): number {
  return sum(theories(board, clues, allCandidates(board, premises)).map(sizeOf));
}

export function solutionsOf({ killer, accomplice, motives, accompliceMotives, weapons }: Theory): Solution[] {
  const solutions: Solution[] = [];
  for (const motive of motives) {
    for (const accompliceMotive of accompliceMotives) {
      for (const weapon of weapons) solutions.push({ killer, motive, weapon, accomplice, accompliceMotive });
    }
  }
  return solutions;
}

export function sizeOf({ motives, accompliceMotives, weapons }: Theory): number {
  return motives.length * accompliceMotives.length * weapons.length;
}

/** The answers that are worth trying, for a caller that has ruled out the rest or does not care about them. */
export interface Candidates {
  killers: Initial[];
  /** `null` for none. */
  accomplices: (Initial | null)[];
  motives: Motive[];
  weapons: Weapon[];
}

export function allCandidates(board: Board, { accomplices }: Premises): Candidates {
  const { motives, weapons } = board;
  return { killers: initials(board), accomplices: accomplices ? [null, ...initials(board)] : [null], motives, weapons };
}

export function theories(board: Board, clues: readonly Clue[], candidates: Candidates): Theory[] {
  if (contradictOutright(clues)) return [];
  const alibis = ofFamily(clues, "ALIBI");
  const motives = motivesLeft(candidates, clues);
  const weapons = weaponsLeft(candidates, clues).map(({ number, room }) => ({ number, room: roomSet(board, [room]) }));
  const sightings = ofKind(clues, "SIGHTING").map(({ room, suspects }) => ({ room: roomSet(board, [room]), suspects }));
  const closed = ofKind(clues, "ROUTE_CLOSED").map(({ route }) => roomSet(board, route));
  const open = allPathBits(board).filter(({ routes }) => !closed.some((route) => routes.includes(route)));
  const mayHelp = partnerships(board, clues);

  const found: Theory[] = [];
  for (const killer of candidates.killers) {
    const own = motives.filter(({ suspect }) => suspect === killer);
    if (own.length === 0) continue;
    const { crossed, unarmed } = readSightings(sightings, killer);
    const reachableWeapons = weapons.filter(({ room }) => !(room & unarmed));
    const weaponRooms = reachableWeapons.reduce((rooms, { room }) => rooms | room, 0);
    const ways = open.filter(({ rooms }) => (rooms & crossed) === crossed && rooms & weaponRooms);
    if (ways.length === 0) continue;

    for (const accomplice of candidates.accomplices) {
      if (accomplice !== null && !mayHelp(killer, accomplice)) continue;
      // Both witnesses of the crime's motive always speak, and an accomplice would not.
      const killerMotives = own.filter(({ witnesses }) => accomplice === null || !witnesses.includes(accomplice));
      const helperMotives = motives.filter(({ suspect }) => suspect === accomplice).map(({ number }) => number);
      if (killerMotives.length === 0 || (accomplice !== null && helperMotives.length === 0)) continue;

      const starts = roomSet(board, startsOfKiller(board, alibis, { killer, accomplice }));
      const walks = ways.filter(({ start }) => start & starts);
      if (walks.length === 0) continue;
      const reached = walks.reduce((all, { rooms }) => all | rooms, 0);
      found.push({
        killer,
        accomplice,
        motives: killerMotives.map(({ number }) => number),
        accompliceMotives: accomplice === null ? [null] : helperMotives,
        weapons: reachableWeapons.filter(({ room }) => room & reached).map(({ number }) => number),
        paths: walks.map(({ path }) => path),
      });
    }
  }
  return found;
}

/** Even a killer tells only one story, and the staff do not both catch and clear a guest. */
function contradictOutright(clues: readonly Clue[]): boolean {
  const about = (kind: "ALONE" | "COMPANY" | "CONSPIRING" | "NOT_CONSPIRING") =>
    ofKind(clues, kind).map(({ suspect }) => suspect);
  const overlap = (some: Initial[], others: Initial[]) => some.some((suspect) => others.includes(suspect));
  return overlap(about("ALONE"), about("COMPANY")) || overlap(about("CONSPIRING"), about("NOT_CONSPIRING"));
}

/** A killer who is named crossed that room; a killer who is not took no weapon from it. */
function readSightings(
  sightings: { room: RoomBits; suspects: Initial[] }[],
  killer: Initial,
): { crossed: RoomBits; unarmed: RoomBits } {
  const roomsWhere = (named: boolean) =>
    sightings.reduce((rooms, { room, suspects }) => (suspects.includes(killer) === named ? rooms | room : rooms), 0);
  return { crossed: roomsWhere(true), unarmed: roomsWhere(false) };
}

/** An accomplice has not been cleared by the staff, and has neither exposed the killer nor been exposed by them. */
function partnerships(board: Board, clues: readonly Clue[]): (killer: Initial, accomplice: Initial) => boolean {
  const cleared = ofKind(clues, "NOT_CONSPIRING").map(({ suspect }) => suspect);
  const atOdds = ofKind(clues, "TESTIMONY").map(({ motive, witness }) => [motiveOf(board, motive).suspect, witness]);
  return (killer, accomplice) =>
    accomplice !== killer &&
    !cleared.includes(accomplice) &&
    !atOdds.some((pair) => pair.includes(killer) && pair.includes(accomplice));
}

/** The rooms from which the killer can have set out, if every alibi is to fit. */
function startsOfKiller(board: Board, alibis: readonly Clue[], { killer, accomplice }: Culprits): Room[] {
  const where = seatingsWhere(board);

  function fitting(clue: Clue): Seatings {
    switch (clue.kind) {
      case "WHEREABOUTS":
        return where.inRoom(clue.suspect, clue.room);
      case "HEAD_COUNT":
        return where.counted(clue.room, clue.guests, killer);
      case "COMPANY":
        // The killer was with nobody, and only the accomplice would say otherwise.
        if (clue.companion === killer && clue.suspect !== accomplice) return NO_SEATING;
        return where.together(clue.suspect, clue.companion);
      case "ALONE":
        if (accomplice !== null && [killer, accomplice].includes(clue.suspect)) return NO_SEATING;
        if (clue.suspect === killer) return where.anything;
        return where.alone(clue.suspect, killer);
      default:
        return where.anything;
    }
  }

  let seatings = accomplice === null ? where.anything : where.together(killer, accomplice);
  for (const alibi of alibis) {
    seatings &= fitting(alibi);
    if (seatings === NO_SEATING) return [];
  }
  return startingRooms(board).filter((room) => (seatings & where.inRoom(killer, room)) !== NO_SEATING);
}

export function sameSolution(one: Solution, other: Solution): boolean {
  return (
    one.killer === other.killer &&
    one.motive === other.motive &&
    one.weapon === other.weapon &&
    one.accomplice === other.accomplice &&
    one.accompliceMotive === other.accompliceMotive
  );
}
