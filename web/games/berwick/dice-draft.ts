import { type ActiveMatch, useMoveDraft } from "../../play/active-match.ts";
import type { BerwickView } from "../../shell/schema.ts";
import type { Spot, Target } from "../core/spots.ts";
import { type Placement, targetsOf } from "./placements.ts";

interface Stored {
  /** By the die's place in the roll. */
  placements: (Placement | null)[];
  held?: number;
}

export interface DiceDraft {
  dice: Placement[];
  /** The die that the player has picked up, whose targets are lit. */
  held: number | undefined;
  targets: Map<Spot, Target>;
  hold(index: number | undefined): void;
  place(change: Partial<Placement>): void;
  /** After giving up a die, the others keep their places on the sheet. */
  remove(index: number): void;
}

export function useDiceDraft(active: ActiveMatch<BerwickView>): DiceDraft {
  const { board, roll, investigator: sheet, twoCardHelp, wanted } = active.view;
  const [stored, store] = useMoveDraft<Stored>(active, "dice", { placements: [] });
  const faces = wanted === "INVESTIGATE" || wanted === "BONUS_QUERY" ? (roll?.dice ?? []) : [];
  const held = faces[stored.held ?? -1] && stored.held;
  const kept = faces.map((face, index) => (stored.placements[index]?.face === face ? stored.placements[index] : null));

  // There is only one thing for a forensics die to do, so it starts on its deck, while the cards last.
  let signsLeft = (sheet?.forensicCardsLeft ?? 0) - kept.filter((die) => die?.face === "FORENSICS" && die.draws).length;
  const dice = faces.map((face, index): Placement => {
    if (wanted === "BONUS_QUERY" && index !== held) return { face, suspects: [] };
    return kept[index] ?? { face, suspects: [], draws: face === "FORENSICS" && signsLeft-- > 0 };
  });

  const die = dice[held ?? -1];
  const place = (change: Partial<Placement>): void =>
    store({
      held,
      placements: kept.map((each, index) => (die && index === held ? { ...die, ...change } : (each ?? null))),
    });
  const others = dice.filter((each) => each !== die);
  return {
    dice,
    held,
    targets: die && sheet ? targetsOf({ board, sheet, twoCardHelp, die, others, place }) : new Map(),
    hold: (index) => store({ ...stored, held: index }),
    place,
    remove: (index) => store({ placements: stored.placements.toSpliced(index, 1) }),
  };
}
