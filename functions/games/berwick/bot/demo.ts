import { assertDefined } from "../../../lib/lists.ts";
import type { Demo } from "../../core/game.ts";
import type { Berwick } from "../rules/state.ts";
import type { View } from "../rules/view.ts";

/** Asks what the prompt suggests, and accuses once two solutions or fewer are left. */
export const demo: Demo<Berwick> = {
  seats: 2,
  moves(view, { kind, example }) {
    const left = kind === "RESOLVE" ? accusationsLeft(view) : [];
    return [left.length === 1 || left.length === 2 ? assertDefined(left[0]) : example];
  },
};

function accusationsLeft({ board, investigator }: View): string[] {
  const { findings, absentSigns, unusedConnections, failures } = assertDefined(investigator);
  const motives = board.motives.filter(
    ({ id }) =>
      !findings.testimonies.some(({ motive, given }) => motive === id && !given) &&
      !findings.evidence.some(({ motive, found }) => motive === id && !found),
  );

  return motives.flatMap(({ id: motive, suspect }) => {
    const paths = board.paths.filter(
      ({ rooms, connections }) =>
        !connections.some((id) => unusedConnections.includes(id)) &&
        !findings.alibis.some((alibi) => alibi.suspect === suspect && alibi.room !== rooms[0]) &&
        !findings.help.some(({ room, cleared }) => rooms.includes(room) && cleared.includes(suspect)),
    );
    return board.weapons
      .filter(
        ({ id, type, signs }) =>
          paths.some(({ weapons }) => weapons.includes(id)) &&
          !signs.some((sign) => absentSigns.includes(sign)) &&
          !findings.favourites.some((favourite) => favourite.suspect === suspect && favourite.type !== type) &&
          !failures.some((failure) => failure.motive === motive && failure.weapon === id),
      )
      .map(({ id }) => `accuse ${suspect} ${motive} ${id}`);
  });
}
