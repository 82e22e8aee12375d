import { assertDefined, sum } from "../../../lib/lists.ts";
import { type Initial, initials } from "../board/board.ts";
import { DECK_SIZE, recipeFor } from "../cases/levels.ts";
import { ACCOMPLICE_ODDS } from "../cases/night.ts";
import { type Solution, solutionsOf, type Theory } from "../cases/solver.ts";
import { FULL_DECOYS_PER_CENT } from "../cases/supports.ts";
import type { View } from "../rules/view.ts";

/** Two testimonies and the evidence. */
const SUPPORTS = 3;

/** Roughly the share of the wrong motives still open that have cards against them, by the time that few are left. */
const DECOYS_AMONG_RIVALS = 0.7;

/** Three suspects can have helped with any one motive, for three motives each. */
const WAYS_TO_BE_HELPED = 9;

/** The relative odds of the open solutions. They are estimates from the deck's make-up, never proof. */
export interface Odds {
  /** In proportion to the chance that one of these theories is right. */
  weigh(theories: readonly Theory[]): number;
  favourite(theories: readonly Theory[]): { solution: Solution; chance: number };
}

export function oddsIn({ board, rules, cards, sheet }: View): Odds {
  const { quota } = recipeFor(rules.version, rules.level);
  // Never quite none, so that no odds are 0 to 0.
  const unseen = 1 - cards.length / (DECK_SIZE + 1);

  /** The guilty always have some cards against them and only a share of the innocent do, so finding none counts too. */
  function suspicion(found: boolean, missed: number, share: number): number {
    return found ? 1 / share : missed / (share * missed + 1 - share);
  }

  // In version 2 the decoys are the wrong motives that last longest, and not all have three cards.
  const anyDecoy = (quota.TESTIMONY / SUPPORTS - 1) / (board.motives.length - 1);
  const [rivalDecoy, full] = rules.version === 1 ? [anyDecoy, 1] : [DECOYS_AMONG_RIVALS, FULL_DECOYS_PER_CENT / 100];
  const motives = sheet.motives.map(({ witnesses, evidence }) => {
    const chanceWith = (supports: number) => chanceOfSeeing(witnesses.length + Number(evidence), supports, unseen);
    const ifDecoy = full * chanceWith(SUPPORTS) + (1 - full) * chanceWith(SUPPORTS - 1);
    const ifWrong = (decoy: number) => decoy * ifDecoy + (1 - decoy) * chanceWith(0);
    // An accomplice's motive has as many cards as a decoy.
    return { killer: chanceWith(SUPPORTS) / ifWrong(rivalDecoy), accomplice: ifDecoy / ifWrong(anyDecoy) };
  });
  const ofMotive = (motive: number) => assertDefined(motives[motive - 1]).killer;
  const ofHelp = (motive: number | null) => (motive === null ? 1 : assertDefined(motives[motive - 1]).accomplice);

  function ofAccomplice(accomplice: Initial | null): number {
    if (accomplice === null) return ACCOMPLICE_ODDS - 1;
    const caught = sheet.alibis.some(({ suspect, conspiring }) => suspect === accomplice && conspiring);
    return suspicion(caught, unseen, quota.CONSPIRING / initials(board).length) / WAYS_TO_BE_HELPED;
  }

  const weigh: Odds["weigh"] = (theories) =>
    sum(
      theories.map(
        (theory) =>
          ofAccomplice(theory.accomplice) *
          sum(theory.motives.map(ofMotive)) *
          sum(theory.accompliceMotives.map(ofHelp)) *
          theory.weapons.length,
      ),
    );

  return {
    weigh,
    favourite(theories) {
      const all = weigh(theories);
      const chanceOf = ({ accomplice, motive, accompliceMotive }: Solution): number =>
        (ofAccomplice(accomplice) * ofMotive(motive) * ofHelp(accompliceMotive)) / all;
      const solution = best(theories.flatMap(solutionsOf), chanceOf);
      return { solution, chance: chanceOf(solution) };
    },
  };
}

/** That just so many of a motive's cards have turned up, when each is still unseen with this chance. */
function chanceOfSeeing(seen: number, supports: number, unseen: number): number {
  if (seen > supports) return 0;
  // With three cards at most, there are as many ways as cards to have seen some but not all.
  const ways = seen === 0 || seen === supports ? 1 : supports;
  return ways * (1 - unseen) ** seen * unseen ** (supports - seen);
}

/** The first of those that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scored = items.map((item) => ({ item, score: score(item) }));
  return scored.reduce((leader, next) => (next.score > leader.score ? next : leader)).item;
}
