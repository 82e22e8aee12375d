import { expect, it } from "vitest";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { investigate } from "./support.ts";

const guessed = (table, text) => suspects.guessMoves(text, table.view(0), []).map(suspects.formatMove).join(" / ");

function inPhase(phase) {
  const table = investigate();
  table.playExamples(() => table.view(0).phase === phase);
  return table;
}

it.each(["draw 3 Miss Miller", "draw 3 (Miss Miller)", "question Miss Miller (3)", "draw card 3: Miss Miller"])(
  "reads %j outright",
  (text) => expect(suspects.parseMove(text, investigate().view(0))).toEqual({ kind: "draw", card: 3 }),
);

it.each([
  ["INVESTIGATION", "Let's have a word with Miss Miller.", "draw 3"],
  ["INVESTIGATION", "I don't trust Miller. I'd like to look round the garden first.", "draw 2"],
  ["INVESTIGATION", "The garden, please", "draw 2"],
  ["INVESTIGATION", "Talk to Miller, then search the garden", "draw 3 / draw 2"],
  ["INVESTIGATION", "darw 2", "draw 2"],
  ["INVESTIGATION", "Miss Miller next, I think, then the garden.", "draw 3 / draw 2"],
  [
    "INVESTIGATION",
    "Change our third answer to the wrench. And let's go and see the Colonel.",
    "answer 3: the wrench / draw 4",
  ],
  ["INVESTIGATION", "It has been snowing for a week now", ""],
  [
    "DISCUSSION",
    "Colonel Blount did it, in the garage (all those seeds!), with a hammer.",
    "answer 1: Colonel Blount / answer 2: the garage / answer 3: a hammer",
  ],
  [
    "DISCUSSION",
    "Put the Vicar down for question 1 instead. The rest is fine, file it.",
    "answer 1: the Vicar / confirm",
  ],
  ["DISCUSSION", "The answer to 1 is the Vicar. Then confirm.", "answer 1: the Vicar / confirm"],
  [
    "DISCUSSION",
    "miller, garage, wrench. lock it in",
    "answer 1: miller / answer 2: garage / answer 3: wrench / confirm",
  ],
  ["DISCUSSION", "Who: the maid\nWeapon: a brick", "answer 1: the maid / answer 3: a brick"],
  ["DISCUSSION", "1. Miss Miller\n2) the shed\nThat's final.", "answer 1: Miss Miller / answer 2: the shed / confirm"],
  ["DISCUSSION", "For question 1, I think it was the Colonel. Q2: greed", "answer 1: the Colonel / answer 2: greed"],
  ["DISCUSSION", "anwser 1 Miss Miller", "answer 1: Miss Miller"],
  [
    "DISCUSSION",
    "It happened in the garage, and the weapon was the wrench. File that.",
    "answer 2: the garage / answer 3: the wrench / confirm",
  ],
  ["DISCUSSION", "So Miss Miller lied! Put her down for question 1.", "answer 1: Miss Miller"],
  ["DISCUSSION", "Looks good to me", "confirm"],
  ["DISCUSSION", "I don't agree yet", ""],
  ["REVIEW", "Fair enough, I accept the marks.", "accept"],
])("guesses during the %s that %j is %j", (phase, text, moves) => {
  expect(guessed(inPhase(phase), text)).toBe(moves);
});

it("guesses two cards to compare, by number or title", () => {
  const table = investigate();
  table.play(0, "draw 2");
  table.play(0, "draw 3");
  expect(guessed(table, "Can we lay the garden side by side with card 3?")).toBe("connect 2 3");
  expect(guessed(table, "The garden and Miss Miller both have a strip. See if they fit together.")).toBe("connect 2 3");
});

it("guesses that what replaces a drafted answer answers the same question", () => {
  const table = inPhase("DISCUSSION");
  table.play(0, "answer 3 a hammer");
  expect(guessed(table, "It wasn't a hammer, it was the wrench. And I think the Vicar did it.")).toBe(
    "answer 1: the Vicar / answer 3: the wrench",
  );
});
