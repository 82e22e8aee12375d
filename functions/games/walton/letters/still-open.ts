import { assertDefined, distinct } from "../../../lib/lists.ts";
import { capitalised, joinWords } from "../../../lib/words.ts";
import type { Notebook } from "../../core/aids.ts";
import { isPossible, type Part, stillOpenTitle, ticked } from "../../core/letters.ts";
import { type Board, type Initial, type Motive, motiveOf, suspectOf, type Weapon, weaponOf } from "../board/board.ts";
import { premisesOf } from "../cases/levels.ts";
import type { Sheet } from "../rules/sheet.ts";
import type { View } from "../rules/view.ts";
import { describeSolution } from "../text/narration.ts";

export interface Open {
  motives: Motive[];
  weapons: Weapon[];
}

/** The signs of more would not fit in a letter. The sheet has them all. */
const WEAPONS_WITH_SIGNS = 6;

type Terms = { term: string; text: string }[];

/** Without a notebook, only what a card dismisses outright is left out. */
export function stillOpen({ board, sheet }: View, notebook: Notebook | null): Open {
  return {
    motives: sheet.motives
      .filter(({ motive, dismissed }) => !dismissed && isPossible(notebook, "MOTIVE", motive))
      .map(({ motive }) => motiveOf(board, motive)),
    weapons: sheet.weapons
      .filter(({ weapon, dismissed }) => !dismissed && isPossible(notebook, "WEAPON", weapon))
      .map(({ weapon }) => weaponOf(board, weapon)),
  };
}

export function openLists(view: View, open: Open, notebook: Notebook | null): Part[] {
  const { board, sheet } = view;
  const isTicked = open.motives.some(({ number }) => cluesFor(sheet, number) > 0);
  const describe = ({ number, name, signs }: Weapon): string =>
    `${number} ${name}${open.weapons.length <= WEAPONS_WITH_SIGNS ? ` (${signs.join(", ")})` : ""}`;
  const weapons = distinct(open.weapons.map(({ room }) => room)).map((room) => ({
    term: room,
    text: open.weapons.flatMap((each) => (each.room === room ? [describe(each)] : [])).join(", "),
  }));
  const facts = [...witnessed(board, sheet), ...accomplices(view, notebook), ...failures(view)];
  return [
    { title: stillOpenTitle(notebook), terms: suspects(view, open) },
    ...(isTicked ? [{ paragraph: "Each ✓ is a testimony or a piece of evidence." }] : []),
    ...(facts.length > 0 ? [{ terms: facts }] : []),
    {
      title: open.weapons.length <= WEAPONS_WITH_SIGNS ? "Weapons, and the signs that they leave" : "Weapons",
      terms: weapons,
    },
  ];
}

/** "Greg", "Berwick". */
export function shortName(board: Board, reference: string): string {
  return board.suspects.find(({ initial }) => initial === reference)?.name.replace(/ .*/, "") ?? reference;
}

/** Someone with no motive left stays on the list while their claims bear on the others. */
function suspects({ board, sheet }: View, { motives }: Open): Terms {
  return sheet.alibis.flatMap(({ suspect, room, company, alone, conspiring }) => {
    const own = motives
      .filter((motive) => motive.suspect === suspect)
      .map(({ number, name }) => ticked(`${number} ${name}`, cluesFor(sheet, number)));
    const claims = [
      ...(room ? [`in the ${room}`] : []),
      ...(company.length > 0 ? [`with ${joinWords(company.map((other) => shortName(board, other)))}`] : []),
      ...(alone ? ["alone"] : []),
    ];
    const facts = [
      ...(claims.length > 0 ? [`says ${claims.join(", ")}`] : []),
      ...(conspiring === null ? [] : [conspiring ? "caught conspiring" : "not the accomplice"]),
    ];
    if (own.length + facts.length === 0) return [];
    const text = `${own.join(", ") || "not the killer"}.${facts.length > 0 ? ` ${capitalised(facts.join("; "))}.` : ""}`;
    return [{ term: suspectOf(board, suspect).name, text }];
  });
}

function cluesFor({ motives }: Sheet, number: number): number {
  const { witnesses, evidence } = assertDefined(motives.find(({ motive }) => motive === number));
  return witnesses.length + Number(evidence);
}

function witnessed(board: Board, { headCounts, sightings }: Sheet): Terms {
  const pair = (initials: Initial[]): string => joinWords(initials.map((initial) => shortName(board, initial)));
  return [
    ...listed(
      "Head counts",
      headCounts.flatMap(({ room, guests }) => (guests === null ? [] : [`${room} ${guests}`])),
    ),
    ...listed(
      "Seen crossing",
      sightings.map(({ room, suspects }) => `${room}, ${pair(suspects)}`),
    ),
  ];
}

/** An accomplice's motive may be one that the killer's cannot, and so be missing from the list above. */
function accomplices({ board, rules, sheet }: View, notebook: Notebook | null): Terms {
  if (!notebook || !premisesOf(rules.level).accomplices) return [];
  const helpers = sheet.alibis.flatMap(({ suspect }) => {
    const motives = board.motives
      .filter((motive) => motive.suspect === suspect && isPossible(notebook, "ACCOMPLICE_MOTIVE", motive.number))
      .map(({ number }) => number);
    return isPossible(notebook, "ACCOMPLICE", suspect) ? [`${shortName(board, suspect)} (${motives.join(", ")})`] : [];
  });
  return listed("Accomplice and motive", [...(isPossible(notebook, "ACCOMPLICE", "none") ? ["none"] : []), ...helpers]);
}

function failures({ board, screen }: View): Terms {
  return listed("Wrongly accused", screen?.failures.map((failure) => describeSolution(board, failure)) ?? []);
}

function listed(term: string, items: string[]): Terms {
  return items.length > 0 ? [{ term, text: `${items.join("; ")}.` }] : [];
}
