import { ascending } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import {
  type Board,
  connectionOf,
  type Initial,
  type Motive,
  motiveOf,
  type Path,
  suspectOf,
  type Weapon,
  weaponOf,
} from "../board/board.ts";
import { CLUE_KEY } from "../rules/clue-dates.ts";
import { FALSE_EVIDENCE, FALSE_TESTIMONIES, ROOM_CAPACITY } from "../rules/murder.ts";
import type { Findings } from "../rules/state.ts";
import type { InvestigatorSheet } from "../rules/view.ts";
import { falseCluesFit, fullyMarked, type Marks, marksOf, total } from "./false-clues.ts";

/** How the killer came, and what they picked up on the way. */
export interface Means {
  path: Path;
  weapon: Weapon;
}

/** A fact that rules out every crime which has one of certain motives and one of certain means. */
export interface Elimination {
  fact: string;
  /** A prefix of `fact`. Facts that share one are joined into a single list. */
  prefix?: string;
  /** The diary keys of the clues that prove it. */
  clues: string[];
  motives(motive: Motive): boolean;
  means(means: Means): boolean;
}

export type Clues = Pick<InvestigatorSheet, "findings" | "unusedConnections" | "absentSigns" | "failures" | "solved">;

const all = (): boolean => true;

/** A crime that none of these rules out can be completed to a whole murder that fits every clue. Plainest first. */
export function eliminationsFrom(board: Board, clues: Clues): Elimination[] {
  const { findings } = clues;
  return [
    ...fromSuccess(clues),
    ...fromCards(board, clues),
    ...fromEmptyBoxes(board, findings),
    ...fromInterrogations(board, findings),
    ...fromTheHelp(board, findings),
    ...fromFalseClues(board, findings),
    ...fromFailures(board, clues),
  ];
}

function fromSuccess({ solved }: Clues): Elimination[] {
  if (!solved) return [];
  const fact = "your accusation was right";
  return [
    { fact, clues: [], motives: ({ id }) => id !== solved.motive, means: all },
    { fact, clues: [], motives: all, means: ({ weapon }) => weapon.id !== solved.weapon },
  ];
}

function fromCards(board: Board, { absentSigns, unusedConnections }: Clues): Elimination[] {
  return [
    ...absentSigns.map(
      (sign): Elimination => ({
        fact: `no "${sign}" on the body`,
        clues: [CLUE_KEY.sign(sign)],
        motives: all,
        means: ({ weapon }) => weapon.signs.includes(sign),
      }),
    ),
    ...unusedConnections.map(
      (id): Elimination => ({
        fact: `the ${connectionOf(board, id).rooms.join("/")} door was not used`,
        clues: [CLUE_KEY.connection(id)],
        motives: all,
        means: ({ path }) => path.connections.includes(id),
      }),
    ),
  ];
}

function fromEmptyBoxes(board: Board, { testimonies, evidence }: Findings): Elimination[] {
  return [
    ...evidence
      .filter(({ found }) => !found)
      .map(({ motive }) =>
        against(motive, `no evidence of motive ${motive} in the ${motiveOf(board, motive).evidenceRoom}`, [
          CLUE_KEY.evidence(motive),
        ]),
      ),
    ...testimonies
      .filter(({ given }) => !given)
      .map((box) =>
        against(box.motive, `${nameOf(board, box.witness)} did not testify to motive ${box.motive}`, [
          CLUE_KEY.testimony(box),
        ]),
      ),
  ];
}

