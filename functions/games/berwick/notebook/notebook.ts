import { ascending, distinct } from "../../../lib/lists.ts";
import { joinWords } from "../../../lib/words.ts";
import type { Notebook, NotebookEntry } from "../../core/aids.ts";
import type { Motive, Path, Weapon } from "../board/board.ts";
import { roundOf } from "../rules/clue-dates.ts";
import type { DiaryEntry } from "../rules/state.ts";
import type { View } from "../rules/view.ts";
import { deduce, minimalEliminations, solutionsOf } from "./deduction.ts";
import type { Elimination } from "./eliminations.ts";

/** What several clues add up to, when they hold for anyone and when they are about particular suspects. */
type Conclusions = [byAnyone: string, bySuspects: string];

const WEAPON_OUT: Conclusions = ["no route past it is left", "nobody still suspected could have used it"];
const ROUTE_OUT: Conclusions = ["no weapon along it is left", "nobody still suspected could have taken it"];

export function notebook({ board, investigator, round }: View): Notebook | undefined {
  if (!investigator || round === 0) return undefined;
  const { diary } = investigator;
  const deduction = deduce(board, investigator);
  const { leads } = deduction;
  const openMeans = distinct(leads.flatMap(({ means }) => means));
  const openMotives = leads.map(({ motive }) => motive);

  function whyNotFor(motives: Motive[]): string | null {
    if (motives.some((motive) => openMotives.includes(motive))) return null;
    const eliminations = minimalEliminations(deduction, motives, () => true);
    const barsMeans = eliminations.some(({ means }) => !deduction.means.every(means));
    return `${barsMeans ? "no route and weapon still fit: " : ""}${cite(eliminations, diary)}`;
  }

  /** Motives that are out have reasons of their own, which are not given again. */
  function whyNotBy(means: Elimination["means"], [byAnyone, bySuspects]: Conclusions): string | null {
    if (openMeans.some(means)) return null;
    const eliminations = minimalEliminations(deduction, openMotives, means);
    const general = eliminations.every(({ motives }) => board.motives.every(motives));
    if (general && eliminations.length === 1) return cite(eliminations, diary);
    return `${general ? byAnyone : bySuspects}: ${cite(eliminations, diary)}`;
  }

  const whyNotWith = ({ id }: Weapon): string | null => whyNotBy(({ weapon }) => weapon.id === id, WEAPON_OUT);
  const whyNotAlong = ({ id, weapons }: Path): string | null =>
    weapons.length > 0 ? whyNotBy(({ path }) => path.id === id, ROUTE_OUT) : "no weapon lies along it";

  return {
    round,
    solutions: solutionsOf(leads),
    entries: [
      ...board.suspects.map(({ initial, name }) =>
        entry("SUSPECT", initial, name, whyNotFor(board.motives.filter(({ suspect }) => suspect === initial))),
      ),
      ...board.motives.map((motive) => entry("MOTIVE", motive.id, motive.name, whyNotFor([motive]))),
      ...board.weapons.map((weapon) => entry("WEAPON", weapon.id, weapon.name, whyNotWith(weapon))),
      ...board.paths.map((path) => entry("ROUTE", path.id, path.rooms.join(" > "), whyNotAlong(path))),
    ],
  };
}

function entry(kind: NotebookEntry["kind"], id: string | number, label: string, reason: string | null): NotebookEntry {
  return { kind, id: `${id}`, label, possible: reason === null, reason };
}

function cite(eliminations: Elimination[], diary: DiaryEntry[]): string {
  const prefixOf = ({ fact, prefix = fact }: Elimination): string => prefix;
  const cited = distinct(eliminations.map(prefixOf)).map((prefix) => {
    const alike = eliminations.filter((each) => prefixOf(each) === prefix);
    const facts = prefix + joinWords(distinct(alike.map(({ fact }) => fact.slice(prefix.length))));
    const rounds = ascending(distinct(alike.flatMap(({ clues }) => clues.map((clue) => roundOf(diary, clue)))));
    return rounds.length === 0 ? facts : `${facts}, ${rounds.length === 1 ? "round" : "rounds"} ${joinWords(rounds)}`;
  });
  return cited.join("; ");
}
