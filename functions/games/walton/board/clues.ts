import {
  type Board,
  type Initial,
  type Motive,
  motiveOf,
  type Reference,
  type Room,
  scene,
  type Weapon,
  weaponOf,
} from "./board.ts";

/** What a card means. The staff and the police never lie; what a suspect claims is weighed by the solver. */
export type Clue =
  | { kind: "WHEREABOUTS"; suspect: Initial; room: Room }
  | { kind: "COMPANY"; suspect: Initial; companion: Initial }
  | { kind: "ALONE"; suspect: Initial }
  | { kind: "HEAD_COUNT"; room: Room; guests: number }
  | { kind: "TESTIMONY"; motive: number; witness: Initial }
  | { kind: "EVIDENCE"; motive: number }
  | { kind: "MOTIVE_DISMISSED"; motive: number }
  | { kind: "MOTIVE_TYPE_DISMISSED"; type: string }
  | { kind: "ROUTE_CLOSED"; route: Room[] }
  | { kind: "SIGHTING"; room: Room; suspects: Initial[] }
  | { kind: "SIGN_ABSENT"; sign: string }
  | { kind: "WEAPON_DISMISSED"; weapon: number }
  | { kind: "WEAPON_TYPE_DISMISSED"; type: string }
  | { kind: "CONSPIRING"; suspect: Initial }
  | { kind: "NOT_CONSPIRING"; suspect: Initial };

export type ClueKind = Clue["kind"];
export type ClueOf<Kind extends ClueKind> = Extract<Clue, { kind: Kind }>;
export type Family = "ALIBI" | "MOTIVE" | "OPPORTUNITY" | "METHOD" | "CONSPIRACY";

/** A card's value goes by its kind alone, so that it says nothing of how much the card matters tonight. */
export const KINDS: Record<ClueKind, { family: Family; value: number }> = {
  WHEREABOUTS: { family: "ALIBI", value: 2 },
  COMPANY: { family: "ALIBI", value: 3 },
  ALONE: { family: "ALIBI", value: 1 },
  HEAD_COUNT: { family: "ALIBI", value: 2 },
  TESTIMONY: { family: "MOTIVE", value: 1 },
  EVIDENCE: { family: "MOTIVE", value: 1 },
  MOTIVE_DISMISSED: { family: "MOTIVE", value: 2 },
  MOTIVE_TYPE_DISMISSED: { family: "MOTIVE", value: 3 },
  ROUTE_CLOSED: { family: "OPPORTUNITY", value: 2 },
  SIGHTING: { family: "OPPORTUNITY", value: 1 },
  SIGN_ABSENT: { family: "METHOD", value: 3 },
  WEAPON_DISMISSED: { family: "METHOD", value: 1 },
  WEAPON_TYPE_DISMISSED: { family: "METHOD", value: 3 },
  CONSPIRING: { family: "CONSPIRACY", value: 1 },
  NOT_CONSPIRING: { family: "CONSPIRACY", value: 2 },
};

/** The kinds that narrow a case other than by dismissing a motive or a weapon, the easiest to follow first. */
export const CIRCUMSTANTIAL: readonly ClueKind[] = [
  "COMPANY",
  "WHEREABOUTS",
  "HEAD_COUNT",
  "ALONE",
  "ROUTE_CLOSED",
  "SIGHTING",
  "NOT_CONSPIRING",
  "TESTIMONY",
];

export function ofKind<Kind extends ClueKind>(clues: readonly Clue[], kind: Kind): ClueOf<Kind>[] {
  return clues.filter((clue): clue is ClueOf<Kind> => clue.kind === kind);
}

const BLANK = {
  kind: null,
  suspect: null,
  companion: null,
  witness: null,
  suspects: null,
  room: null,
  route: null,
  guests: null,
  motive: null,
  weapon: null,
  type: null,
  sign: null,
};

type Padded<Each> = Each extends Clue ? Each & Omit<typeof BLANK, keyof Each> : never;

/** A clue with `null` in every field that its kind does not use, so that one API type holds any clue. */
export type PaddedClue = Padded<Clue>;

export function padClue(clue: Clue): PaddedClue {
  return { ...BLANK, ...clue };
}

/** Equal for clues that mean the same. */
export function clueKey(clue: Clue): string {
  return Object.values(padClue(clue)).join();
}

export function referencesOf(board: Board, clue: Clue): Reference[] {
  switch (clue.kind) {
    case "WHEREABOUTS":
      return [clue.suspect, clue.room];
    case "COMPANY":
      return [clue.suspect, clue.companion];
    case "ALONE":
    case "CONSPIRING":
    case "NOT_CONSPIRING":
      return [clue.suspect];
    case "HEAD_COUNT":
      return [clue.room];
    case "TESTIMONY":
      return [motiveOf(board, clue.motive).suspect, clue.witness];
    case "EVIDENCE":
      return [motiveOf(board, clue.motive).suspect, motiveOf(board, clue.motive).evidenceRoom];
    case "MOTIVE_DISMISSED":
      return [motiveOf(board, clue.motive).suspect];
    case "MOTIVE_TYPE_DISMISSED":
      return board.motives.filter(({ type }) => type === clue.type).map(({ suspect }) => suspect);
    case "ROUTE_CLOSED":
      return clue.route;
    case "SIGHTING":
      return [...clue.suspects, clue.room];
    case "WEAPON_DISMISSED":
      return [weaponOf(board, clue.weapon).room];
    case "SIGN_ABSENT":
    case "WEAPON_TYPE_DISMISSED":
      return [scene(board)];
  }
}

/** By name or by type. */
export function dismissesMotive(clue: Clue, { number, type }: Motive): boolean {
  if (clue.kind === "MOTIVE_DISMISSED") return clue.motive === number;
  return clue.kind === "MOTIVE_TYPE_DISMISSED" && clue.type === type;
}

/** By name, by type or by a missing sign. */
export function dismissesWeapon(clue: Clue, { number, type, signs }: Weapon): boolean {
  if (clue.kind === "WEAPON_DISMISSED") return clue.weapon === number;
  if (clue.kind === "SIGN_ABSENT") return signs.includes(clue.sign);
  return clue.kind === "WEAPON_TYPE_DISMISSED" && clue.type === type;
}

export function ofFamily(clues: readonly Clue[], family: Family): Clue[] {
  return clues.filter(({ kind }) => KINDS[kind].family === family);
}

export function motivesLeft({ motives }: Pick<Board, "motives">, clues: readonly Clue[]): Motive[] {
  const relevant = ofFamily(clues, "MOTIVE");
  return motives.filter((motive) => !relevant.some((clue) => dismissesMotive(clue, motive)));
}

export function weaponsLeft({ weapons }: Pick<Board, "weapons">, clues: readonly Clue[]): Weapon[] {
  const relevant = ofFamily(clues, "METHOD");
  return weapons.filter((weapon) => !relevant.some((clue) => dismissesWeapon(clue, weapon)));
}
