import { assertDefined } from "../../../lib/lists.ts";
import { memoiseByObject } from "../../../lib/memoise.ts";
import { capitalised } from "../../../lib/words.ts";
import { type Choice, choice, type Slot, slot } from "../../core/aids.ts";
import { type Board, type Path, suspectOf } from "../board/board.ts";
import { FACES } from "../rules/queries.ts";
import type { Roll, View } from "../rules/view.ts";
import { namesOf, queryChoices } from "./query-choices.ts";

export function choices(view: View): Choice[] {
  const { board } = view;
  switch (assertDefined(view.wanted)) {
    case "ORCHESTRATE":
      return murderChoices(board);
    case "INVESTIGATE":
    case "BONUS_QUERY":
      return [...queryChoices(view), ...diceChoices(assertDefined(view.roll))];
    case "INTERROGATE":
      return [interrogation(view)];
    case "RESOLVE":
      return [choice("CONTINUE", "Keep investigating", "continue"), accusation(board)];
    case "FINAL_GUESS":
      return [accusation(board), choice("CONTINUE", "Make no guess", "continue")];
    case "GUESS_PATH": {
      const paths = board.paths.map((path) => ({ text: `${path.id}`, label: pathLabel(path) }));
      return [
        { ...choice("PATH", "Name the path", "path {path}", slot("path", "The killer's path", paths)), grave: true },
        choice("PATH_RANDOM", "Leave the path to chance", "path random"),
      ];
    }
  }
}

/** False clues, favourites and alibis depend on the crime, so no slot can offer them. */
function murderChoices(board: Board): Choice[] {
  const means = board.weapons.flatMap(({ id, name }) =>
    board.paths
      .filter(({ weapons }) => weapons.includes(id))
      .map((path) => ({ text: `${id}; path ${path.id}`, label: `${name}, by ${pathLabel(path)}` })),
  );
  return [
    choice("MURDER", "Choose killer, motive and weapon", "murder {motive} {weapon}", motives(board), weapons(board)),
    choice(
      "MURDER_BY_PATH",
      "Choose the path as well",
      "murder {motive} {means}",
      motives(board),
      slot("means", "Weapon and path", means),
    ),
    choice("MURDER_RANDOM", "Leave it all to chance", "murder random"),
  ];
}

function diceChoices({ dice, mayReroll, mayDiscard }: Roll): Choice[] {
  const each = dice.map((face, index) => ({ text: `${index + 1}`, label: `die ${index + 1} (${face.toLowerCase()})` }));
  const rerolled = each.map(({ text, label }) => ({ text, label: capitalised(label) }));
  const swaps = each.flatMap((lost) =>
    each
      .filter((turned) => turned !== lost)
      .map((turned) => ({
        text: `${lost.text} set ${turned.text}`,
        label: `Give up ${lost.label}, turn ${turned.label}`,
      })),
  );
  const faces = FACES.map((face) => face.toLowerCase()).map((text) => ({ text, label: capitalised(text) }));

  const reroll = choice("REROLL", "Re-roll", "reroll {dice}", slot("dice", "Dice", rerolled, { max: dice.length }));
  const discard = choice(
    "DISCARD",
    "Give up a die to turn another",
    "discard {dice} {face}",
    slot("dice", "Dice", swaps),
    slot("face", "New face", faces),
  );
  return [...(mayReroll ? [reroll] : []), ...(mayDiscard ? [discard] : [])];
}

function interrogation({ board, openInterrogations }: View): Choice {
  const pairs = openInterrogations.map((pair) => ({ text: pair.join(" "), label: namesOf(board, pair) }));
  const topics = [
    { text: "weapon", label: "Their favourite types of weapon" },
    { text: "alibi", label: "Their alibis" },
  ];
  return choice(
    "INTERROGATE",
    "Interrogate",
    "interrogate {suspects} {topic}",
    slot("suspects", "Whom", pairs),
    slot("topic", "About", topics),
  );
}

const accusation = memoiseByObject(
  (board: Board): Choice => ({
    ...choice("ACCUSE", "Accuse", "accuse {motive} {weapon}", motives(board), weapons(board)),
    grave: true,
  }),
);

/** A motive belongs to one suspect, so the two are picked together. */
function motives(board: Board): Slot {
  const options = board.motives.map(({ id, name, suspect }) => ({
    text: `${suspect} ${id}`,
    label: `${suspectOf(board, suspect).name}: ${name}`,
  }));
  return slot("motive", "Killer and motive", options);
}

function weapons(board: Board): Slot {
  const options = board.weapons.map(({ id, name }) => ({ text: `${id}`, label: name }));
  return slot("weapon", "Weapon", options);
}

function pathLabel({ rooms }: Path): string {
  return rooms.join(" > ");
}
