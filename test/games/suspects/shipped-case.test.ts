import { describe, expect, it } from "vitest";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { isRight } from "../../../functions/games/suspects/marking/keywords.ts";
import { deckStateAfter } from "../../../functions/games/suspects/packs/deck.ts";
import { endings } from "../../../functions/games/suspects/packs/endings.ts";
import { count, distinct, without } from "../../../functions/lib/lists.ts";
import { boxOf } from "../../support/table.ts";
import wordings from "./spoilers.json" with { type: "json" };
import { investigate } from "./support.ts";

// These tests keep the case's words in the pack and spoilers.json, so that not even a failure spoils it.
const box = boxOf(suspects);
const support = distinct(box.questions.flatMap((question) => question.support));

describe("the shipped case", () => {
  it("is sound, with 57 cards, five questions and the rulebook's checkpoints", () => {
    expect(suspects.box.check(suspects.box.standard).map(({ line }) => line)).toEqual([]);
    expect([box.cards.length, box.questions.length, box.checkpoints]).toEqual([57, 5, [30, 45]]);
  });

  it("uses every mechanic", () => {
    const unused = ["leads", "draws", "removes", "opens", "symbols", "strips"].filter((instruction) =>
      box.cards.every((card) => card[instruction].length === 0),
    );
    expect(unused).toEqual([]);
    expect(distinct(box.cards.map(({ kind }) => kind)).toSorted()).toEqual(["object", "person", "place", "stop"]);
    expect(box.symbols.map(({ forced }) => forced).toSorted()).toEqual([false, true]);
    expect(box.documents.map(({ svg }) => svg !== undefined)).toEqual([false, true]);
    expect(box.connections.length).toBeGreaterThan(0);
  });

  it("never removes a card that supports an answer", () => {
    expect(endings(box).filter(({ read }) => support.some((card) => !read.includes(card))).length).toBe(0);
  });

  it("lets a team that follows the right threads see most of each answer's support by card 30", () => {
    const table = investigate({ box: suspects.box.standard });
    while (table.phase() === "INVESTIGATION") {
      const [read, open] = [table.read(), table.open()];
      const opened = (card) => without(deckStateAfter(box, [...read, card]).open, open);
      const gain = (card) => count([card, card, ...opened(card)], (each) => support.includes(each));
      table.draw(0, open.toSorted((a, b) => gain(b) - gain(a))[0]);
    }

    const seen = box.questions.map(
      (each) => each.support.filter((card) => table.read().includes(card)).length / each.support.length,
    );
    expect(Math.min(...seen)).toBeGreaterThan(0.5);
  });

  it("marks wrong every rival answer, alone or beside the right one", () => {
    const passed = box.questions.flatMap((question) =>
      question.wrong.filter((rival) => isRight(question, rival) || isRight(question, `${question.answer} ${rival}`)),
    );
    expect(passed.length).toBe(0);
  });

  it("marks natural wordings right, and hedges and near misses wrong", () => {
    const misjudged = wordings.flatMap(({ right, wrong }, question) =>
      [...right, ...wrong].flatMap((answer, at) =>
        isRight(box.questions[question], answer) === right.includes(answer) ? [] : [[question, at]],
      ),
    );
    expect([wordings.length, misjudged]).toEqual([box.questions.length, []]);
  });

  it("gives five detectives full marks for the model answers, in a state that stays small", () => {
    const table = investigate({ box: suspects.box.standard, seats: 5 });
    for (const [index, { answer }] of box.questions.entries()) table.play(index, `answer ${index + 1} ${answer}`);
    table.playExamples();
    expect(table.outcome()).toEqual({ winners: [0, 1, 2, 3, 4], reason: "SOLVED", scores: Array(5).fill(25) });
    expect(JSON.stringify(table.state()).length).toBeLessThan(2000);
  });
});
