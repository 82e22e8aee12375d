import type { WaltonAlibi, WaltonBoard, WaltonClue, WaltonSolution, WaltonView } from "../../shell/schema.ts";
import { capitalised, joinWords, pluralise } from "../../shell/words.ts";
import { type Cast, crimeInWords, motiveName, suspectName } from "../core/cast.ts";
import { doorSpot, type Spot } from "../core/spots.ts";

export type Section = "Cards" | "House" | "Suspects" | "Weapons";

/** A clue as the screen tells it. */
export interface Reading {
  /** Who says so, and whether they may lie. */
  source: string;
  headline: string;
  /** What it proves, in a few words. Empty if the headline says it all. */
  gist: string;
  section: Section;
  /** Where it is entered there. */
  places: Spot[];
}

const CLAIM = "Guests may lie";
const STAFF = "Staff never lie";
const POLICE = "Police never lie";

export function read(view: WaltonView, clue: WaltonClue): Reading {
  const { board } = view;
  const name = (initial: string | null): string => shortName(board, initial ?? "");
  const who = name(clue.suspect);
  const motives = board.motives.filter(({ number, type }) => number === clue.motive || type === clue.type);
  const titles = motives.map((motive) => `“${motive.name}”`);
  const motive = `${name(motives[0]?.suspect ?? null)}'s motive ${titles[0]}`.replace("s's ", "s' ");
  const weapons = weaponsOn(board, clue);
  const notThese = noneOf(weapons);
  const unproved = "A hint, not proof.";
  const says = `${who} ${agreeing(board, clue.suspect, "say")}`;

  const on =
    (section: Section, places: Spot[]) =>
    (source: string, headline: string, gist: string): Reading => ({
      source,
      headline: capitalised(headline),
      gist: capitalised(gist),
      section,
      places,
    });
  const alibi = on("Suspects", [`suspect:${clue.suspect}`, `suspect:${clue.companion}`]);
  const room = on("House", [`room:${clue.room}`]);
  const why = on(
    "Suspects",
    motives.map(({ number }): Spot => `motive:${number}`),
  );
  const how = on("Weapons", [...weapons.map(({ number }): Spot => `weapon:${number}`), `sign:${clue.sign}`]);

  switch (clue.kind) {
    case "WHEREABOUTS":
      return room("The room is true", `${says} “in the ${clue.room}”`, "It clears nobody.");
    case "COMPANY":
      return alibi(
        CLAIM,
        `${says} “with ${name(clue.companion)}”`,
        `Clears ${name(clue.companion)}${mayHaveAccomplice(view) ? ", unless they are partners" : ""}.`,
      );
    case "ALONE":
      return alibi(CLAIM, `${says} “alone”`, "A killer may lie about that.");
    case "HEAD_COUNT":
      return room(
        STAFF,
        `${headCount(clue.guests ?? 0)} in the ${clue.room} at midnight`,
        "The killer is not counted.",
      );
    case "SIGHTING":
      return room(
        STAFF,
        `${joinWords(clue.suspects?.map(name) ?? [])} crossed the ${clue.room}`,
        "Nobody else took a weapon there.",
      );
    case "ROUTE_CLOSED":
      return on("House", [doorSpot(clue.route ?? [])])(
        STAFF,
        `${clue.route?.join("–")} door unused`,
        "The killer went another way.",
      );
    case "CONSPIRING":
      return alibi(STAFF, `${who} caught conspiring`, "Perhaps the accomplice.");
    case "NOT_CONSPIRING":
      return alibi(STAFF, `${who} helped nobody`, "Not the accomplice, but may be the killer.");
    case "TESTIMONY":
      return on("Suspects", [`testimony:${clue.motive}:${clue.witness}`])(
        "True testimony",
        `${name(clue.witness)} ${agreeing(board, clue.witness, "tell")} of ${motive}`,
        unproved,
      );
    case "EVIDENCE":
      return on("Suspects", [`evidence:${clue.motive}`])(POLICE, `Evidence of ${motive}`, unproved);
    case "MOTIVE_DISMISSED":
      return why(POLICE, `Not ${motive}`, "");
    case "MOTIVE_TYPE_DISMISSED":
      return why(POLICE, `No motive of ${clue.type}`, `Not ${joinOr(titles)}.`);
    case "SIGN_ABSENT":
      return how(POLICE, `No ${clue.sign}`, notThese);
    case "WEAPON_TYPE_DISMISSED":
      return how(POLICE, `${clue.type}${clue.type?.endsWith("s") ? "" : " weapons"} ruled out`, notThese);
    case "WEAPON_DISMISSED":
      return how(POLICE, notThese.slice(0, -1), "");
  }
}

