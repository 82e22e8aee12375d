import { pluralise } from "../../../lib/words.ts";
import { type Chapter, type Rulebook, when } from "../../core/rulebook.ts";
import type { Berwick } from "../rules/state.ts";

type Options = Berwick["options"];

export const rulebook: Rulebook<Options> = {
  summary: ({ options: { twoCardHelp, maxRounds } }) => [
    twoCardHelp
      ? "Two-card help is allowed: the Help die may ask the servants whether two suspects of your choice kept out of a room."
      : "The Help die asks the servants who kept out of a room. You cannot choose whom they name.",
    `After ${pluralise(maxRounds, "round")}, each of you has one final guess.`,
  ],
  chapters: (variant) => [AIM, MURDER, PLANNING, DICE, queries(variant?.options), ACCUSING],
};

const AIM: Chapter = {
  title: "The aim",
  lines: [
    "Two players each plan a murder, and each investigates the other's. You win by being the first to name the killer, the motive and the weapon. The referee answers for the planner, always truthfully, and keeps both players' notes.",
  ],
};

const MURDER: Chapter = {
  title: "What every murder is like",
  lines: [
    "There are six suspects with three motives each. A motive has three possible clues: a testimony from each of its two witnesses, and evidence in one room. The true motive has all three, so one missing clue rules a motive out.",
    "Five more testimonies and three more pieces of evidence are planted on other motives. They can make an innocent's motive look complete, but never give one suspect two complete motives.",
    "Everyone has an alibi in one of the four starting rooms, which hold three people at most. The killer set out from their alibi room and went through four doors to the scene, entering no room twice. The innocent stayed where they were.",
    "The weapon lay in a room on that path, and is of the killer's favourite type. It left both of its signs on the body.",
  ],
};

const PLANNING: Chapter = {
  title: "Planning",
  lines: [
    "Choose a killer, one of their motives and a weapon. You may also choose the path, the false clues, the favourite weapon types and the alibis. Chance fills in whatever you leave out.",
    "At any time, you may say whom the help should name first in each room.",
  ],
  written: [
    'Write "murder random", or "murder Yoriko, 15, revolver".',
    'Add detail after semicolons: "from Porch" or "path 12"; false "testimonies 1E, 5Q"; false "evidence 1, 7"; "favourites D blunt"; "alibis E Porch". "rank Study Z D" says whom the help names first in that room.',
  ],
};

const DICE: Chapter = {
  title: "Your dice",
  lines: [
    "Each round, the players take turns to roll three dice. You may re-roll any of them once. Then you may give up one die to turn another to any face.",
    "Ask up to one query for each die, all in one move. No suspect can be named twice in a turn.",
  ],
  written: [
    'Write "reroll 1 3", "discard 3 set 1 evidence", and "ask evidence Study; forensics; testimonies Desmond Emily".',
  ],
};

function queries(options: Options | undefined): Chapter {
  const hasTwoCardHelp = options?.twoCardHelp ?? true;
  return {
    title: "The queries",
    lines: ["Your rival sees your dice, queries and answers, but not what is on your cards."],
    terms: [
      {
        term: "Testimonies",
        text: "Pick two suspects. You learn whether each has testified to those of the other's motives that they could have witnessed.",
      },
      { term: "Evidence", text: "Pick a room. You learn whether there is evidence of each motive that belongs to it." },
      {
        term: "Interrogation",
        text: "Pick two suspects. You learn their favourite weapon types, or their alibi rooms. You may choose which after your other answers.",
      },
      {
        term: "Help, about a room",
        text: "Pick a room that is neither a starting room nor the scene. The help name three suspects who kept out of it. Asking again names two more, and there is no third time.",
      },
      ...when(hasTwoCardHelp, {
        term: options ? "Two-card help" : "Two-card help, if the match allows it",
        text: "Pick such a room and two suspects. You learn which of the two kept out. It counts as one of the room's two questions.",
      }),
      { term: "Help, about connections", text: "You draw two cards, each a door that the killer did not use." },
      {
        term: "Forensics",
        text: "You draw one card, a sign that is not on the body. It rules out every weapon that leaves that sign.",
      },
    ],
    written: [
      'Write "testimonies Desmond Emily", "evidence Study", "interrogation Desmond Emily weapon" (or "alibi", or neither), "help Study", "help connections" or "forensics".',
      ...when(hasTwoCardHelp, 'The two-card help is "help Study Desmond Emily".'),
    ],
  };
}

const ACCUSING: Chapter = {
  title: "Accusing",
  lines: [
    "When both have asked, each secretly goes on or accuses. You are told only whether the whole accusation is right.",
    "If you alone are wrong, your rival gets a bonus query with one die, and another chance to accuse. Your third wrong accusation loses the match.",
    "If both are right together, fewer wrong accusations wins, then fewer cards drawn, then naming the killer's path. If nothing parts you, you share the win.",
    "If the rounds run out, each has one final guess. With neither right, the match is drawn.",
  ],
  written: ['Write "continue", or "accuse Yoriko, 15, revolver".'],
};
