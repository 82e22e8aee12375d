// The jokes that follow some cards' facts. They mean nothing.

import { assertDefined } from "../../../lib/lists.ts";
import type { Clue, ClueKind } from "./clues.ts";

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

/** A board's asides, by topic and then by what the card is about. */
export type Patter = Record<(typeof PATTER_TOPICS)[number], Record<string, string>>;

/** For the kinds of card that a board has no patter for. They fit any suspect, room or motive. */
const STOCK_ASIDES: Partial<Record<ClueKind, string[]>> = {
  HEAD_COUNT: [
    "The housekeeper then counted the spoons.",
    "The housekeeper checked behind the curtains.",
    "The housekeeper does not round up.",
    "The housekeeper has it in her ledger, under Losses.",
  ],
  MOTIVE_DISMISSED: [
    "A fine reason, but not tonight's.",
    "The inspector has done worse for less, he says.",
    "It would have kept until the spring.",
    "The sergeant was sorry to see it go.",
    "It was being saved for his birthday.",
    "A stiff letter was thought sufficient.",
    "The constable had already typed it up.",
    "It is worth a black eye at the most.",
    "No jury would have stayed awake.",
    "Half the county could say the same.",
    "The file is now propping up a table.",
    "The lawyers were hoping to make it last.",
    "The inspector crossed it out with a ruler.",
    "It had mellowed into a hobby.",
    "The newspapers will be disappointed.",
    "Mr. Walton would have been flattered.",
    "It has been returned to its owner.",
    "The sergeant has lost a shilling on it.",
  ],
  ROUTE_CLOSED: [
    "The floor was wet, and the maid was armed.",
    "The dog lay across the doorway.",
    "A footman was asleep against the door.",
    "The piano had got stuck in the doorway.",
    "The cook was in the doorway, making a point.",
    "The paint was fresh, and is still perfect.",
    "The handle was in the butler's pocket.",
    "The boot boy was waiting there for a tip.",
    "The hinge can be heard in the village.",
    "The chauffeur was leaning there, on overtime.",
    "A house of cards on the sill is still standing.",
    "The gardener had parked a fern in the way.",
    "The valet was using the doorway to air a grievance.",
    "The nurse had stopped there to describe an operation.",
  ],
  CONSPIRING: [
    "He happened to be polishing the keyhole.",
    "He was inside the clock at the time, winding it.",
    "He had to ask for one part to be repeated.",
    "He took down the gist on his cuff.",
    "He thought the whispering rather common.",
    "He coughed twice before he gave up and listened.",
  ],
  NOT_CONSPIRING: [
    "It would have meant helping someone.",
    "Nobody would have asked.",
    "A secret would not have lasted through the soup.",
    "There was no fee in it.",
    "It would have meant taking second billing.",
    "The plan would have had to be explained twice.",
  ],
};

/**
 * The asides of these clues, which are all that a board has. Each line goes to one card of those that it suits, and the
 * rest go bare. So no deck repeats a line, and what a card says never depends on which others were dealt.
 */
export function asidesFor(patter: Patter, clues: readonly Clue[]): Map<Clue, string> {
  const suited = new Map<string, Clue[]>();
  for (const clue of clues) {
    const line = lineFor(patter, clue) ?? stockLineFor(clue, clues);
    suited.set(line, [...(suited.get(line) ?? []), clue]);
  }
  // By turns, or the first suspect's cards would get every line.
  return new Map([...suited].map(([line, cards], turn) => [assertDefined(cards[turn % cards.length]), line]));
}

function lineFor(patter: Patter, clue: Clue): string | undefined {
  const about = (topic: keyof Patter, subject: string | number) => assertDefined(patter[topic][subject]);
  switch (clue.kind) {
    case "WHEREABOUTS":
      return `The time was spent ${about("pastimes", clue.room)}.`;
    case "COMPANY":
      return `The time was spent ${about("companions", clue.companion)}.`;
    case "ALONE":
      return `Quite alone, ${about("solitudes", clue.suspect)}.`;
    case "TESTIMONY":
      return `The story is that ${about("gossip", clue.motive)}.`;
    case "EVIDENCE":
      return `It was ${about("exhibits", clue.motive)}.`;
    case "MOTIVE_TYPE_DISMISSED":
      return about("motiveTypes", clue.type);
    case "SIGHTING":
      return about("traces", clue.room);
    case "SIGN_ABSENT":
      return about("signs", clue.sign);
    case "WEAPON_DISMISSED":
      return about("weapons", clue.weapon);
    case "WEAPON_TYPE_DISMISSED":
      return about("weaponTypes", clue.type);
    default:
      return undefined;
  }
}

function stockLineFor(clue: Clue, clues: readonly Clue[]): string {
  const lines = assertDefined(STOCK_ASIDES[clue.kind]);
  return assertDefined(lines[clues.filter(({ kind }) => kind === clue.kind).indexOf(clue) % lines.length]);
}
