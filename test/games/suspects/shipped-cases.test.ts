import { describe, expect, it } from "vitest";
import { endings } from "../../../functions/games/suspects/authoring/endings.ts";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { afterDrawing, tally as cardsCounted, deckStateAfter } from "../../../functions/games/suspects/packs/deck.ts";
import { count, distinct, without } from "../../../functions/lib/lists.ts";
import { boxOf } from "../../support/table.ts";
import { ANSWER_SETS, fates, tally } from "./answer-sets.ts";
import { investigate } from "./support.ts";

// These tests compare numbers and never words, so that not even a failure spoils a case.
const FULL_CASES = [...suspects.box.samples].filter(([id]) => id !== "practice");

it("ships three full cases, each with answers to try on it", () => {
  expect(FULL_CASES).toHaveLength(3);
  expect(distinct(ANSWER_SETS.map(({ id }) => id)).toSorted()).toEqual(FULL_CASES.map(([id]) => id).toSorted());
});

describe.each(FULL_CASES)("%s", (_, text) => {
  const box = boxOf(suspects, text);

  it("is sound, draws no warning, and has the printed game's length", () => {
    const { faults, warnings } = suspects.box.advise(text);
    expect([...suspects.box.check(text), ...faults, ...warnings].map(({ line }) => line)).toEqual([]);
    expect([box.questions.length, box.checkpoints]).toEqual([5, [30, 45]]);
    expect(box.cards.length).toBeGreaterThanOrEqual(55);
  });

  it("uses every mechanic", () => {
    const unused = ["leads", "draws", "removes", "opens", "symbols", "strips"].filter((instruction) =>
      box.cards.every((card) => card[instruction].length === 0),
    );
    expect(unused).toEqual([]);
    expect(distinct(box.cards.map(({ kind }) => kind)).toSorted()).toEqual(["object", "person", "place", "stop"]);
    expect(distinct(box.symbols.map(({ forced }) => forced)).toSorted()).toEqual([false, true]);
    expect(box.documents.some(({ svg }) => svg)).toBe(true);
    expect(count(box.documents, ({ leads }) => leads.length > 0)).toBeGreaterThan(1);
    expect(box.connections.length).toBeGreaterThan(4);
  });

  it("removes a card that supports an answer only for another that supports it", () => {
    const lost = endings(box).flatMap((end) =>
      box.questions.flatMap(({ support }) => {
        const replaced = support.flatMap((card) => (end.read.includes(card) ? box.deck.get(card).removes : []));
        return without(support, [...end.read, ...replaced]);
      }),
    );
    expect(distinct(lost)).toEqual([]);
  });

  it("keeps some of the evidence for three answers past the first discussion, and for one past the second", () => {
    /** Runs at one answer's support, taking whichever card brings the most of it, or of any symbol, within reach. */
    function cardsNeededFor({ support }) {
      let state = deckStateAfter(box, []);
      while (without(support, [...state.read, ...state.removed]).length > 0) {
        const gain = (card) =>
          count([card, card, ...without(afterDrawing(box, state, card).open, state.open)], (each) =>
            support.includes(each),
          ) + box.deck.get(card).symbols.length;
        state = afterDrawing(box, state, state.owed[0] ?? state.open.toSorted((a, b) => gain(b) - gain(a))[0]);
      }
      return cardsCounted(box, state.read);
    }
    const needed = box.questions.map(cardsNeededFor);
    expect(count(needed, (cards) => cards > 30)).toBeGreaterThanOrEqual(3);
    expect(count(needed, (cards) => cards > 45)).toBeGreaterThanOrEqual(1);
  });

  it("gives five detectives full marks for the model answers, in a state that stays small", () => {
    const table = investigate({ box: text, seats: 5 });
    for (const [index, { answer }] of box.questions.entries()) table.play(index, `answer ${index + 1} ${answer}`);
    table.playExamples();
    expect(table.outcome()).toEqual({ winners: [0, 1, 2, 3, 4], reason: "SOLVED", scores: Array(5).fill(25) });
    expect(JSON.stringify(table.state()).length).toBeLessThan(2500);
  });
});

describe.each(ANSWER_SETS)("the answers of $name", (set) => {
  it("are never marked right if wrong, hardly ever wrong if right, and seldom left open", () => {
    const { answers, right, wrongMarkedRight, rightMarkedWrong, askedAgain, doubtful } = tally(fates(set));
    expect(wrongMarkedRight).toBe(0);
    expect(rightMarkedWrong / right).toBeLessThan(0.02);
    expect(askedAgain / answers).toBeLessThan(0.15);
    expect(doubtful / answers).toBeLessThan(0.15);
  });

  it("are marked as truly when they are guesses, made before any card is drawn", () => {
    const { right, wrongMarkedRight, rightMarkedWrong } = tally(fates(set, true));
    expect(wrongMarkedRight).toBe(0);
    expect(rightMarkedWrong / right).toBeLessThan(0.02);
  });
});
