import { assertDefined, count } from "../../../lib/lists.ts";
import { type Initial, type Motive, roomsOf } from "../board/board.ts";
import { checkQueries } from "../rules/check-queries.ts";
import type { Face, Query } from "../rules/moves.ts";
import { sameTestimony } from "../rules/murder.ts";
import { pairsOf } from "../rules/queries.ts";
import type { View } from "../rules/view.ts";
import { formatQueries } from "./format-move.ts";

interface Candidate {
  query: Query;
  /** How many empty boxes it fills in, among those that matter. */
  boxes: number;
}

/**
 * For each die in turn, the legal query that fills in the most empty boxes about these motives and their suspects. To
 * ask the same twice in a turn can be best, but looks like a slip in a letter, so `isVaried` makes it the last resort.
 */
export function suggestQueries(view: View, motives: Motive[] = view.board.motives, { isVaried = false } = {}): Query[] {
  const chosen: Query[] = [];
  for (const face of assertDefined(view.roll).dice) {
    const ranked = rankQueries(view, face, motives, chosen);
    const isLegal = ({ query }: Candidate): boolean => !checkQueries(view, [...chosen, query]);
    const isNew = ({ query }: Candidate): boolean =>
      chosen.every((each) => formatQueries([each]) !== formatQueries([query]));
    const best = (isVaried ? ranked.filter(isNew).find(isLegal) : undefined) ?? ranked.find(isLegal);
    if (best) chosen.push(best.query);
  }
  return chosen;
}

/** Every query for one face, legal or not, with the most useful first. */
export function rankQueries(view: View, face: Face, motives: Motive[], chosen: Query[] = []): Candidate[] {
  return candidates(view, face, motives, chosen).toSorted((one, other) => other.boxes - one.boxes);
}

function candidates(view: View, face: Face, motives: Motive[], chosen: Query[]): Candidate[] {
  const { board } = view;
  const { findings } = assertDefined(view.investigator);
  const pairs = pairsOf(board);
  const isSuspected = (initial: Initial): boolean => motives.some(({ suspect }) => suspect === initial);
  const unknown = (suspects: Initial[], known: { suspect: Initial }[]): number =>
    count(suspects, (suspect) => isSuspected(suspect) && !known.some((fact) => fact.suspect === suspect));

  switch (face) {
    case "TESTIMONIES": {
      const unheard = motives.flatMap(({ id, suspect, witnesses }) =>
        witnesses
          .filter((witness) => !findings.testimonies.some((heard) => sameTestimony(heard, { motive: id, witness })))
          .map((witness) => [suspect, witness]),
      );
      return pairs.map((suspects) => ({
        query: { kind: "testimonies", suspects },
        boxes: count(unheard, (involved) => involved.every((suspect) => suspects.includes(suspect))),
      }));
    }
    case "EVIDENCE": {
      const unsought = motives.filter(({ id }) => !findings.evidence.some(({ motive }) => motive === id));
      return roomsOf(board)
        .filter((room) => !chosen.some((query) => query.kind === "evidence" && query.room === room))
        .map((room) => ({
          query: { kind: "evidence", room },
          boxes: count(unsought, ({ evidenceRoom }) => evidenceRoom === room),
        }));
    }
    case "INTERROGATION":
      return pairs.flatMap((suspects) => [
        { query: { kind: "interrogation", suspects, topic: "WEAPON" }, boxes: unknown(suspects, findings.favourites) },
        { query: { kind: "interrogation", suspects, topic: "ALIBI" }, boxes: unknown(suspects, findings.alibis) },
      ]);
    case "HELP":
      return [
        { query: { kind: "connections" }, boxes: 2 },
        ...roomsOf(board, "WALK_IN").map((room) => ({
          query: { kind: "help", room } as const,
          boxes: findings.help.some((use) => use.room === room) ? 2 : 3,
        })),
      ];
    case "FORENSICS":
      return [{ query: { kind: "forensics" }, boxes: 1 }];
  }
}
