import { assertDefined } from "../../../lib/lists.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import type { PromptText } from "../../core/game.ts";
import { initials, roomsOf, suspectOf } from "../board/board.ts";
import { FALSE_EVIDENCE, FALSE_TESTIMONIES } from "../rules/murder.ts";
import type { View } from "../rules/view.ts";
import { formatMove } from "./format-move.ts";
import { suggestQueries } from "./suggest-queries.ts";

type Forms = PromptText["forms"];

const ACCUSE = { pattern: "accuse SUSPECT MOTIVE WEAPON", meaning: "Name the killer, the motive and the weapon." };

export function prompt(view: View): PromptText {
  const { victim, attemptsLeft } = assertDefined(view.investigator);

  switch (assertDefined(view.wanted)) {
    case "ORCHESTRATE":
      return {
        text: `Plan the murder of ${assertDefined(view.mastermind).victim} Berwick for your rival to solve. Whatever you leave unsaid is filled in by chance.`,
        example: "murder random",
        forms: murderForms(view),
      };
    case "INVESTIGATE":
      return {
        text: `Round ${view.round}: investigate the murder of ${victim}. ${diceText(view)} Ask up to one query for each die.`,
        example: formatMove({ kind: "ask", queries: suggestQueries(view) }),
        forms: [...diceForms(view), ...queryForms(view)],
      };
    case "BONUS_QUERY":
      return {
        text: `Your rival's failure earns you a bonus query. ${diceText(view)} Use one of them.`,
        example: formatMove({ kind: "ask", queries: suggestQueries(view) }),
        forms: queryForms(view),
      };
    case "INTERROGATE": {
      const pairs = view.openInterrogations.map((pair) =>
        joinWords(pair.map((one) => suspectOf(view.board, one).name)),
      );
      return {
        text: `Choose what to ask ${pairs.join(", and then ")}.`,
        example: "interrogate weapon",
        forms: [
          { pattern: "interrogate weapon", meaning: "Learn their favourite types of weapon." },
          { pattern: "interrogate alibi", meaning: "Learn where they say they were." },
          ...(pairs.length > 1
            ? [{ pattern: "interrogate SUSPECT SUSPECT alibi", meaning: "Take that pair first." }]
            : []),
        ],
      };
    }
    case "RESOLVE":
      return {
        text: `Accuse someone of the murder of ${victim}, or keep investigating. You have ${pluralise(attemptsLeft, "attempt")} left; failing the last one loses the match.`,
        example: "continue",
        forms: [{ pattern: "continue", meaning: "Keep investigating." }, ACCUSE],
      };
    case "FINAL_GUESS":
      return {
        text: `The rounds are spent. Make a final guess at the murder of ${victim}. If neither of you is right, the match is drawn.`,
        example: "continue",
        forms: [ACCUSE, { pattern: "continue", meaning: "Make no guess." }],
      };
    case "GUESS_PATH":
      return {
        text: `You are both right, and level on attempts and cards. Name the path that ${victim}'s killer took.`,
        example: "path random",
        forms: [
          { pattern: "path NUMBER", meaning: "A path from the list. Its five rooms will do as well." },
          { pattern: "path random", meaning: "Any path that passes the weapon and fits your connection cards." },
        ],
      };
  }
}

function diceText({ roll }: View): string {
  const dice = assertDefined(roll).dice.map((face, index) => `(${index + 1}) ${face.toLowerCase()}`);
  return `Your dice show ${joinWords(dice)}.`;
}

function murderForms({ board }: View): Forms {
  const { id, witnesses } = assertDefined(board.motives[0]);
  const [suspect] = initials(board);
  const [start] = roomsOf(board, "START");
  return [
    { pattern: "murder random", meaning: "Leave it all to chance." },
    {
      pattern: "murder SUSPECT MOTIVE WEAPON",
      meaning: 'Choose these three; "any" leaves one to chance. Add what you like of:',
    },
    { pattern: "; from ROOM", meaning: "The killer's alibi room." },
    { pattern: "; path NUMBER", meaning: "The killer's path, which must pass the weapon." },
    {
      pattern: `; testimonies ${id}${witnesses[0]}, ...`,
      meaning: `Up to ${FALSE_TESTIMONIES} false ones, as motive and witness.`,
    },
    { pattern: `; evidence ${id}, ...`, meaning: `Up to ${FALSE_EVIDENCE} motives with false evidence.` },
    {
      pattern: `; favourites ${suspect} ${board.weaponTypes[0]}, ...`,
      meaning: "The innocents' favourite types of weapon.",
    },
    { pattern: `; alibis ${suspect} ${start}, ...`, meaning: "The innocents' starting rooms." },
    { pattern: `; ranking ${suspect}, ...`, meaning: "Whom the help clears first, in every room." },
    { pattern: "rank ROOM SUSPECT ...", meaning: "A move of its own, at any time: whom the help clears first there." },
  ];
}

function diceForms({ roll }: View): Forms {
  const { mayReroll, mayDiscard } = assertDefined(roll);
  return [
    ...(mayReroll ? [{ pattern: "reroll DIE ...", meaning: "First, once: roll those dice again." }] : []),
    ...(mayDiscard
      ? [{ pattern: "discard DIE set DIE FACE", meaning: "Before asking: give up one die to turn another." }]
      : []),
  ];
}

function queryForms({ twoCardHelp, phase }: View): Forms {
  return [
    phase === "BONUS_QUERY"
      ? { pattern: "ask QUERY", meaning: 'Place one die, or "ask nothing". A query is one of:' }
      : { pattern: "ask QUERY; QUERY; QUERY", meaning: "Place your dice, naming no suspect twice. A query is one of:" },
    { pattern: "testimonies SUSPECT SUSPECT", meaning: "What these two have said against each other." },
    { pattern: "evidence ROOM", meaning: "Which motives have evidence there." },
    {
      pattern: "interrogation SUSPECT SUSPECT weapon",
      meaning: 'Or "alibi", or neither, to choose after the other answers.',
    },
    { pattern: "help ROOM", meaning: "Suspects who kept out of a walk-in room." },
    ...(twoCardHelp ? [{ pattern: "help ROOM SUSPECT SUSPECT", meaning: "Whether these two kept out of it." }] : []),
    { pattern: "help connections", meaning: "Two connections that the killer did not use." },
    { pattern: "forensics", meaning: "A sign that is not on the body." },
  ];
}
