import { assertDefined, sum, without } from "../../../lib/lists.ts";
import type { RandomStream } from "../../core/chance.ts";
import {
  allPaths,
  type Board,
  type Initial,
  initials,
  type Motive,
  motiveOf,
  motivesOf,
  type Path,
  type Room,
  startingRooms,
  takesRoute,
  weaponOf,
} from "../board/board.ts";
import type { Clue, ClueOf } from "../board/clues.ts";
import { type Level, premisesOf, quota } from "./levels.ts";
import type { Solution } from "./solver.ts";

type Support = ClueOf<"TESTIMONY" | "EVIDENCE">;

/** All that happened on the night of the murder. */
export interface Night {
  solution: Solution;
  /** Where each suspect claims to have been. It is true of all but the killer, who set out from there. */
  rooms: Record<Initial, Room>;
  /** Whom each suspect claims to have been with. */
  company: Record<Initial, Initial[]>;
  path: Path;
  closedRoutes: Room[][];
  /** The testimonies that were given and the evidence that turned up. */
  supports: Support[];
  conspirators: Initial[];
}

/** Where a level allows accomplices, one case in this many has one. */
export const ACCOMPLICE_ODDS = 3;

/** A killer who could name someone in the room claims solitude all the same, one time in this many. */
const SOLITUDE_ODDS = 3;

export function drawSolution(board: Board, level: Level, stream: RandomStream): Solution {
  const { number: motive, suspect: killer, witnesses } = stream.pick(board.motives);
  const weapon = stream.pick(board.weapons).number;
  const helped = premisesOf(level).accomplices && stream.below(ACCOMPLICE_ODDS) === 0;
  if (!helped) return { killer, motive, weapon, accomplice: null, accompliceMotive: null };

  const accomplice = stream.pick(without(initials(board), [killer, ...witnesses]));
  return { killer, motive, weapon, accomplice, accompliceMotive: stream.pick(motivesOf(board, accomplice)).number };
}

/** One of the nights that end in this solution. */
export function drawNight(board: Board, level: Level, solution: Solution, stream: RandomStream): Night {
  const { killer, accomplice } = solution;
  const suspects = initials(board);
  const start = stream.pick(startingRooms(board));
  const roomOf = (who: Initial) => (who === killer || who === accomplice ? start : stream.pick(startingRooms(board)));
  const rooms = Object.fromEntries(suspects.map((suspect) => [suspect, roomOf(suspect)]));

  function companyOf(suspect: Initial): Initial[] {
    const roomMates = without(suspects, [suspect]).filter((other) => rooms[other] === rooms[suspect]);
    if (suspect === accomplice) return roomMates;
    if (suspect !== killer) return without(roomMates, [killer]);
    return accomplice === null && stream.below(SOLITUDE_ODDS) === 0 ? [] : roomMates;
  }

  const weaponRoom = weaponOf(board, solution.weapon).room;
  const path = stream.pick(allPaths(board).filter((rooms) => rooms[0] === start && rooms.includes(weaponRoom)));
  const unusedRoutes = board.routes.filter((route) => !takesRoute(path, route));
  const plotters = accomplice === null ? [] : [accomplice];

  return {
    solution,
    rooms,
    company: Object.fromEntries(suspects.map((suspect) => [suspect, companyOf(suspect)])),
    path,
    closedRoutes: stream.shuffle(unusedRoutes).slice(0, quota(level, "ROUTE_CLOSED")),
    supports: drawSupports(board, solution, stream).slice(0, quota(level, "TESTIMONY")),
    conspirators: [...plotters, ...stream.shuffle(without(suspects, plotters))].slice(0, quota(level, "CONSPIRING")),
  };
}

/** Supports in the order in which a deck must have them: the crime's, a perfect decoy's, the accomplice's, others. */
function drawSupports(board: Board, solution: Solution, stream: RandomStream): Support[] {
  const culprits = [solution.killer, solution.accomplice];
  const silenced = ({ suspect, witnesses }: Motive) =>
    culprits.includes(suspect) ? witnesses.filter((witness) => culprits.includes(witness)) : [];

  function supportsOf(motive: Motive, silentWitness?: Initial): Support[] {
    const speakers = without(motive.witnesses, silenced(motive)).filter((witness) => witness !== silentWitness);
    const testimonies = speakers.map((witness): Support => ({ kind: "TESTIMONY", motive: motive.number, witness }));
    return stream.shuffle([...testimonies, { kind: "EVIDENCE", motive: motive.number }]);
  }

  const numbers = solution.accompliceMotive === null ? [solution.motive] : [solution.motive, solution.accompliceMotive];
  const real = numbers.map((number) => motiveOf(board, number));
  const others = stream.shuffle(without(board.motives, real));
  const perfect = assertDefined(others.find((motive) => silenced(motive).length === 0));
  return [
    ...[perfect, ...real].flatMap((motive) => supportsOf(motive)),
    // Other decoys lose a witness now and then, or the killer's silence would mark the accomplice's motive.
    ...without(others, [perfect]).flatMap((motive) => supportsOf(motive, stream.pick(initials(board)))),
  ];
}

/** Whether this card could be dealt on this night: it is true, or it is a lie that was told. */
export function canBeDealt(board: Board, night: Night, clue: Clue): boolean {
  const { killer, motive, accompliceMotive } = night.solution;
  const weapon = weaponOf(board, night.solution.weapon);
  switch (clue.kind) {
    case "WHEREABOUTS":
      return night.rooms[clue.suspect] === clue.room;
    case "COMPANY":
      return assertDefined(night.company[clue.suspect]).includes(clue.companion);
    case "ALONE":
      return assertDefined(night.company[clue.suspect]).length === 0;
    case "HEAD_COUNT": {
      const present = board.suspects.filter(({ initial }) => initial !== killer && night.rooms[initial] === clue.room);
      return sum(present.map(({ guests }) => guests)) === clue.guests;
    }
    case "TESTIMONY":
      return night.supports.some((s) => s.kind === clue.kind && s.motive === clue.motive && s.witness === clue.witness);
    case "EVIDENCE":
      return night.supports.some((support) => support.kind === clue.kind && support.motive === clue.motive);
    case "MOTIVE_DISMISSED":
      return clue.motive !== motive && clue.motive !== accompliceMotive;
    case "MOTIVE_TYPE_DISMISSED":
      return [motive, accompliceMotive].every((real) => real === null || motiveOf(board, real).type !== clue.type);
    case "ROUTE_CLOSED":
      return night.closedRoutes.some((route) => route.every((room) => clue.route.includes(room)));
    case "SIGHTING":
      return clue.suspects.includes(killer) ? night.path.includes(clue.room) : clue.room !== weapon.room;
    case "SIGN_ABSENT":
      return !weapon.signs.includes(clue.sign);
    case "WEAPON_DISMISSED":
      return clue.weapon !== weapon.number;
    case "WEAPON_TYPE_DISMISSED":
      return clue.type !== weapon.type;
    case "CONSPIRING":
      return night.conspirators.includes(clue.suspect);
    case "NOT_CONSPIRING":
      return !night.conspirators.includes(clue.suspect);
  }
}
