import { firstDuplicate } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import { type Refusal, refuse } from "../../core/refusal.ts";
import {
  type Board,
  connectionBetween,
  type Initial,
  initials,
  motiveOf,
  PATH_CONNECTIONS,
  type Room,
  type RoomName,
  roomsOf,
  steps,
  suspectOf,
} from "../board/board.ts";

/** What is wrong with something that a player has named, if anything. The caller knows which rule that breaks. */
export type Mistake = string | undefined;

export function refusalFor(rule: string, mistake: Mistake): Refusal | undefined {
  return mistake === undefined ? undefined : refuse(rule, mistake);
}

export function firstMistake<T>(items: readonly T[] | undefined, mistakeIn: (item: T) => Mistake): Mistake {
  return items?.map(mistakeIn).find((mistake) => mistake !== undefined);
}

export function suspectsMistake(board: Board, suspects: readonly Initial[]): Mistake {
  const known = initials(board);
  const unknown = suspects.find((suspect) => !known.includes(suspect));
  if (unknown !== undefined) return `"${unknown}" is not a suspect. They are ${joinWords(known)}.`;
  const twice = firstDuplicate(suspects);
  return twice && `${suspectOf(board, twice).name} is named twice.`;
}

export function motiveMistake(board: Board, motive: number, suspect?: Initial): Mistake {
  if (!board.motives.some(({ id }) => id === motive)) return `There is no motive ${motive}.`;
  if (suspect === undefined || motiveOf(board, motive).suspect === suspect) return undefined;
  const theirs = board.motives.filter((each) => each.suspect === suspect).map(({ id }) => id);
  return `Motive ${motive} is not ${suspectOf(board, suspect).name}'s. Choose ${joinWords(theirs, "or")}.`;
}

export function weaponMistake(board: Board, weapon: number): Mistake {
  return board.weapons.some(({ id }) => id === weapon) ? undefined : `There is no weapon ${weapon}.`;
}

const ROOM_WORDS = { START: "a starting room", WALK_IN: "a walk-in room", SCENE: "the scene of the crime" } as const;

export function roomMistake(board: Board, room: RoomName, kind?: Room["kind"]): Mistake {
  const allowed = roomsOf(board, kind);
  if (allowed.includes(room)) return undefined;
  return `"${room}" is not ${kind ? ROOM_WORDS[kind] : "a room"}. Choose ${joinWords(allowed, "or")}.`;
}

export function pathMistake(board: Board, path: readonly RoomName[]): Mistake {
  const unknown = firstMistake(path, (room) => roomMistake(board, room));
  if (unknown) return unknown;
  if (path.length !== PATH_CONNECTIONS + 1) {
    return `The path must use exactly ${PATH_CONNECTIONS} connections: name ${PATH_CONNECTIONS + 1} rooms, not ${path.length}.`;
  }
  const twice = firstDuplicate(path);
  if (twice) return `The path passes through the ${twice} twice.`;
  const gap = steps(path).find(({ from, to }) => !connectionBetween(board, from, to));
  if (gap) return `No door joins the ${gap.from} and the ${gap.to}.`;
  const badStart = roomMistake(board, path[0] ?? "", "START");
  if (badStart) return `The path must begin in the killer's alibi room. ${badStart}`;
  const badEnd = roomMistake(board, path.at(-1) ?? "", "SCENE");
  return badEnd && `The path must end at the body. ${badEnd}`;
}
