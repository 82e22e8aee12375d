import { count, firstDuplicate } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import { joinWords } from "../../../lib/words.ts";
import { isRefusal, type Refusal, refuse } from "../../core/refusal.ts";
import {
  type Board,
  type Motive,
  motiveOf,
  type Path,
  samePath,
  suspectOf,
  type Weapon,
  weaponOf,
} from "../board/board.ts";
import {
  firstMistake,
  type Mistake,
  motiveMistake,
  pathMistake,
  roomMistake,
  suspectsMistake,
  weaponMistake,
} from "./check-names.ts";
import { FALSE_EVIDENCE, FALSE_TESTIMONIES, falseCluesOf, framed, type Plan, ROOM_CAPACITY } from "./murder.ts";

/** The motive, path and weapon. Once these are chosen, the rest of a murder can always be filled in. */
export interface Crime {
  motive: Motive;
  path: Path;
  weapon: Weapon;
}

interface PlanStep {
  rule: string;
  name: string;
  /** What is wrong with this part of the plan, taken by itself. */
  mistake(board: Board, plan: Plan): Mistake;
  /** What this part asks of the crime, and what to say when no crime that the earlier steps left will do. */
  constraints(board: Board, plan: Plan): Constraint[];
}

interface Constraint {
  metBy(crime: Crime): boolean;
  otherwise: string;
}

const STEPS: readonly PlanStep[] = [
  {
    rule: "KILLER",
    name: "the killer",
    mistake: (board, { killer }) => ifGiven(killer, (suspect) => suspectsMistake(board, [suspect])),
    constraints: (_, { killer }) =>
      constraint(killer, ({ motive }) => motive.suspect === killer, "That suspect has no motive."),
  },
  {
    rule: "MOTIVE",
    name: "the motive",
    mistake: (board, { motive, killer }) => ifGiven(motive, (id) => motiveMistake(board, id, killer)),
    constraints: (_, { motive }) =>
      constraint(motive, (crime) => crime.motive.id === motive, "That motive is not the killer's."),
  },
  {
    rule: "ALIBI_ROOM",
    name: "the killer's alibi room",
    mistake: (board, { start }) => ifGiven(start, (room) => roomMistake(board, room, "START")),
    constraints: (_, { start }) =>
      constraint(start, ({ path }) => path.rooms[0] === start, `No path starts in the ${start}.`),
  },
  {
    rule: "PATH",
    name: "the path",
    mistake: (board, { path, start }) =>
      ifGiven(path, (rooms) => pathMistake(board, rooms)) ??
      (path && start && path[0] !== start ? `The path must start in the alibi room, the ${start}.` : undefined),
    constraints: (_, { path }) =>
      constraint(path, (crime) => samePath(crime.path.rooms, path ?? []), "There is no weapon along that path."),
  },
  {
    rule: "WEAPON",
    name: "the weapon",
    mistake: (board, { weapon }) => ifGiven(weapon, (id) => weaponMistake(board, id)),
    constraints(board, { weapon }) {
      if (weapon === undefined) return [];
      const { name, room } = weaponOf(board, weapon);
      const otherwise = `Weapon ${weapon} (${name}) is in the ${room}, which the killer's path does not cross.`;
      return [{ metBy: (crime) => crime.weapon.id === weapon, otherwise }];
    },
  },
  {
    rule: "FALSE_CLUES",
    name: "the false clues",
    mistake: falseCluesMistake,
    constraints(board, plan) {
      const clues = falseCluesOf(plan);
      const marked = [...clues.falseEvidence, ...clues.falseTestimonies.map(({ motive }) => motive)];
      const decoys = framed(board, clues);
      return [
        {
          metBy: ({ motive }) => !marked.includes(motive.id),
          otherwise: "False clues go on motives other than the true one.",
        },
        {
          metBy: ({ motive }) => !decoys.includes(motive.suspect),
          otherwise: "The killer cannot have a second motive with both testimonies and its evidence.",
        },
      ];
    },
  },
  {
    rule: "FAVOURITE_TYPES",
    name: "the favourite types",
    mistake: (board, { favourites = [] }) =>
      suspectsMistake(board, suspectsIn(favourites)) ??
      firstMistake(favourites, ({ type }) =>
        board.weaponTypes.includes(type)
          ? undefined
          : `"${type}" is not a type of weapon. Choose ${joinWords(board.weaponTypes, "or")}.`,
      ),
    constraints: (_, { favourites = [] }) =>
      favourites.map(({ suspect, type }) => ({
        metBy: ({ motive, weapon }) => motive.suspect !== suspect || weapon.type === type,
        otherwise: `The killer's favourite type is that of the weapon, so it cannot be ${type}.`,
      })),
  },
  {
    rule: "ALIBIS",
    name: "the alibis",
    mistake: (board, { alibis = [] }) =>
      suspectsMistake(board, suspectsIn(alibis)) ??
      firstMistake(alibis, ({ room }) => roomMistake(board, room, "START")) ??
      firstMistake(alibis, ({ room }) =>
        count(alibis, (alibi) => alibi.room === room) > ROOM_CAPACITY
          ? `The ${room} holds at most ${ROOM_CAPACITY} suspects.`
          : undefined,
      ),
    constraints: (_, { alibis = [] }) =>
      alibis.flatMap(({ suspect, room }) => [
        {
          metBy: ({ motive, path }) => motive.suspect !== suspect || path.rooms[0] === room,
          otherwise: `The killer's alibi is the room where the path starts, so it cannot be the ${room}.`,
        },
        {
          metBy: ({ motive, path }) =>
            path.rooms[0] !== room ||
            count(alibis, (alibi) => alibi.room === room && alibi.suspect !== motive.suspect) < ROOM_CAPACITY,
          otherwise: `The ${room} holds at most ${ROOM_CAPACITY} suspects, and the killer is one of them.`,
        },
      ]),
  },
];

