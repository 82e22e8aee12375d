import { count } from "../../../lib/lists.ts";
import type { Board, Motive } from "../board/board.ts";
import { FALSE_EVIDENCE, FALSE_TESTIMONIES } from "../rules/murder.ts";
import type { Findings } from "../rules/state.ts";

/** How many boxes of one sort are known to be marked, and how many have not been asked about. */
export interface Boxes {
  marked: number;
  unknown: number;
}

/** What is known of one motive's three boxes. */
export interface Marks {
  motive: Motive;
  testimonies: Boxes;
  evidence: Boxes;
  /** One of the three is known to be empty. */
  refuted: boolean;
}

export function marksOf(board: Board, findings: Findings): Marks[] {
  return board.motives.map((motive) => {
    const given = findings.testimonies.filter((box) => box.motive === motive.id).map((box) => box.given);
    const found = findings.evidence.filter((box) => box.motive === motive.id).map((box) => box.found);
    return {
      motive,
      testimonies: { marked: count(given, Boolean), unknown: motive.witnesses.length - given.length },
      evidence: { marked: count(found, Boolean), unknown: 1 - found.length },
      refuted: [...given, ...found].includes(false),
    };
  });
}

export function total(marks: Marks[], sort: "testimonies" | "evidence"): Boxes {
  return {
    marked: marks.reduce((boxes, each) => boxes + each[sort].marked, 0),
    unknown: marks.reduce((boxes, each) => boxes + each[sort].unknown, 0),
  };
}

export function fullyMarked(marks: Marks): boolean {
  return !marks.refuted && unknownBoxes(marks) === 0;
}

/** Whether, were this the true motive, all the false clues could lie on the others with no suspect framed twice. */
export function falseCluesFit(marks: Marks[], truth: Marks): boolean {
  const others = marks.filter((each) => each !== truth);

  function place(index: number, testimonies: number, evidence: number, framed: string[]): boolean {
    if (testimonies < 0 || evidence < 0) return false;
    const here = others[index];
    if (testimonies + evidence === 0) return true;
    if (!here) return false;
    const key = `${index} ${testimonies} ${evidence} ${framed}`;
    if (deadEnds.has(key)) return false;
    deadEnds.add(key);

    const { suspect } = here.motive;
    for (let lies = here.testimonies.unknown; lies >= 0; lies--) {
      for (let planted = here.evidence.unknown; planted >= 0; planted--) {
        const frames = !here.refuted && lies + planted > 0 && lies + planted === unknownBoxes(here);
        if (frames && framed.includes(suspect)) continue;
        if (place(index + 1, testimonies - lies, evidence - planted, frames ? [...framed, suspect] : framed))
          return true;
      }
    }
    return false;
  }

  const deadEnds = new Set<string>();
  const framed = others.filter(fullyMarked).map(({ motive }) => motive.suspect);
  if (framed.includes(truth.motive.suspect)) return false;
  const testimonies = FALSE_TESTIMONIES - total(others, "testimonies").marked;
  const evidence = FALSE_EVIDENCE - total(others, "evidence").marked;
  return place(0, testimonies, evidence, [truth.motive.suspect, ...framed]);
}

function unknownBoxes({ testimonies, evidence }: Marks): number {
  return testimonies.unknown + evidence.unknown;
}
