import { ascending } from "../../../lib/lists.ts";
import { motiveOf, type Path, weaponOf } from "../board/board.ts";
import { type Box, cardOf } from "../board/box.ts";
import type { Clue, PaddedClue } from "../board/clues.ts";
import { type Solution, theories } from "../cases/solver.ts";
import type { State } from "./state.ts";

/** The night of the murder, as all the cards together tell it. It gives the solution away. */
export interface Reconstruction {
  path: Path;
  otherPaths: number;
  lies: PaddedClue[];
  decoys: PaddedClue[];
}

/** Worked out from the cards, since the state keeps no more of the night than they say. */
export function reconstruct({ solution, deck, discards, revealed, detectives }: State, box: Box): Reconstruction {
  const { board } = box;
  // Sorted, so that the order says nothing of who held what.
  const cards = ascending([...deck, ...discards, ...revealed, ...detectives.flatMap(({ hand }) => hand)]);
  const clues = cards.map((id) => cardOf(box, id).meaning);
  const [theory] = theories(board, clues, {
    killers: [solution.killer],
    accomplices: [solution.accomplice],
    motives: [solution.motive, solution.accompliceMotive ?? []].flat().map((number) => motiveOf(board, number)),
    weapons: [weaponOf(board, solution.weapon)],
  });
  const [path = [], ...others] = theory?.paths.toSorted((one, other) => one.length - other.length) ?? [];
  return {
    path,
    otherPaths: others.length,
    lies: clues.filter((clue) => isLie(clue, solution)),
    decoys: clues.filter((clue) => isDecoy(clue, solution)),
  };
}

/** The killer was in the Study at midnight, whatever they or an accomplice say. */
function isLie(clue: Clue, { killer }: Solution): boolean {
  if (clue.kind === "COMPANY") return clue.suspect === killer || clue.companion === killer;
  return (clue.kind === "WHEREABOUTS" || clue.kind === "ALONE") && clue.suspect === killer;
}

function isDecoy(clue: Clue, { killer, motive, accomplice, accompliceMotive }: Solution): boolean {
  if (clue.kind === "CONSPIRING") return clue.suspect !== killer && clue.suspect !== accomplice;
  return (clue.kind === "TESTIMONY" || clue.kind === "EVIDENCE") && ![motive, accompliceMotive].includes(clue.motive);
}
