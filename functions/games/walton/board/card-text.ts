import { capitalised, joinWords, pluralise } from "../../../lib/words.ts";
import { type Board, motiveOf, nameOf, type Reference, weaponOf } from "./board.ts";
import type { Clue } from "./clues.ts";

/**
 * A card's bare fact. It depends only on the clue, so a lie reads exactly as the truth would.
 *
 * The murder was at midnight. The doors were watched for its last hour, and a sighting covers the whole evening, so an
 * innocent guest can have crossed a room whose doors nobody passed later.
 */
export function factOf(board: Board, clue: Clue): string {
  const name = (reference: Reference) => nameOf(board, reference);
  const Name = (reference: Reference) => capitalised(name(reference));

  function motive(number: number): string {
    const { suspect, name: title } = motiveOf(board, number);
    return `motive ${number} (${name(suspect)}: ${title.toLowerCase()})`;
  }

  switch (clue.kind) {
    case "WHEREABOUTS":
      return `${Name(clue.suspect)} claimed to have been in the ${clue.room}.`;
    case "COMPANY":
      return `${Name(clue.suspect)} claimed to have been with ${name(clue.companion)}.`;
    case "ALONE":
      return `${Name(clue.suspect)} claimed to have been alone.`;
    case "HEAD_COUNT":
      return `The ${clue.room} held ${clue.guests > 0 ? pluralise(clue.guests, "guest") : "nobody"} at midnight, the time of the murder.`;
    case "TESTIMONY":
      return `${Name(clue.witness)} testified to ${motive(clue.motive)}.`;
    case "EVIDENCE":
      return `The ${motiveOf(board, clue.motive).evidenceRoom} held evidence of ${motive(clue.motive)}.`;
    case "MOTIVE_DISMISSED":
      return `The police dismissed ${motive(clue.motive)}.`;
    case "MOTIVE_TYPE_DISMISSED":
      return `The police dismissed every motive of ${clue.type}.`;
    case "ROUTE_CLOSED":
      return `Nobody passed between ${joinWords(clue.route.map(name))} from eleven until the murder at midnight.`;
    case "SIGHTING":
      return `${capitalised(joinWords(clue.suspects.map(name)))} crossed the ${clue.room} some time from eight until midnight; nobody else took a weapon from it.`;
    case "SIGN_ABSENT":
      return `The coroner found no ${clue.sign}.`;
    case "WEAPON_DISMISSED":
      return `It was not the ${weaponOf(board, clue.weapon).name.toLowerCase()} (weapon ${clue.weapon}).`;
    case "WEAPON_TYPE_DISMISSED":
      return `The coroner ruled out one type of weapon: ${clue.type}.`;
    case "CONSPIRING":
      return `The butler caught ${name(clue.suspect)} conspiring.`;
    case "NOT_CONSPIRING":
      return `The staff cleared ${name(clue.suspect)} of being an accomplice.`;
  }
}
