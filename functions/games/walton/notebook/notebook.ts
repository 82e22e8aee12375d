import { sum } from "../../../lib/lists.ts";
import { capitalised } from "../../../lib/words.ts";
import type { Notebook, NotebookEntry } from "../../core/aids.ts";
import { type Motive, takesRoute } from "../board/board.ts";
import { premisesOf } from "../cases/levels.ts";
import { sizeOf } from "../cases/solver.ts";
import type { View } from "../rules/view.ts";
import { cardList, describeCulprit } from "../text/narration.ts";
import { cluesOn, stillOpen } from "./knowledge.ts";
import { type Fits, type Reason, reasonsIn } from "./reasons.ts";

export function notebook(view: View): Notebook | undefined {
  const { board, rules, round, cards, screen } = view;
  if (!screen) return undefined;
  const open = stillOpen(view, cluesOn(cards));
  const why = reasonsIn(view, open);

  function entry(
    [kind, id, label]: [NotebookEntry["kind"], string | number, string],
    fits: Fits,
    reason: (fits: Fits) => Reason,
  ): NotebookEntry {
    const possible = open.some(fits);
    return { kind, id: `${id}`, label, possible, reason: possible ? null : sentence(reason(fits)) };
  }

  const titleOf = ({ number }: Motive) => capitalised(describeCulprit(board, number));

  const crime = [
    ...board.suspects.map(({ initial, name }) =>
      entry(
        ["SUSPECT", initial, name],
        ({ killer }) => killer === initial,
        () => why.suspect(initial),
      ),
    ),
    ...board.motives.map((motive) =>
      entry(
        ["MOTIVE", motive.number, titleOf(motive)],
        ({ motives }) => motives.includes(motive.number),
        (fits) => why.motive(motive, fits),
      ),
    ),
    ...board.weapons.map((weapon) =>
      entry(
        ["WEAPON", weapon.number, weapon.name],
        ({ weapons }) => weapons.includes(weapon.number),
        (fits) => why.weapon(weapon, fits),
      ),
    ),
    ...board.routes.map((route) =>
      entry(
        ["ROUTE", route.join("-"), route.join(" – ")],
        ({ paths }) => paths.some((path) => takesRoute(path, route)),
        (fits) => why.route(route, fits),
      ),
    ),
  ];

  const help = () => [
    ...[{ initial: null, name: "No accomplice" }, ...board.suspects].map(({ initial, name }) =>
      entry(
        ["ACCOMPLICE", initial ?? "none", name],
        ({ accomplice }) => accomplice === initial,
        () => why.accomplice(initial),
      ),
    ),
    ...board.motives.map((motive) =>
      entry(
        ["ACCOMPLICE_MOTIVE", motive.number, titleOf(motive)],
        ({ accompliceMotives }) => accompliceMotives.includes(motive.number),
        (fits) => why.accompliceMotive(motive, fits),
      ),
    ),
  ];

  const entries = premisesOf(rules.level).accomplices ? [...crime, ...help()] : crime;
  return { round, solutions: sum(open.map(sizeOf)), entries };
}

function sentence({ words, cards }: Reason): string {
  return cards.length > 0 ? `${words}, ${cardList(cards)}` : words;
}