/** Walks the eight steps in order, narrowing down the crimes that fit, and stops at the first step that breaks. */
export function crimesFitting(board: Board, plan: Plan): Crime[] | Refusal {
  let crimes = allCrimes(board);
  for (const [index, step] of STEPS.entries()) {
    const refuseStep = (detail: string): Refusal =>
      refuse(`STEP_${index + 1}_${step.rule}`, `Step ${index + 1}, ${step.name}: ${detail}`);

    const mistake = step.mistake(board, plan);
    if (mistake) return refuseStep(mistake);
    for (const { metBy, otherwise } of step.constraints(board, plan)) {
      crimes = crimes.filter(metBy);
      if (crimes.length === 0) return refuseStep(otherwise);
    }
  }
  return crimes;
}

export function checkPlan(board: Board, plan: Plan): Refusal | undefined {
  const crimes = crimesFitting(board, plan);
  return isRefusal(crimes) ? crimes : undefined;
}

const allCrimes = memoiseByObject((board: Board): Crime[] =>
  board.motives.flatMap((motive) =>
    board.paths.flatMap((path) => path.weapons.map((id) => ({ motive, path, weapon: weaponOf(board, id) }))),
  ),
);

function falseCluesMistake(board: Board, plan: Plan): Mistake {
  const clues = falseCluesOf(plan);
  const { falseTestimonies: testimonies, falseEvidence: evidence } = clues;
  if (testimonies.length > FALSE_TESTIMONIES) {
    return `There are ${FALSE_TESTIMONIES} false testimonies, not ${testimonies.length}.`;
  }
  if (evidence.length > FALSE_EVIDENCE) {
    return `There are ${FALSE_EVIDENCE} pieces of false evidence, not ${evidence.length}.`;
  }
  const unknown =
    firstMistake([...testimonies.map(({ motive }) => motive), ...evidence], (id) => motiveMistake(board, id)) ??
    firstMistake(testimonies, ({ motive, witness }) => {
      const { witnesses } = motiveOf(board, motive);
      return witnesses.includes(witness) ? undefined : `Only ${joinWords(witnesses)} can testify to motive ${motive}.`;
    });
  if (unknown) return unknown;

  const twice =
    firstDuplicate(testimonies.map(({ motive, witness }) => `Testimony ${motive}${witness}`)) ??
    firstDuplicate(evidence.map((motive) => `Evidence ${motive}`));
  if (twice) return `${twice} is marked twice.`;
  const overFramed = firstDuplicate(framed(board, clues));
  return overFramed && `${suspectOf(board, overFramed).name} can have only one motive with all three clues.`;
}

function suspectsIn(choices: { suspect: string }[]): string[] {
  return choices.map(({ suspect }) => suspect);
}

function ifGiven<T>(value: T | undefined, mistakeIn: (value: T) => Mistake): Mistake {
  return value === undefined ? undefined : mistakeIn(value);
}

function constraint(choice: unknown, metBy: Constraint["metBy"], otherwise: string): Constraint[] {
  return choice === undefined ? [] : [{ metBy, otherwise }];
}
