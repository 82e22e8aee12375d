import { premisesOf } from "../cases/levels.ts";
import { variantFor } from "../rules/variants.ts";
import type { View } from "../rules/view.ts";

export const PITCH = "Trade clue cards until you can name Mr. Walton's killer, the motive and the weapon.";

export function lesson({ variant, detectives, rules }: View): string[] {
  const { references } = variantFor(detectives.length);
  const gaining =
    variant === "SOLO"
      ? "the deck shows you cards about them. The fewer you read, the more you score"
      : "the others offer cards about them, which you buy with cards worth as much";
  return [
    `Name Mr. Walton's killer, motive and weapon${premisesOf(rules.level).accomplices ? ", and any accomplice" : ""}. On your turn you ask about ${references} suspects or rooms, and ${gaining}. After each round you may accuse. The referee notes every card that you read.`,
    "Staff and police never lie, and nobody lies about their room. The killer left theirs, fetched the weapon and went to the Study. So look for whoever is missing from a head count, or has no one to vouch for them.",
  ];
}

export const RULES = [
  {
    title: "The aim",
    lines: [
      "Mr. Walton lies dead in his Study. One to eight players gather clue cards, and whoever first names the killer, the motive and the weapon wins. From the Medium level up there may be an accomplice, whom you must name too, with their motive.",
      "Every match has a new case of 70 cards, which together leave exactly one solution. The referee remembers each card that you have read, even after you part with it.",
    ],
  },
  {
    title: "A round",
    lines: [
      "You hold six cards. Each is worth 1, 2 or 3, and is about certain suspects and rooms. Your card numbers are your own, and mean nothing to the others.",
      'On your turn, ask about two suspects or rooms: "ask Angelica, Trophy Room". The others offer cards about them, and you see only how many and what they are worth.',
      'Take any offers whole, and pay for each with cards worth at least as much: "trade with Bob for 1, 4". Or "pass". If nobody offers, you may "draw" three cards.',
      'When all have had a turn, each secretly accuses or goes on, keeping three cards: "continue keep 2 4 9". Hands are filled up to six, and the next player starts.',
    ],
  },
  {
    title: "Offers",
    lines: [
      'In most matches the referee offers all your matching cards for you, to save waiting. Limit that at any time with standing orders: "orders hold 3" never offers card 3, "orders hide Study" nothing about the Study, "orders value 2" no card worth more, and "orders cap 4" no more than 4 in all. New orders replace the old, and "orders clear" ends them.',
      'Cards often reach you between your turns. "orders hold new" keeps each back until you have answered a letter that shows it, and "orders only 1 4" offers no cards but those.',
      'Otherwise you are asked each time, and write "offer 1 3" or "pass".',
    ],
  },
  {
    title: "Reading the clues",
    lines: [
      "Staff and police never lie, and everyone names their room truthfully. The killer left that room, fetched the weapon and went to the Study, entering no room twice.",
      "A head count leaves the killer out, and counts the Berwick Sisters as two.",
      "Whoever is named as company is not the killer, unless the speaker is the accomplice. Only a killer with no accomplice lies about having been alone.",
      "When two suspects are seen crossing a room, nobody else took a weapon from it. If one of them is the killer, it was on their way.",
      "The true motive has two testimonies and a piece of evidence somewhere in the deck, but so may others.",
      'Each weapon leaves two signs, and one missing sign rules it out. Those cards are about the Study. Write "sheet" for the signs of each weapon.',
      "An accomplice shares the killer's room, is caught conspiring (as others may be), and is never a witness of the killer's motive.",
    ],
  },
  {
    title: "Accusing",
    lines: [
      'Write "accuse Angelica, 1, revolver", adding "with Greg, 10" for an accomplice. All who are right in the same round win.',
      "A wrong guess stays secret. It puts you out of the match, placed below all who are still in, or, if the table has so agreed, bars you from accusing in the next round.",
      'If the rounds run out, everyone has a final guess. If all write "adjourn", the match ends unsolved; "persist" takes your vote back.',
    ],
  },
  {
    title: "One or two players",
    lines: [
      "Two players ask about four things at a time and draw two cards. Cards that they gain are read and then discarded.",
      "Alone, you read six cards, and each inquiry turns up three more. Solving the case scores a point for each card that you have not seen, less 10 for each wrong guess.",
    ],
  },
];