/** A verb in the present, for one guest or for the Sisters. */
export function agreeing({ suspects }: WaltonBoard, suspect: string | null, verb: string): string {
  return suspects.some(({ initial, guests }) => initial === suspect && guests > 1) ? verb : `${verb}s`;
}

export function noneOf(weapons: WaltonBoard["weapons"]): string {
  return `Not the ${joinOr(weapons.map(({ name }) => name.toLowerCase()))}.`;
}

/** The weapons that a clue rules out. */
export function weaponsOn({ weapons }: WaltonBoard, clue: WaltonClue): WaltonBoard["weapons"] {
  return weapons.filter(
    ({ number, type, signs }) => number === clue.weapon || type === clue.type || signs.includes(clue.sign ?? ""),
  );
}

/** Those who name this room, and whoever is said to have been with one of them: a liar too names a room that they shared. */
export function guestsIn(alibis: WaltonAlibi[], room: string): string[] {
  const guests = new Set(alibis.filter((alibi) => alibi.room === room).map(({ suspect }) => suspect));
  // A set's loop also visits what is added on the way.
  for (const guest of guests) {
    for (const { suspect, company } of alibis) {
      if (suspect === guest || company.includes(guest)) for (const each of [suspect, ...company]) guests.add(each);
    }
  }
  return [...guests].sort();
}

export function headCount(guests: number): string {
  return guests === 0 ? "nobody" : pluralise(guests, "guest");
}

export function mayHaveAccomplice({ rules }: WaltonView): boolean {
  return !["BEGINNER", "VERY_EASY", "EASY"].includes(rules.level);
}

/** A suspect or a room, as it stands inside a sentence: "Greg", "the Sisters", "the Shed". */
export function shortName({ suspects }: WaltonBoard, reference: string): string {
  const suspect = suspects.find(({ initial }) => initial === reference);
  const words = suspect?.name.split(" ") ?? [reference];
  return suspect?.guests === 1 ? `${words[0]}` : `the ${words.at(-1)}`;
}

/** The same, as a label: "Sisters". */
export function nickname(board: WaltonBoard, reference: string): string {
  return shortName(board, reference).replace(/^the /, "");
}

export function subjectsInWords(board: WaltonBoard, references: string[]): string {
  return joinWords(references.map((reference) => shortName(board, reference)));
}

function joinOr(items: string[]): string {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
}

export function castOf({ suspects, motives, weapons }: WaltonBoard): Cast {
  return {
    suspects,
    motives: motives.map((motive) => ({ ...motive, id: motive.number })),
    weapons: weapons.map((weapon) => ({ ...weapon, id: weapon.number })),
  };
}

export function solutionInWords(board: WaltonBoard, solution: WaltonSolution): string {
  const { killer, accomplice, accompliceMotive } = solution;
  const cast = castOf(board);
  const crime = crimeInWords(cast, { ...solution, suspect: killer });
  if (accomplice === null || accompliceMotive === null) return crime;
  return `${crime}, helped by ${suspectName(cast, accomplice)}, for “${motiveName(cast, accompliceMotive)}”`;
}
