import { assertDefined, count, distinct } from "../../../lib/lists.ts";
import { capitalised, joinWords } from "../../../lib/words.ts";
import type { Notebook } from "../../core/aids.ts";
import { isPossible, type Part, stillOpenTitle, ticked } from "../../core/letters.ts";
import type { Initial, Motive, Weapon } from "../board/board.ts";
import type { Findings } from "../rules/state.ts";
import type { View } from "../rules/view.ts";

export interface Open {
  motives: Motive[];
  weapons: Weapon[];
}

/** Without a notebook, only what a single clue strikes off the sheet is left out. */
export function stillOpen({ board, investigator }: View, notebook: Notebook | null): Open {
  const { findings, absentSigns } = assertDefined(investigator);
  return {
    motives: board.motives.filter(
      ({ id }) => !answersOn(findings, id).includes(false) && isPossible(notebook, "MOTIVE", id),
    ),
    weapons: board.weapons.filter(
      ({ id, signs }) => !signs.some((sign) => absentSigns.includes(sign)) && isPossible(notebook, "WEAPON", id),
    ),
  };
}

export function openLists(view: View, { motives, weapons }: Open, notebook: Notebook | null): Part[] {
  const { findings, failures } = assertDefined(view.investigator);
  const suspects = view.board.suspects.flatMap(({ initial, name }) => {
    const own = motives
      .filter(({ suspect }) => suspect === initial)
      .map(({ id, name }) => ticked(`${id} ${name}`, count(answersOn(findings, id), Boolean)));
    return own.length > 0 ? [{ term: name, text: `${own.join(", ")}.${factsAbout(findings, initial)}` }] : [];
  });
  const failed = failures.map(({ motive, weapon }) => `motive ${motive} with weapon ${weapon}`);
  const hasTicks = motives.some(({ id }) => answersOn(findings, id).length > 0);
  return [
    { title: stillOpenTitle(notebook), terms: suspects },
    ...(hasTicks ? [{ paragraph: "Each ✓ is a clue found. The true motive has three." }] : []),
    { title: "Weapons", terms: weaponTerms(weapons) },
    ...(failed.length > 0 ? [{ paragraph: `You were wrong about ${joinWords(failed)}.` }] : []),
  ];
}

function weaponTerms(weapons: Weapon[]): { term: string; text: string }[] {
  return distinct(weapons.map(({ type }) => type)).map((type) => ({
    term: capitalised(type),
    text: weapons
      .filter((weapon) => weapon.type === type)
      .map(({ id, name, room }) => `${id} ${name} (${room})`)
      .join(", "),
  }));
}

function answersOn({ testimonies, evidence }: Findings, id: number): boolean[] {
  return [
    ...testimonies.filter(({ motive }) => motive === id).map(({ given }) => given),
    ...evidence.filter(({ motive }) => motive === id).map(({ found }) => found),
  ];
}

function factsAbout({ favourites, alibis, help }: Findings, initial: Initial): string {
  const keptOut = help.filter(({ cleared }) => cleared.includes(initial)).map(({ room }) => room);
  const facts = [
    ...favourites.filter(({ suspect }) => suspect === initial).map(({ type }) => `favours ${type}`),
    ...alibis.filter(({ suspect }) => suspect === initial).map(({ room }) => `alibi ${room}`),
    ...(keptOut.length > 0 ? [`kept out of ${keptOut.join(", ")}`] : []),
    ...help.filter(({ passed }) => passed.includes(initial)).map(({ room }) => `passed through ${room}`),
  ];
  return facts.length > 0 ? ` ${capitalised(facts.join("; "))}.` : "";
}
