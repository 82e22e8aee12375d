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
