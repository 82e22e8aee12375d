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

export const RULES = [
  {
    title: "The aim",
    lines: [
      "Two players each plan a murder, and each investigates the other's. You win by being the first to name the killer, the motive and the weapon. The referee answers for the planner, always truthfully, and keeps both players' notes.",
    ],
  },
  {
    title: "What every murder is like",
    lines: [
      "There are six suspects with three motives each. A motive has three possible clues: a testimony from each of its two witnesses, and evidence in one room. The true motive has all three.",
      "Five more testimonies and three more pieces of evidence are planted on other motives. They can make an innocent's motive look complete, but never give one suspect two complete motives.",
      "Everyone has an alibi in one of the four starting rooms, which hold three people at most. The killer set out from their alibi room and went through four doors to the scene, entering no room twice. The innocent stayed where they were.",
      "The weapon lay in a room on that path, and is of the killer's favourite type. It left both of its signs on the body.",
    ],
  },
  {
    title: "Planning",
    lines: [
      'Write "murder random", or choose a killer, one of their motives and a weapon, as in "murder Yoriko, 15, revolver". Chance fills in the rest.',
      'You can add detail after semicolons: "from Porch" or "path 12"; false "testimonies 1E, 5Q"; false "evidence 1, 7"; "favourites D blunt"; "alibis E Porch". At any time, "rank Study Z D" says whom the help should name first in that room.',
    ],
  },
  {
    title: "Your dice",
    lines: [
      'Each round, the players take turns to roll three dice. You may re-roll any of them once ("reroll 1 3"). Then you may give up one die to turn another to any face ("discard 3 set 1 evidence").',
      'Ask up to one query for each die, all in one move: "ask evidence Study; forensics; testimonies Desmond Emily". No suspect can be named twice in a turn.',
    ],
  },
  {
    title: "The queries",
    lines: [
      'Testimonies ("testimonies Desmond Emily"): whether each of the two has testified to those of the other\'s motives that they could have witnessed.',
      'Evidence ("evidence Study"): whether there is evidence of each motive that belongs to that room.',
      'Interrogation ("interrogation Desmond Emily weapon", or "alibi"): the favourite weapon types of the two, or their alibi rooms. Leave the topic out to choose it after your other answers.',
      'Help ("help Study"): three suspects who kept out of a room that is neither a starting room nor the scene. Asking again names two more, and there is no third time. If the match allows it, "help Study Desmond Emily" asks about those two.',
      'Help ("help connections"): two cards, each a door that the killer did not use.',
      'Forensics ("forensics"): one card, a sign that is not on the body. It rules out every weapon that leaves that sign.',
      "Your rival sees your dice, queries and answers, but not what is on your cards.",
    ],
  },
  {
    title: "Accusing",
    lines: [
      'When both have asked, each secretly writes "continue" or accuses, as in "accuse Yoriko, 15, revolver". You are told only whether the whole accusation is right.',
      "If you alone are wrong, your rival gets a bonus query with one die, and another chance to accuse. Your third wrong accusation loses the match.",
      "If both are right together, fewer wrong accusations wins, then fewer cards drawn, then naming the killer's path. If nothing parts you, you share the win.",
      "If the rounds run out, each has one final guess. With neither right, the match is drawn.",
    ],
  },
];
