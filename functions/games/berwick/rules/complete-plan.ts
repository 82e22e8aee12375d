import { ascending, assertDefined, count, distinct, firstDuplicate, without } from "../../../lib/lists.ts";
import type { RandomStream } from "../../core/chance.ts";
import { isRefusal } from "../../core/refusal.ts";
import { type Board, initials, roomsOf } from "../board/board.ts";
import {
  type Alibi,
  FALSE_EVIDENCE,
  FALSE_TESTIMONIES,
  type FalseClues,
  falseCluesOf,
  framed,
  type Murder,
  type Plan,
  ROOM_CAPACITY,
  sameTestimony,
  testimonyBoxes,
} from "./murder.ts";
import { type Crime, crimesFitting } from "./orchestration.ts";

/** Fills in whatever a legal plan leaves unsaid. */
export function completePlan(board: Board, plan: Plan, stream: RandomStream): Murder {
  const crimes = crimesFitting(board, plan);
  if (isRefusal(crimes)) throw new Error("Only a legal plan can be completed.");
  const crime = chooseCrime(crimes, stream);
  const killer = crime.motive.suspect;
  const chosen = [{ suspect: killer, type: crime.weapon.type }, ...(plan.favourites ?? [])];

  return {
    killer,
    motive: crime.motive.id,
    weapon: crime.weapon.id,
    path: crime.path.rooms,
    ...completeFalseClues(board, falseCluesOf(plan), crime, stream),
    favourites: initials(board).map((suspect) => ({
      suspect,
      type: chosen.find((favourite) => favourite.suspect === suspect)?.type ?? stream.pick(board.weaponTypes),
    })),
    alibis: completeAlibis(board, plan.alibis ?? [], crime, stream),
  };
}

// Motive and weapon are drawn before the path, or the weapons that lie on many paths would be the better guess.
function chooseCrime(crimes: Crime[], stream: RandomStream): Crime {
  const motive = stream.pick(distinct(crimes.map((crime) => crime.motive)));
  const withMotive = crimes.filter((crime) => crime.motive === motive);
  const weapon = stream.pick(distinct(withMotive.map((crime) => crime.weapon)));
  return stream.pick(withMotive.filter((crime) => crime.weapon === weapon));
}

function completeFalseClues(board: Board, chosen: FalseClues, { motive }: Crime, stream: RandomStream): FalseClues {
  const allowed = (clues: FalseClues): boolean =>
    firstDuplicate([motive.suspect, ...framed(board, clues)]) === undefined;
  let { falseTestimonies, falseEvidence } = chosen;

  while (falseTestimonies.length < FALSE_TESTIMONIES) {
    const choices = testimonyBoxes(board)
      .filter((box) => box.motive !== motive.id && !falseTestimonies.some((lie) => sameTestimony(lie, box)))
      .map((box) => [...falseTestimonies, box]);
    falseTestimonies = stream.pick(choices.filter((choice) => allowed({ falseTestimonies: choice, falseEvidence })));
  }
  while (falseEvidence.length < FALSE_EVIDENCE) {
    const motives = board.motives.map(({ id }) => id);
    const choices = without(motives, [motive.id, ...falseEvidence]).map((id) => [...falseEvidence, id]);
    falseEvidence = stream.pick(choices.filter((choice) => allowed({ falseTestimonies, falseEvidence: choice })));
  }
  return {
    falseTestimonies: falseTestimonies.toSorted((a, b) => a.motive - b.motive || (a.witness < b.witness ? -1 : 1)),
    falseEvidence: ascending(falseEvidence),
  };
}

function completeAlibis(board: Board, chosen: Alibi[], { motive, path }: Crime, stream: RandomStream): Alibi[] {
  const rooms = new Map(chosen.map(({ suspect, room }) => [suspect, room]));
  rooms.set(motive.suspect, assertDefined(path.rooms[0]));
  const hasSpace = (room: string): boolean => count([...rooms.values()], (taken) => taken === room) < ROOM_CAPACITY;

  for (const suspect of without(initials(board), [...rooms.keys()])) {
    rooms.set(suspect, stream.pick(roomsOf(board, "START").filter(hasSpace)));
  }
  // In the board's order, since the order of choosing would show who the killer is.
  return initials(board).map((suspect) => ({ suspect, room: assertDefined(rooms.get(suspect)) }));
}
