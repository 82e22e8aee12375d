import { assertDefined, range } from "../../../lib/lists.ts";
import { joinWords, pluralise } from "../../../lib/words.ts";
import { isPossible, type Reader, type Suggestion, type Turn } from "../../core/letters.ts";
import { suspectOf } from "../board/board.ts";
import type { Move } from "../rules/moves.ts";
import { FACES } from "../rules/queries.ts";
import type { View } from "../rules/view.ts";
import { rankQueries, suggestQueries } from "../text/suggest-queries.ts";
import { floorPlan } from "./floor-plan.ts";
import { type Open, openLists, stillOpen } from "./still-open.ts";
import { worthAsking } from "./worth-asking.ts";

export function turn(view: View, reader: Reader<Move>): Turn {
  const { notebook, spell } = reader;
  const { victim, attemptsLeft } = assertDefined(view.investigator);
  const open = stillOpen(view, notebook);
  const reference = [...openLists(view, open, notebook), { plan: floorPlan(view) }];
  const goOn = [spell({ kind: "continue" })];

  switch (assertDefined(view.wanted)) {
    case "ORCHESTRATE":
      return planning(view, reader, reference);
    case "INVESTIGATE":
    case "BONUS_QUERY":
      return {
        wanted: view.wanted === "BONUS_QUERY" ? "ask one bonus query" : `ask your queries for round ${view.round}`,
        situation: [{ title: "Your dice", dice: assertDefined(view.roll).dice.map((face) => face.toLowerCase()) }],
        choices: [asking(view, open, reader), ...changingDice(view, open, reader)],
        reference: [worthAsking(view, open), ...reference],
      };
    case "INTERROGATE": {
      const pair = assertDefined(view.openInterrogations[0]).map((initial) => suspectOf(view.board, initial).name);
      return {
        wanted: `choose what to ask ${joinWords(pair)}`,
        situation: [],
        choices: [
          { note: "Their favourite types of weapon:", moves: [spell({ kind: "interrogate", topic: "WEAPON" })] },
          { note: "Or where they say they were:", moves: [spell({ kind: "interrogate", topic: "ALIBI" })] },
        ],
        reference,
      };
    }
    case "RESOLVE": {
      const stakes = `You have ${pluralise(attemptsLeft, "attempt")} left, and failing the last loses.`;
      return {
        wanted: `accuse or continue after round ${view.round}`,
        situation: [],
        choices: [
          { note: "Keep investigating:", moves: goOn },
          accusing(open, reader, `Or name ${victim}'s killer`, stakes),
        ],
        reference,
      };
    }
    case "FINAL_GUESS":
      return {
        wanted: "make your final guess",
        situation: [],
        choices: [
          accusing(open, reader, `Name ${victim}'s killer`, "If neither of you is right, the match is drawn."),
          { note: "Or make no guess:", moves: goOn },
        ],
        reference,
      };
    case "GUESS_PATH":
      return guessingPath(view, reader, reference);
  }
}

function planning({ board, mastermind }: View, { spell }: Reader<Move>, reference: Turn["reference"]): Turn {
  const { id: motive, suspect: killer } = assertDefined(board.motives[0]);
  const { id: weapon } = assertDefined(board.weapons[0]);
  return {
    wanted: `plan the murder of ${assertDefined(mastermind).victim} Berwick`,
    situation: [],
    choices: [
      { note: "Leave it all to chance, which makes a fair puzzle:", moves: [spell({ kind: "murder" })] },
      {
        // Not a line to tap: every player is sent the same one, so a rival could guess it.
        note: `Or pick your own killer, motive and weapon from those below, in this form: "${spell({ kind: "murder", killer, motive, weapon })}". Chance does the rest. The rules say how to choose the path and the false clues too.`,
        moves: [],
      },
    ],
    reference: reference.map((part, index) => (index === 0 ? { ...part, title: "Suspects and motives" } : part)),
  };
}

function asking(view: View, { motives }: Open, { spell }: Reader<Move>): Suggestion {
  const note =
    view.wanted === "BONUS_QUERY"
      ? "Your rival's wrong accusation earns you a query with one of these dice, such as:"
      : "One query for each die, all in one reply, as one move. Name no suspect twice. For example:";
  return { note, moves: [spell({ kind: "ask", queries: suggestQueries(view, motives, { isVaried: true }) })] };
}

function changingDice(view: View, { motives, weapons }: Open, { spell }: Reader<Move>): Suggestion[] {
  const { dice, mayReroll, mayDiscard } = assertDefined(view.roll);
  if (!mayDiscard) return [];
  function use(die: number): number {
    const face = assertDefined(dice[die - 1]);
    // A forensic card fills one box, but strikes off a fifth of the weapons.
    return face === "FORENSICS" ? Math.floor(weapons.length / 5) : (rankQueries(view, face, motives)[0]?.boxes ?? 0);
  }
  const [worst = 1, poor = 2] = range(dice.length)
    .map((index) => index + 1)
    .toSorted((one, other) => use(one) - use(other));
  const face = assertDefined(FACES.find((each) => !dice.includes(each)));
  const discard = spell({ kind: "discard", die: worst, set: poor, face });
  return [
    mayReroll
      ? {
          note: "Or first re-roll any dice once, or give one up to turn another:",
          moves: [spell({ kind: "reroll", dice: [worst] }), discard],
        }
      : { note: "Or first give up one die to turn another:", moves: [discard] },
  ];
}

function accusing({ motives, weapons }: Open, { spell }: Reader<Move>, opening: string, stakes: string): Suggestion {
  const { id: motive, suspect } = assertDefined(motives[0]);
  const example = spell({ kind: "accuse", suspect, motive, weapon: assertDefined(weapons[0]).id });
  return {
    note: `${opening}, in this form: "${example}". ${stakes}`,
    moves: [],
  };
}

function guessingPath(view: View, { spell, notebook }: Reader<Move>, reference: Turn["reference"]): Turn {
  const { unusedConnections, solved } = assertDefined(view.investigator);
  const paths = view.board.paths.filter(
    ({ id, connections, weapons }) =>
      weapons.includes(assertDefined(solved).weapon) &&
      !connections.some((each) => unusedConnections.includes(each)) &&
      isPossible(notebook, "ROUTE", id),
  );
  return {
    wanted: "break the tie by naming the killer's path",
    situation: [
      {
        title: "Paths that pass the weapon and fit your cards",
        lines: paths.map(({ id, rooms }) => `${id}: ${rooms.join(" > ")}`),
      },
    ],
    choices: [
      { note: `Name one by its number, in this form: "path ${assertDefined(paths[0]).id}".`, moves: [] },
      { note: "Or leave it to chance:", moves: [spell({ kind: "path" })] },
    ],
    reference,
  };
}
