import { assertDefined } from "../../../lib/lists.ts";
import type { View } from "../rules/view.ts";

export const PITCH = "Each of you plans a murder for the other to solve, and the first to solve theirs wins.";

export function lesson({ mastermind, investigator }: View): string[] {
  const [planned, solved] = [assertDefined(mastermind).victim, assertDefined(investigator).victim];
  return [
    `There are two victims. You plan ${planned}'s murder, and race to solve ${solved}'s, which your rival plans: name its killer, motive and weapon. Each round you roll three dice and ask one query for each. Then you may accuse; a third wrong accusation loses.`,
    "The true motive has three clues: two testimonies and a piece of evidence. One missing clue rules a motive out, but some clues are planted.",
    "The killer walked through five rooms, from their alibi room to the body, and picked up a weapon of their favourite type on the way. The referee answers every query truthfully and keeps your notes.",
  ];
}
