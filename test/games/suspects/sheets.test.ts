import { describe, expect, it } from "vitest";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { investigate } from "./support.ts";

function discussing(setting) {
  const table = investigate(setting);
  table.reach("DISCUSSION");
  return table;
}

describe("the team's sheet", () => {
  it("is drafted by anyone, at any time, and filed when all confirm", () => {
    const table = investigate({ seats: 2 });
    table.play(0, "answer 1 Miller");
    table.reach("DISCUSSION");
    table.play(1, "answer 3 A spade");
    table.play(0, "confirm");
    expect(table.dossier().sheet.filed).toEqual([]);
    table.play(1, "confirm");
    expect(table.dossier().sheet.filed).toEqual([["Miller", "", "A spade"]]);
  });

  it("loses its confirmations when it changes, but not when the same words are written again", () => {
    const table = discussing({ seats: 2 });
    table.play(0, "answer 1 Miller");
    table.play(0, "confirm");
    table.play(1, "answer 1 Miller");
    expect(table.waiting()).toEqual([1]);
    table.play(1, "answer 1 Blount");
    expect(table.waiting()).toEqual([0, 1]);
  });

  it("refuses the confirmation of a draft that has since changed", () => {
    const table = discussing({ seats: 2 });
    const { example } = table.prompt(0);
    table.play(1, "answer 1 Blount");
    expect(table.refusal(0, example).detail).toBe('The sheet is now at draft 1, not 0. Read it, then "confirm 1".');
  });

  it("refuses an answer that would replace words that its writer has not seen", () => {
    const table = discussing({ seats: 2 });
    const answer = (text, replaces) => ({ kind: "answer", question: 1, text, replaces });
    table.play(1, "answer 1 Blount");
    expect(table.refusal(0, answer("Miller", ""))).toMatchObject({
      rule: "ANSWER_CHANGED",
      detail: "The answer to question 1 has changed since you read it, and now says “Blount”.",
    });
    expect(table.rule(0, answer("Blount", ""))).toBeUndefined();
    expect(table.rule(0, answer("Miller", "Blount"))).toBeUndefined();
    expect(table.rule(0, answer("Miller", undefined))).toBeUndefined();
  });

  it("is filed as it stands at the deadline", () => {
    const table = discussing({ seats: 2 });
    table.play(0, "answer 2 Garage");
    table.timeOut(0);
    table.timeOut(1);
    expect(table.state()).toMatchObject({
      phase: "INVESTIGATION",
      stage: 2,
      sheets: [{ filed: [["", "Garage", ""]] }],
    });
  });

  it("is filed when the only detective yet to confirm resigns", () => {
    const table = discussing({ seats: 2 });
    table.play(0, "confirm");
    table.play(1, "resign");
    expect(table.view(0)).toMatchObject({ phase: "INVESTIGATION", stage: 2, present: [0] });
    expect(table.rule(1, "say Wait!")).toBe("NOT_ON_THE_CASE");
  });
});

describe("individual sheets", () => {
  it("are sealed on confirming, and hold the stage until all are in", () => {
    const table = discussing({ seats: 2, answerSheets: "INDIVIDUAL" });
    table.play(0, "confirm");
    expect(table.rule(0, "answer 1 Miller")).toBe("SHEET_SEALED");
    expect(table.rule(0, "confirm")).toBe("ALREADY_CONFIRMED");
    expect(table.phase()).toBe("DISCUSSION");
    table.play(1, "confirm");
    expect(table.rule(0, "answer 1 Miller")).toBeUndefined();
  });

  it("can be split from the team's at a checkpoint, keeping what was filed", () => {
    const table = investigate({ seats: 3 });
    table.play(0, "answer 1 Miller");
    expect(table.rule(2, "split")).toBe("WRONG_PHASE");
    table.reach("DISCUSSION", 2);
    table.play(2, "split");
    expect(table.rule(2, "split")).toBe("OWN_SHEET");
    table.play(0, "answer 1 Blount");
    table.playExamples();
    expect(table.outcome()).toEqual({ winners: [2], reason: "PARTLY_SOLVED", scores: [0, 0, 5] });
  });
});

describe("what a detective types", () => {
  it("goes to the thread of every seat, and is not kept in the state", () => {
    const table = investigate({ seats: 2 });
    const before = table.state();
    table.play(1, { kind: "say", text: " Try the\ngarage. " });
    expect(table.story(0).at(-1)).toBe("Seat 1 said: “Try the garage.”");
    expect(table.state()).toEqual(before);
  });

  it.each([
    [`say ${"é".repeat(2000)}`, undefined],
    [`say ${"é".repeat(2001)}`, "TEXT_LENGTH"],
    [`answer 1 ${"🫖".repeat(200)}`, undefined],
    [`answer 1 ${"x".repeat(201)}`, "TEXT_LENGTH"],
    ["say", "NOTHING_SAID"],
    ["say \u001b[2J", "TEXT_CONTROL"],
    ["answer 0 Miller", "NO_QUESTION"],
    ["answer 4 Miller", "NO_QUESTION"],
    [{ kind: "answer", question: 1.5, text: "Miller" }, "NO_QUESTION"],
  ])("is held to its limits (%#)", (move, rule) => {
    expect(investigate().rule(0, move)).toBe(rule);
  });
});

describe("a match", () => {
  it("is abandoned, with the solution sealed, when everybody resigns", () => {
    const table = investigate({ seats: 2 });
    table.play(0, "resign");
    table.play(1, "resign");
    expect(table.outcome()).toEqual({ winners: [], reason: "ABANDONED", scores: [0, 0] });
    expect(table.dossier().reveal).toBeNull();
  });

  it("fills in its options, and refuses values that it does not know", () => {
    expect(suspects.configure({}, 2)).toEqual({ answerSheets: "TEAM", drawShares: true });
    expect(suspects.configure({ answerSheets: "PAIRS" }, 2).rule).toBe("ANSWER_SHEETS");
    expect(suspects.configure({ drawShares: "no" }, 2).rule).toBe("DRAW_SHARES");
  });
});
