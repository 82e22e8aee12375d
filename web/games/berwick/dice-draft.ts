import type { ActiveMatch } from "../../play/active-match.ts";
import type { BerwickFace, BerwickView } from "../../shell/schema.ts";
import { useDraft } from "../../shell/session.ts";
import { ruledOutBy, type Spot, type Target } from "../core/spots.ts";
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
  /** Takes a die off the sheet. */
  lift(index: number): void;
}

export function useDiceDraft(active: ActiveMatch<BerwickView>): DiceDraft {
  const { board, roll, investigator: sheet, twoCardHelp, wanted } = active.view;
  // Changing the dice opens a new prompt, so the draft belongs to the turn.
  const turn = `${active.view.round} ${wanted}`;
  const [draft, setDraft] = useDraft<Stored & { turn?: string }>(`${active.match.id}:dice`, { placements: [] });
  const stored: Stored = draft.turn === turn ? draft : { placements: [] };
  const store = (next: Stored): void => setDraft({ ...next, turn });
  const faces = wanted === "INVESTIGATE" || wanted === "BONUS_QUERY" ? (roll?.dice ?? []) : [];
  const held = faces[stored.held ?? -1] && stored.held;
  const kept = placementsOf(faces, stored.placements);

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
      placements: kept.map((each, index) => (die && index === held ? { ...die, ...change } : each)),
    });
  const others = dice.filter((each) => each !== die);
  return {
    dice,
    held,
    targets:
      die && sheet
        ? targetsOf({ board, sheet, twoCardHelp, isRuledOut: ruledOutBy(active.notebook), die, others, place })
        : new Map(),
    hold: (index) => store({ ...stored, held: index }),
    place,
    lift: (index) => store({ placements: kept.with(index, null) }),
  };
}

/** Each die keeps its own placement while it shows that face, or else takes over one that no other die has kept. */
function placementsOf(faces: BerwickFace[], stored: Stored["placements"]): Stored["placements"] {
  const spare = stored.filter((each, index) => each?.face !== faces[index]);
  return faces.map((face, index) => {
    if (stored[index]?.face === face) return stored[index];
    const found = spare.findIndex((each) => each?.face === face);
    return found < 0 ? null : (spare.splice(found, 1)[0] ?? null);
  });
}
