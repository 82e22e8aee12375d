import type {
  BerwickBoard,
  BerwickFace,
  BerwickInvestigatorSheet,
  BerwickQueryInput,
  BerwickTopic,
} from "../../shell/schema.ts";
import { joinWords, pluralise } from "../../shell/words.ts";
import type { Spot, Target } from "../core/spots.ts";

/** Where a die has been put so far. */
export interface Placement {
  face: BerwickFace;
  suspects: string[];
  room?: string;
  topic?: BerwickTopic;
  /** Whether it is on a deck of cards. */
  draws?: boolean;
}

/** One die's choices, given the sheet and where the others are. */
export interface Placing {
  board: BerwickBoard;
  sheet: BerwickInvestigatorSheet;
  twoCardHelp: boolean;
  isRuledOut(spot: Spot): boolean;
  die: Placement;
  others: Placement[];
  place(change: Partial<Placement>): void;
}

const DOORS_A_DRAW = 2;
/** What the help says of a room, the first time and the second. There is no third. */
const HELP_ANSWERS = ["3 names", "2 more"];

export function queryOf({ face, suspects, room, topic, draws }: Placement): BerwickQueryInput | undefined {
  const pair = suspects.length === 2 ? suspects : undefined;
  switch (face) {
    case "TESTIMONIES":
      return pair && { testimonies: { suspects } };
    case "INTERROGATION":
      return pair && { interrogation: { suspects, topic } };
    case "EVIDENCE":
      return room ? { evidence: { room } } : undefined;
    case "HELP":
      if (draws) return { connections: true };
      return room && suspects.length !== 1 ? { help: { room, suspects: pair } } : undefined;
    case "FORENSICS":
      return draws ? { forensics: true } : undefined;
  }
}

export function placementInWords(board: BerwickBoard, { face, suspects, room, draws }: Placement): string | undefined {
  if (draws) return face === "HELP" ? "Two door cards" : "Draw a card";
  const names = suspects.map((initial) => firstName(board, initial));
  return [room, joinWords(names.length === 1 ? [...names, "…"] : names)].filter(Boolean).join(": ") || undefined;
}

export function firstName({ suspects }: BerwickBoard, initial: string): string {
  const firstOf = (name: string): string => name.split(" ")[0] ?? name;
  const name = suspects.find((suspect) => suspect.initial === initial)?.name ?? initial;
  return suspects.filter((suspect) => firstOf(suspect.name) === firstOf(name)).length > 1 ? name : firstOf(name);
}

/** Where this die can go: only where the rules allow, and where there is something to learn. */
export function targetsOf(placing: Placing): Map<Spot, Target> {
  const { face } = placing.die;
  return new Map(
    { TESTIMONIES: testimonies, EVIDENCE: evidence, INTERROGATION: interrogation, HELP: help, FORENSICS: forensics }[
      face
    ](placing),
  );
}

type Targets = [Spot, Target][];

function testimonies(placing: Placing): Targets {
  const { board, sheet, isRuledOut, die, place } = placing;
  const free = freeSuspects(placing);
  const boxes = board.motives
    .flatMap(({ id, suspect, witnesses }) => witnesses.map((witness) => ({ id, witness, pair: [suspect, witness] })))
    .filter(({ pair }) => pair.every((suspect) => free.includes(suspect)))
    .filter(
      ({ id, witness }) => !sheet.findings.testimonies.some((box) => box.motive === id && box.witness === witness),
    );
  const between = (suspects: string[]): typeof boxes =>
    boxes.filter(({ pair }) => suspects.every((suspect) => pair.includes(suspect)));
  const first = die.suspects.length === 1 ? die.suspects : [];

  const liveBetween = (suspects: string[]): number =>
    between(suspects).filter(({ id }) => !isRuledOut(`motive:${id}`)).length;

  return [
    ...between(first).map(({ id, witness, pair }): Targets[number] => {
      const picked = pair.every((suspect) => die.suspects.includes(suspect));
      const press = (): void => place({ suspects: picked ? [] : pair });
      const note = `Opens ${boxCount(between(pair).length)}`;
      return [`testimony:${id}:${witness}`, { picked, note, isFutile: isRuledOut(`motive:${id}`), press }];
    }),
    ...suspectTargets(placing, free, (suspect) => {
      const [all, live] = [between([...first, suspect]).length, liveBetween([...first, suspect])];
      if (all === 0) return undefined;
      if (live === 0) return { note: "Only motives that are ruled out", isFutile: true };
      return {
        note:
          first.length > 0
            ? `Would open ${boxCount(all)}${live < all ? `, ${live} of use` : ""}`
            : "Has something to tell",
      };
    }),
  ];
}

