import { assertDefined } from "../../../lib/lists.ts";
import { capitalised, joinWords, pluralise } from "../../../lib/words.ts";
import { type Board, motiveOf, nameOf, type Reference, weaponOf } from "./board.ts";
import type { Clue } from "./clues.ts";

export const PATTER_TOPICS = [
  "pastimes",
  "companions",
  "solitudes",
  "traces",
  "gossip",
  "exhibits",
  "motiveTypes",
  "weapons",
  "weaponTypes",
  "signs",
] as const;

/** The flavour text of the cards, by topic and then by what the card is about. */
export type Patter = Record<(typeof PATTER_TOPICS)[number], Record<string, string>>;

/** A card's text. It depends only on the clue, so a lie reads exactly as the truth would. */
export function wordingOf(board: Board, patter: Patter, clue: Clue): string {
  const name = (reference: Reference) => nameOf(board, reference);
  const Name = (reference: Reference) => capitalised(name(reference));
  const flavour = (topic: keyof Patter, about: string | number) => assertDefined(patter[topic][about]);

  function motive(number: number): string {
    const { suspect, name: title } = motiveOf(board, number);
    return `motive ${number} (${name(suspect)}: ${title.toLowerCase()})`;
  }

  switch (clue.kind) {
    case "WHEREABOUTS":
      return `${Name(clue.suspect)} claimed to have been in the ${clue.room}, ${flavour("pastimes", clue.room)}.`;
    case "COMPANY":
      return `${Name(clue.suspect)} claimed to have been with ${name(clue.companion)}, ${flavour("companions", clue.companion)}.`;
    case "ALONE":
      return `${Name(clue.suspect)} claimed to have been alone, ${flavour("solitudes", clue.suspect)}.`;
    case "HEAD_COUNT":
      return `At the time of the murder the housekeeper counted ${clue.guests > 0 ? pluralise(clue.guests, "guest") : "nobody"} in the ${clue.room}, and then the spoons.`;
    case "TESTIMONY":
      return `${Name(clue.witness)} testified to ${motive(clue.motive)}: ${flavour("gossip", clue.motive)}.`;
    case "EVIDENCE":
      return `The ${motiveOf(board, clue.motive).evidenceRoom} held evidence of ${motive(clue.motive)}: ${flavour("exhibits", clue.motive)}.`;
    case "MOTIVE_DISMISSED":
      return `The police dismissed ${motive(clue.motive)}. A fine reason, but not tonight's.`;
    case "MOTIVE_TYPE_DISMISSED":
      return `The police dismissed every motive of ${clue.type}. ${flavour("motiveTypes", clue.type)}`;
    case "ROUTE_CLOSED":
      return `Nobody passed between ${joinWords(clue.route.map(name))}. The floor was wet, and the maid was armed.`;
    case "SIGHTING":
      return `${capitalised(joinWords(clue.suspects.map(name)))} crossed the ${clue.room} that night; nobody else took a weapon from it. ${flavour("traces", clue.room)}`;
    case "SIGN_ABSENT":
      return `The coroner found no ${clue.sign}. ${flavour("signs", clue.sign)}`;
    case "WEAPON_DISMISSED":
      return `It was not the ${weaponOf(board, clue.weapon).name.toLowerCase()} (weapon ${clue.weapon}). ${flavour("weapons", clue.weapon)}`;
    case "WEAPON_TYPE_DISMISSED":
      return `The coroner ruled out one type of weapon: ${clue.type}. ${flavour("weaponTypes", clue.type)}`;
    case "CONSPIRING":
      return `The butler caught ${name(clue.suspect)} conspiring. He happened to be polishing the keyhole.`;
    case "NOT_CONSPIRING":
      return `The staff cleared ${name(clue.suspect)} of being an accomplice. It would have meant helping someone.`;
  }
}
