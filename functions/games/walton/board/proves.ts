import { capitalised, joinWords } from "../../../lib/words.ts";
import { type Board, type Initial, motiveOf, nameOf } from "./board.ts";
import { type Clue, dismissesMotive, dismissesWeapon } from "./clues.ts";

const DECOYS = "the real motive has three such cards, but so may a decoy.";
const HINT = `It rules nothing out, and only guides a guess: ${DECOYS}`;

/**
 * In a line, what a card proves by itself and what it does not. It goes by the clue and the level alone, so a lie is
 * explained exactly as the truth would be.
 */
export function whatItProves(board: Board, clue: Clue, { accomplices }: { accomplices: boolean }): string {
  const name = (suspect: Initial) => nameOf(board, suspect);
  const Name = (suspect: Initial) => capitalised(name(suspect));

  switch (clue.kind) {
    case "WHEREABOUTS":
      return "The room is true, but it clears nobody: the killer names the room that they slipped out of.";
    case "COMPANY": {
      const isPlural = board.suspects.some(({ initial, guests }) => initial === clue.companion && guests > 1);
      const cleared = `${Name(clue.companion)} ${isPlural ? "are" : "is"} not the killer`;
      return accomplices
        ? `${cleared}, unless ${name(clue.suspect)} helped. It is true, or the speaker is guilty. Both had the same room.`
        : `${cleared}. If true, it is an alibi; if a lie, the speaker did it. Both had the same room.`;
    }
    case "ALONE":
      return accomplices
        ? "They are not the accomplice. If innocent, they had no company; but a killer with no accomplice may lie about this."
        : "It clears nobody, as the killer may lie about this. If another guest shared their room, one of the two is the killer.";
    case "HEAD_COUNT":
      return "The count leaves out the killer. If more than this say that they were here, one of them is the killer. The sisters count as two.";
    case "TESTIMONY":
      return accomplices
        ? `Witness and accused did not act together. Otherwise it only guides a guess: ${DECOYS}`
        : HINT;
    case "EVIDENCE":
      return HINT;
    case "MOTIVE_DISMISSED": {
      const whose = accomplices ? "the killer's motive or an accomplice's" : "the killer's motive";
      return `It is not ${whose}. ${Name(motiveOf(board, clue.motive).suspect)} may have had another.`;
    }
    case "MOTIVE_TYPE_DISMISSED": {
      const motives = board.motives.filter((motive) => dismissesMotive(clue, motive));
      const named = joinWords(motives.map((motive) => `${motive.number} (${motive.name.toLowerCase()})`));
      return `Rules out motives ${named}${accomplices ? ", for an accomplice too" : ""}, and no others.`;
    }
    case "ROUTE_CLOSED":
      return "The killer did not use this door, either way, but may have entered these rooms by others.";
    case "SIGHTING":
      return "Only they could take a weapon here. If either is the killer, they came this way. With two such cards, the taker is on both.";
    case "SIGN_ABSENT":
    case "WEAPON_TYPE_DISMISSED": {
      const weapons = board.weapons.filter((weapon) => dismissesWeapon(clue, weapon));
      return `Rules out the ${joinWords(weapons.map((weapon) => weapon.name.toLowerCase()))}, and no other weapon.`;
    }
    case "WEAPON_DISMISSED":
      return "Rules out this weapon, but no other of its type or from its room.";
    case "CONSPIRING":
      return "No proof of guilt: an accomplice is always caught conspiring, but so are others.";
    case "NOT_CONSPIRING":
      return `${Name(clue.suspect)} helped nobody, but may still be the killer.`;
  }
}