function fromInterrogations(board: Board, { favourites, alibis }: Findings): Elimination[] {
  const fullRooms = board.rooms
    .map(({ name }) => ({
      room: name,
      inside: alibis.flatMap(({ suspect, room }) => (room === name ? [suspect] : [])),
    }))
    .filter(({ inside }) => inside.length === ROOM_CAPACITY);
  return [
    ...favourites.map(
      ({ suspect, type }): Elimination => ({
        fact: `${nameOf(board, suspect)}'s favourite type is ${type}`,
        clues: [CLUE_KEY.favourite(suspect)],
        motives: (motive) => motive.suspect === suspect,
        means: ({ weapon }) => weapon.type !== type,
      }),
    ),
    ...alibis.map(
      ({ suspect, room }): Elimination => ({
        fact: `${nameOf(board, suspect)}'s alibi is the ${room}`,
        clues: [CLUE_KEY.alibi(suspect)],
        motives: (motive) => motive.suspect === suspect,
        means: ({ path }) => path.rooms[0] !== room,
      }),
    ),
    ...fullRooms.map(
      ({ room, inside }): Elimination => ({
        fact: `${joinWords(inside.map((suspect) => nameOf(board, suspect)))} fill the ${room}`,
        clues: inside.map(CLUE_KEY.alibi),
        motives: ({ suspect }) => !inside.includes(suspect),
        means: ({ path }) => path.rooms[0] === room,
      }),
    ),
  ];
}

function fromTheHelp(board: Board, { help }: Findings): Elimination[] {
  return help.flatMap(({ room, cleared, passed }, index) => {
    const clues = [CLUE_KEY.help(index)];
    return [
      ...passed.flatMap((killer): Elimination[] => {
        const fact = `${nameOf(board, killer)} passed through the ${room}`;
        return [
          { fact, clues, motives: ({ suspect }) => suspect !== killer, means: all },
          { fact, clues, motives: all, means: ({ path }) => !path.rooms.includes(room) },
        ];
      }),
      ...cleared.map((suspect): Elimination => {
        const prefix = `${nameOf(board, suspect)} kept out of `;
        return {
          fact: `${prefix}the ${room}`,
          prefix,
          clues,
          motives: (motive) => motive.suspect === suspect,
          means: ({ path }) => path.rooms.includes(room),
        };
      }),
    ];
  });
}

function fromFalseClues(board: Board, findings: Findings): Elimination[] {
  const marks = marksOf(board, findings);
  return marks
    .filter((truth) => !truth.refuted && !falseCluesFit(marks, truth))
    .map((truth) => explainMisfit(marks, truth, findings));
}

function explainMisfit(marks: Marks[], truth: Marks, { testimonies, evidence }: Findings): Elimination {
  const { id, suspect } = truth.motive;
  const others = marks.filter((each) => each !== truth);

  const fullMotive = others.find((each) => each.motive.suspect === suspect && fullyMarked(each))?.motive;
  if (fullMotive) {
    const fact = `motive ${fullMotive.id} has all three clues, and no suspect has two such motives`;
    const boxes = fullMotive.witnesses.map((witness) => CLUE_KEY.testimony({ motive: fullMotive.id, witness }));
    return against(id, fact, [...boxes, CLUE_KEY.evidence(fullMotive.id)]);
  }
  if (total(others, "evidence").marked > FALSE_EVIDENCE) {
    const found = evidence.filter((box) => box.found).map(({ motive }) => motive);
    const fact = `motives ${joinWords(ascending(found))} have evidence, and only ${FALSE_EVIDENCE} pieces are false`;
    return against(id, fact, found.map(CLUE_KEY.evidence));
  }
  if (total(others, "testimonies").marked > FALSE_TESTIMONIES) {
    const given = testimonies.filter((box) => box.given);
    const fact = `of the ${given.length} testimonies given only ${FALSE_TESTIMONIES} are false, so the rest back the true motive`;
    return against(id, fact, given.map(CLUE_KEY.testimony));
  }
  return against(id, "the false clues not yet found would give a suspect two motives with all three clues", [
    ...testimonies.map(CLUE_KEY.testimony),
    ...evidence.map(({ motive }) => CLUE_KEY.evidence(motive)),
  ]);
}

function fromFailures(board: Board, { failures }: Clues): Elimination[] {
  return failures.map(({ motive, weapon }, index) => ({
    fact: `the accusation of motive ${motive} with weapon ${weapon} (${weaponOf(board, weapon).name}) failed`,
    clues: [CLUE_KEY.failure(index)],
    motives: ({ id }) => id === motive,
    means: (means) => means.weapon.id === weapon,
  }));
}

function against(motive: number, fact: string, clues: string[]): Elimination {
  return { fact, clues, motives: ({ id }) => id === motive, means: all };
}

function nameOf(board: Board, suspect: Initial): string {
  return suspectOf(board, suspect).name;
}
