import { assertDefined, sum, without } from "../../../lib/lists.ts";
import type { RandomStream } from "../../core/chance.ts";
import { type Board, initials, type Path, type Weapon, weaponOf } from "../board/board.ts";
import type { Plan } from "../rules/murder.ts";

/** As many as the false clues can frame in full. */
const MOST_DECOYS = 2;

/**
 * A murder with innocents framed in full, who share the killer's alibi and favourite type, and whom the help names last.
 * Killer and decoys are drawn and ranked alike, so that knowing the method does not say which of them did it.
 */
export function plot(board: Board, decoys: number, stream: RandomStream, routes = pathsPast): Plan {
  const weapon = stream.pick(board.weapons);
  const path = stream.pick(routes(board, weapon)).rooms;
  const suspected = stream.shuffle(initials(board)).slice(0, 1 + decoys);
  const [truth, ...framed] = suspected.map((one) =>
    stream.pick(board.motives.filter(({ suspect }) => suspect === one)),
  );

  return {
    killer: assertDefined(truth).suspect,
    motive: assertDefined(truth).id,
    weapon: weapon.id,
    path,
    falseTestimonies: framed.flatMap(({ id, witnesses }) => witnesses.map((witness) => ({ motive: id, witness }))),
    falseEvidence: framed.map(({ id }) => id),
    favourites: framed.map(({ suspect }) => ({ suspect, type: weapon.type })),
    alibis: framed.map(({ suspect }) => ({ suspect, room: assertDefined(path[0]) })),
    ranking: [...stream.shuffle(without(initials(board), suspected)), ...stream.shuffle(suspected)],
  };
}

function pathsPast(board: Board, weapon: Weapon): Path[] {
  return board.paths.filter(({ weapons }) => weapons.includes(weapon.id));
}

/**
 * Any one method is quick to solve for a rival who expects it, so the number of decoys is drawn. A decoy who copies the
 * killer's answers also gives the weapon's type and the starting room away, and does so only on the toss of a coin.
 */
export function cunningPlot(board: Board, stream: RandomStream): Plan {
  const { favourites = [], alibis = [], ...plan } = plot(board, stream.below(MOST_DECOYS + 1), stream, confusingPaths);
  const copies = favourites.map(() => stream.below(2) === 0);
  return {
    ...plan,
    favourites: favourites.filter((_, decoy) => copies[decoy]),
    alibis: alibis.filter((_, decoy) => copies[decoy]),
  };
}

/** Only forensic cards tell weapons of one type on the path apart, and fewer cards do when they leave a sign in common. */
function confusingPaths(board: Board, weapon: Weapon): Path[] {
  const likeness = ({ id, type, signs }: Weapon): number => {
    if (id === weapon.id || type !== weapon.type) return 0;
    return signs.some((sign) => weapon.signs.includes(sign)) ? 3 : 1;
  };
  const confusion = ({ weapons }: Path): number => sum(weapons.map((id) => likeness(weaponOf(board, id))));
  const paths = pathsPast(board, weapon);
  const most = Math.max(...paths.map(confusion));
  return paths.filter((path) => confusion(path) === most);
}
