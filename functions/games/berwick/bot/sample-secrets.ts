import { assertDefined, range, without } from "../../../lib/lists.ts";
import { type Board, type Initial, initials, roomsOf } from "../board/board.ts";
import type { Means } from "../notebook/eliminations.ts";
import type { Marks } from "../notebook/false-clues.ts";
import {
  FALSE_EVIDENCE,
  FALSE_TESTIMONIES,
  type FalseClues,
  type Murder,
  sameTestimony,
  testimonyBoxes,
} from "../rules/murder.ts";
import type { Case, Ranking } from "../rules/state.ts";
import { DECOY_COPY_ODDS, namingWeight, type Theory } from "./odds.ts";
import { byWeight, type Prng, sample } from "./prng.ts";

/** All that is hidden from an investigator. */
export interface Secret {
  murder: Murder;
  rankings: Ranking[];
  /** The cards still to be drawn, from the top. */
  connections: number[];
  signs: string[];
}

export type KnownClues = Pick<Case, "findings" | "unusedConnections" | "absentSigns">;

/** Secrets that fit the clues, spread evenly over the theories by their weight. */
export function sampleSecrets(
  board: Board,
  known: KnownClues,
  theories: Theory[],
  amount: number,
  random: Prng,
): Secret[] {
  const { findings } = known;
  const theoryAt = byWeight(theories, ({ weight }) => weight);
  const [suspects, starts, walkIns] = [initials(board), roomsOf(board, "START"), roomsOf(board, "WALK_IN")];
  const unheard = testimonyBoxes(board).filter((box) => !findings.testimonies.some((old) => sameTestimony(old, box)));
  const unsought = without(
    board.motives.map(({ id }) => id),
    findings.evidence.map(({ motive }) => motive),
  );
  const given = findings.testimonies.filter((box) => box.given);
  const found = findings.evidence.filter((box) => box.found).map(({ motive }) => motive);

  function falseClues(truth: number, decoys: Marks[]): FalseClues {
    function mark<T>(amount: number, marked: T[], unknown: T[], motiveOf: (box: T) => number): T[] {
      const certain = [
        ...marked.filter((box) => motiveOf(box) !== truth),
        ...unknown.filter((box) => decoys.some(({ motive }) => motive.id === motiveOf(box))),
      ];
      const free = unknown.filter((box) => motiveOf(box) !== truth && !certain.includes(box));
      return [...certain, ...sample(free, amount - certain.length, random)];
    }
    return {
      falseTestimonies: mark(FALSE_TESTIMONIES, given, unheard, ({ motive }) => motive),
      falseEvidence: mark(FALSE_EVIDENCE, found, unsought, (motive) => motive),
    };
  }

  return range(amount).map((index) => {
    const theory = theoryAt((index + random()) / amount);
    const { cast, lead } = theory;
    const { path, weapon } = byWeight(lead.means, theory.weightOf)(random());
    const { decoys } = byWeight(theory.framings, ({ weight }) => weight)(random());
    const answerOf = (suspect: Initial, killers: string, options: string[]): string =>
      suspect === cast.killer || (cast.decoys.includes(suspect) && random() < DECOY_COPY_ODDS)
        ? killers
        : assertDefined(sample(options, 1, random)[0]);

    return {
      murder: {
        killer: cast.killer,
        motive: lead.motive.id,
        weapon: weapon.id,
        path: path.rooms,
        ...falseClues(lead.motive.id, decoys),
        favourites: suspects.map(
          (suspect) =>
            findings.favourites.find((heard) => heard.suspect === suspect) ?? {
              suspect,
              type: answerOf(suspect, weapon.type, board.weaponTypes),
            },
        ),
        alibis: suspects.map(
          (suspect) =>
            findings.alibis.find((heard) => heard.suspect === suspect) ?? {
              suspect,
              room: answerOf(suspect, assertDefined(path.rooms[0]), starts),
            },
        ),
      },
      // A weighted shuffle: sorting by exponential waiting times draws each next name in proportion to its weight.
      rankings: walkIns.map((room) => ({
        room,
        suspects: suspects
          .map((suspect) => ({ suspect, wait: -Math.log(1 - random()) / namingWeight(cast, suspect) }))
          .toSorted((one, other) => one.wait - other.wait)
          .map(({ suspect }) => suspect),
      })),
      ...shuffledDecks(board, known, { path, weapon }, random),
    };
  });
}

export function shuffledDecks(
  board: Board,
  known: Omit<KnownClues, "findings">,
  { path, weapon }: Means,
  random: Prng,
): Pick<Secret, "connections" | "signs"> {
  const shuffled = <T>(cards: T[]): T[] => sample(cards, cards.length, random);
  const connections = board.connections.map(({ id }) => id);
  return {
    connections: shuffled(without(connections, [...path.connections, ...known.unusedConnections])),
    signs: shuffled(without(board.signs, [...weapon.signs, ...known.absentSigns])),
  };
}
