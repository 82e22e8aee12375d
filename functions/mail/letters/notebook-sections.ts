import type { Notebook, NotebookEntry } from "../../games/core/aids.ts";
import type { Section } from "../../games/core/game.ts";
import { distinct } from "../../lib/lists.ts";
import { pluralise } from "../../lib/words.ts";

const HEADINGS: Record<NotebookEntry["kind"], string> = {
  SUSPECT: "Suspects",
  MOTIVE: "Motives",
  WEAPON: "Weapons",
  ROUTE: "Routes",
  ACCOMPLICE: "Accomplices",
  ACCOMPLICE_MOTIVE: "Accomplices' motives",
};

const MAX_NAMED = 8;

/** What is left, then what is ruled out, with a line for each reason. */
export function notebookSections({ solutions, entries }: Notebook): Section[] {
  // Once there can be no accomplice, their motives are beside the point.
  const groups = distinct(entries.filter(({ possible }) => possible).map(({ kind }) => kind)).map((kind) => ({
    heading: HEADINGS[kind],
    entries: entries.filter((entry) => entry.kind === kind),
  }));
  const left = groups.map(({ heading, entries }) => `${heading}: ${whatIsLeft(entries)}.`);
  const ruledOut = groups.flatMap(({ heading, entries }) =>
    distinct(entries.flatMap(({ reason }) => reason ?? [])).map(
      (why) => `${heading}: not ${named(entries.filter(({ reason }) => reason === why))} (${why}).`,
    ),
  );
  return [
    { title: `Your notebook: ${pluralise(solutions, "accusation")} could be right`, lines: left },
    ...(ruledOut.length > 0 ? [{ title: "Ruled out", lines: ruledOut }] : []),
  ];
}

function whatIsLeft(entries: NotebookEntry[]): string {
  const left = entries.filter(({ possible }) => possible);
  if (left.length === entries.length) return `any of the ${left.length}`;
  return left.length <= MAX_NAMED ? named(left) : `${left.length} of the ${entries.length}`;
}

/** With the number by which a move names it, where it has one. */
function named(entries: NotebookEntry[]): string {
  return entries
    .map(({ id, label }) => (/^\d+$/.test(id) && !label.startsWith(id) ? `${id} ${label}` : label))
    .join("; ");
}
