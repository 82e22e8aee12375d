import { toggled } from "../../shell/lists.ts";
import type { BerwickBoard, BerwickMotive, BerwickPath, BerwickPlanInput } from "../../shell/schema.ts";
import { crimeTarget } from "../core/accusation.tsx";
import type { Crime } from "../core/cast.ts";
import type { Spot, Target } from "../core/spots.ts";
import { pathsFrom, pathTarget } from "./paths.ts";

export type Step = "killer" | "path" | "weapon" | "clues" | "innocents";

export interface MurderDraft extends Partial<Crime> {
  /** As far as it has been traced. */
  path: string[];
  /** The boxes with false clues, in the order planted. */
  clues: Spot[];
  favourites: Record<string, string | undefined>;
  alibis: Record<string, string | undefined>;
}

export const BLANK: MurderDraft = { path: [], clues: [], favourites: {}, alibis: {} };
export const FALSE_CLUES = { testimony: 5, evidence: 3 };
const ROOM_CAPACITY = 3;

function boxesOf({ id, witnesses }: BerwickMotive): Spot[] {
  return [...witnesses.map((witness): Spot => `testimony:${id}:${witness}`), `evidence:${id}`];
}

export function cluesOfKind(clues: Spot[], kind: string): Spot[] {
  return clues.filter((clue) => clue.startsWith(kind));
}

/** The draft, less the clues and alibis that the killer, motive or path chosen since do not allow. */
export function allowed(board: BerwickBoard, draft: MurderDraft): MurderDraft {
  const fitted: MurderDraft = { ...draft, clues: [], alibis: {}, favourites: {} };
  for (const clue of draft.clues) if (mayPlant(board, fitted, clue)) fitted.clues.push(clue);
  for (const { initial } of board.suspects.filter((each) => draft.suspect && each.initial !== draft.suspect)) {
    const room = draft.alibis[initial];
    if (room && hasSpace(fitted, room)) fitted.alibis[initial] = room;
    if (draft.favourites[initial]) fitted.favourites[initial] = draft.favourites[initial];
  }
  return fitted;
}

/** False clues go on other motives than the true one, and never give one suspect two complete motives. */
function mayPlant({ motives }: BerwickBoard, { motive, clues }: MurderDraft, clue: Spot): boolean {
  const owner = motives.find((each) => boxesOf(each).includes(clue));
  if (!owner || motive === undefined || owner.id === motive) return false;
  const planted = [...clues, clue];
  const isComplete = (each: BerwickMotive): boolean =>
    each.id === motive || boxesOf(each).every((box) => planted.includes(box));
  return (
    Object.entries(FALSE_CLUES).every(([kind, most]) => cluesOfKind(planted, kind).length <= most) &&
    motives.filter((each) => each.suspect === owner.suspect && isComplete(each)).length <= 1
  );
}

export function hasSpace({ alibis, path }: MurderDraft, room: string): boolean {
  return [path[0], ...Object.values(alibis)].filter((each) => each === room).length < ROOM_CAPACITY;
}

/** Those that pass the weapon, and that start in a room with space for the killer. */
export function openPaths(board: BerwickBoard, draft: MurderDraft): BerwickPath[] {
  const { weapon } = draft;
  return board.paths.filter(
    ({ rooms: [start = ""], weapons }) =>
      (weapon === undefined || weapons.includes(weapon)) && hasSpace({ ...draft, path: [] }, start),
  );
}

export function murderTarget(
  board: BerwickBoard,
  draft: MurderDraft,
  change: (change: Partial<MurderDraft>) => void,
  step: Step,
  spot: Spot,
): Target | undefined {
  switch (step) {
    case "killer": {
      const { suspect, motive } = draft;
      return spot.startsWith("weapon") ? undefined : crimeTarget(board, { suspect, motive }, change, spot);
    }
    case "path":
      return pathTarget(openPaths(board, draft), draft.path, (path) => change({ path }), spot);
    case "weapon": {
      const weapon = pathsFrom(openPaths(board, { ...draft, weapon: undefined }), draft.path)
        .flatMap(({ weapons }) => weapons)
        .find((id) => spot === `weapon:${id}`);
      const picked = weapon === draft.weapon;
      return weapon === undefined
        ? undefined
        : { picked, press: () => change({ weapon: picked ? undefined : weapon }) };
    }
    case "clues": {
      const picked = draft.clues.includes(spot);
      const clues = toggled(draft.clues, spot);
      return picked || mayPlant(board, draft, spot) ? { picked, press: () => change({ clues }) } : undefined;
    }
    case "innocents":
      return undefined;
  }
}

/** A move takes a whole path or none, so `random` finishes one that is half traced. */
export function toPlanInput(board: BerwickBoard, draft: MurderDraft, random: number): BerwickPlanInput {
  const { suspect: killer, motive, weapon, path, clues } = draft;
  const paths = pathsFrom(openPaths(board, draft), path);
  const chosen = (each: MurderDraft["alibis"]): [string, string][] =>
    Object.entries(each).flatMap(([suspect, value]) => (value ? [[suspect, value]] : []));
  return {
    killer,
    motive,
    weapon,
    path: path.length > 0 ? paths[Math.floor(random * paths.length)]?.rooms : undefined,
    falseTestimonies: board.motives.flatMap(({ id, witnesses }) =>
      witnesses.filter((by) => clues.includes(`testimony:${id}:${by}`)).map((witness) => ({ motive: id, witness })),
    ),
    falseEvidence: board.motives.map(({ id }) => id).filter((id) => clues.includes(`evidence:${id}`)),
    favourites: chosen(draft.favourites).map(([suspect, type]) => ({ suspect, type })),
    alibis: chosen(draft.alibis).map(([suspect, room]) => ({ suspect, room })),
  };
}