function interrogation(placing: Placing): Targets {
  const { alibis, favourites } = placing.sheet.findings;
  return suspectTargets(placing, freeSuspects(placing), (initial) => {
    const lacks = (known: { suspect: string }[]): boolean => !known.some(({ suspect }) => suspect === initial);
    const unknown = [lacks(alibis) && "alibi", lacks(favourites) && "favourite type"].filter(Boolean);
    if (unknown.length === 0) return { note: "Has nothing new to tell", isFutile: true };
    return { note: `Would tell their ${unknown.join(" or ")}`, isFutile: placing.isRuledOut(`suspect:${initial}`) };
  });
}

function evidence({ board, sheet, isRuledOut, die, others, place }: Placing): Targets {
  const searched = others.flatMap(({ face, room }) => (face === "EVIDENCE" ? [room] : []));
  const open = board.motives.filter(
    ({ id, evidenceRoom }) =>
      !searched.includes(evidenceRoom) && !sheet.findings.evidence.some(({ motive }) => motive === id),
  );
  return open.flatMap(({ id, evidenceRoom: room }): Targets => {
    const picked = die.room === room;
    const live = open.filter((motive) => motive.evidenceRoom === room && !isRuledOut(`motive:${motive.id}`));
    const press = (): void => place({ room: picked ? undefined : room });
    const note = live.length > 0 ? joinWords(live.map(({ suspect }) => `${firstName(board, suspect)}'s`)) : "no use";
    return [
      [`room:${room}`, { picked, note, isFutile: live.length === 0, press }],
      [`evidence:${id}`, { picked, isFutile: isRuledOut(`motive:${id}`), press }],
    ];
  });
}

/** Whether a die has been put where it can tell only of motives that are ruled out. */
export function isWasted(
  { motives }: BerwickBoard,
  { face, room, suspects }: Placement,
  isRuledOut: Placing["isRuledOut"],
): boolean {
  const tested = motives.filter(({ evidenceRoom, suspect, witnesses }) =>
    face === "EVIDENCE"
      ? evidenceRoom === room
      : face === "TESTIMONIES" && suspects.includes(suspect) && witnesses.some((witness) => suspects.includes(witness)),
  );
  return tested.length > 0 && tested.every(({ id }) => isRuledOut(`motive:${id}`));
}

function help(placing: Placing): Targets {
  const { board, sheet, twoCardHelp, die, others, place } = placing;
  const helpers = others.filter(({ face }) => face === "HELP");
  const rooms = board.rooms.flatMap(({ name, kind }): Targets => {
    const note = HELP_ANSWERS[[...sheet.findings.help, ...helpers].filter(({ room }) => room === name).length];
    const picked = die.room === name;
    const press = (): void => place({ room: picked ? undefined : name, suspects: [], draws: false });
    return kind === "WALK_IN" && note ? [[`room:${name}`, { picked, note, press }]] : [];
  });
  const cleared = sheet.findings.help.flatMap((use) => (use.room === die.room ? use.cleared : []));
  const doubtful = freeSuspects(placing).filter((suspect) => !cleared.includes(suspect));
  const mayName = twoCardHelp && die.room && doubtful.length > 1;
  const cardsLeft = sheet.connectionCardsLeft - DOORS_A_DRAW * helpers.filter(({ draws }) => draws).length;
  return [
    ...rooms,
    ...(mayName ? suspectTargets(placing, doubtful, () => ({ note: `Kept out of the ${die.room}?` })) : []),
    ...deckTarget(placing, "deck:doors", cardsLeft),
  ];
}

function forensics(placing: Placing): Targets {
  const drawing = placing.others.filter(({ face, draws }) => face === "FORENSICS" && draws).length;
  return deckTarget(placing, "deck:signs", placing.sheet.forensicCardsLeft - drawing);
}

function deckTarget({ die, place }: Placing, spot: Spot, cardsLeft: number): Targets {
  const press = (): void => place({ draws: !die.draws, room: undefined, suspects: [] });
  return cardsLeft > 0 ? [[spot, { picked: die.draws, press }]] : [];
}

/** A suspect's card is played once a turn. */
function freeSuspects({ board, others }: Placing): string[] {
  return board.suspects
    .map(({ initial }) => initial)
    .filter((each) => !others.some(({ suspects }) => suspects.includes(each)));
}

/** Those that have a note are lit. A third suspect begins a new pair. */
function suspectTargets(
  { die, place }: Placing,
  among: string[],
  noteOn: (suspect: string) => Pick<Target, "note" | "isFutile"> | undefined,
): Targets {
  return among.flatMap((suspect): Targets => {
    const picked = die.suspects.includes(suspect);
    const note = picked ? undefined : noteOn(suspect);
    const added = die.suspects.length === 2 ? [suspect] : [...die.suspects, suspect];
    const press = (): void => place({ suspects: picked ? die.suspects.filter((each) => each !== suspect) : added });
    return picked || note ? [[`suspect:${suspect}`, { isFutile: false, ...note, picked, press }]] : [];
  });
}

function boxCount(count: number): string {
  return pluralise(count, "box", "boxes");
}
