import { type Board, type Initial, motiveOf, type RoomName } from "../board/board.ts";

export const FALSE_TESTIMONIES = 5;
export const FALSE_EVIDENCE = 3;
export const ROOM_CAPACITY = 3;

export interface Testimony {
  motive: number;
  witness: Initial;
}

export interface Favourite {
  suspect: Initial;
  type: string;
}

export interface Alibi {
  suspect: Initial;
  room: RoomName;
}

export interface FalseClues {
  falseTestimonies: Testimony[];
  /** Motives. */
  falseEvidence: number[];
}

export interface Murder extends FalseClues {
  killer: Initial;
  motive: number;
  weapon: number;
  path: RoomName[];
  /** Of all six suspects, the killer included. */
  favourites: Favourite[];
  /** Of all six suspects. The killer's is where the path starts. */
  alibis: Alibi[];
}

/** As much of a murder as the mastermind cares to choose. Its lists may be short. */
export type Plan = Partial<Murder> & {
  start?: RoomName;
  /** Whom the help is to name first in every room, as a `rank` move would have it. */
  ranking?: Initial[];
};

export interface Hypothesis {
  suspect: Initial;
  motive: number;
  weapon: number;
}

export function solutionOf({ killer, motive, weapon }: Murder): Hypothesis {
  return { suspect: killer, motive, weapon };
}

export function solves({ suspect, motive, weapon }: Hypothesis, murder: Murder): boolean {
  return suspect === murder.killer && motive === murder.motive && weapon === murder.weapon;
}

export function sameTestimony(one: Testimony, other: Testimony): boolean {
  return one.motive === other.motive && one.witness === other.witness;
}

export function testified(murder: Murder, testimony: Testimony): boolean {
  return testimony.motive === murder.motive || murder.falseTestimonies.some((lie) => sameTestimony(lie, testimony));
}

export function evidenceFound(murder: Murder, motive: number): boolean {
  return motive === murder.motive || murder.falseEvidence.includes(motive);
}

/** The suspect of each motive that false clues alone support in full: both testimonies and the evidence. */
export function framed(board: Board, { falseTestimonies, falseEvidence }: FalseClues): Initial[] {
  return falseEvidence
    .map((id) => motiveOf(board, id))
    .filter(({ id, witnesses }) =>
      witnesses.every((witness) => falseTestimonies.some((lie) => sameTestimony(lie, { motive: id, witness }))),
    )
    .map(({ suspect }) => suspect);
}

export function falseCluesOf({ falseTestimonies = [], falseEvidence = [] }: Plan): FalseClues {
  return { falseTestimonies, falseEvidence };
}

export function testimonyBoxes(board: Board): Testimony[] {
  return board.motives.flatMap(({ id, witnesses }) => witnesses.map((witness) => ({ motive: id, witness })));
}
