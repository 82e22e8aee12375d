import { assertDefined, sum, without } from "../../../lib/lists.ts";
import type { RandomStream } from "../../core/chance.ts";
import {
  allPaths,
  type Board,
  type Initial,
  initials,
  motiveOf,
  motivesOf,
  type Path,
  type Room,
  startingRooms,
  takesRoute,
  weaponOf,
} from "../board/board.ts";
import { type Clue, dismissesMotive } from "../board/clues.ts";
import { type Level, premisesOf, type Recipe } from "./levels.ts";
import type { Solution } from "./solver.ts";
import { drawSupports, type Supports } from "./supports.ts";

/** All that happened on the night of the murder. */
export interface Night extends Supports {
  solution: Solution;
  /** Where each suspect claims to have been. It is true of all but the killer, who set out from there. */
  rooms: Record<Initial, Room>;
  /** Whom each suspect claims to have been with. */
  company: Record<Initial, Initial[]>;
  path: Path;
  closedRoutes: Room[][];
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
export function drawNight(board: Board, recipe: Recipe, solution: Solution, stream: RandomStream): Night {
  const { quota } = recipe;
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
    closedRoutes: stream.shuffle(unusedRoutes).slice(0, quota.ROUTE_CLOSED),
    ...drawSupports(board, recipe, solution, stream),
    conspirators: [...plotters, ...stream.shuffle(without(suspects, plotters))].slice(0, quota.CONSPIRING),
  };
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
    case "MOTIVE_TYPE_DISMISSED":
      return [motive, accompliceMotive, ...(night.standing ?? [])].every(
        (number) => number === null || !dismissesMotive(clue, motiveOf(board, number)),
      );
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
