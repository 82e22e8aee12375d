import { describe, expect, it } from "vitest";
import { isRight } from "../../../functions/games/suspects/packs/keywords.ts";
import { answering, investigate } from "./support.ts";

const points = (table) => table.dossier().reveal.results[0].questions.map((question) => question.points);

describe("the score", () => {
  it("is 8 in the rulebook's example", () => {
    const table = answering([
      { 1: "Miss Miller is the murderer.", 2: "In the kitchen", 3: "A spade" },
      { 3: "The murder weapon is a combine harvester." },
      { 2: "The crime took place in the garage." },
    ]);
    expect(points(table)).toEqual([5, 3, 0]);
    table.play(0, "accept");
    expect(table.outcome()).toEqual({ winners: [0], reason: "PARTLY_SOLVED", scores: [8] });
  });

  it.each([
    ["Miller", "Miller", "Miller", 5],
    ["Blount", "Miller", "Miller", 4],
    ["", "Miller", "Miller", 4],
    ["", "", "Miller", 3],
    ["Miller", "Blount", "Miller", 3],
    ["Miller", "", "Miller", 3],
    ["Miller", "The organist", "It was Miss Miler", 5],
    ["Miller", "Miller", "Blount", 0],
    ["Miller", "Miller", "", 0],
  ])("for %j, then %j, then %j is %i", (first, second, last, score) => {
    expect(points(answering([{ 1: first }, { 1: second }, { 1: last }]))[0]).toBe(score);
  });

  it("is shared by the team", () => {
    const table = answering([{ 1: "Miller", 2: "Garage", 3: "Spanner" }], { seats: 2 });
    table.playExamples();
    expect(table.outcome()).toEqual({ winners: [0, 1], reason: "SOLVED", scores: [15, 15] });
  });

  it("makes no winner of nothing", () => {
    const table = answering([]);
    table.playExamples();
    expect(table.outcome()).toEqual({ winners: [], reason: "UNSOLVED", scores: [0] });
  });

  it("stays with a detective who leaves after the solution is out", () => {
    const table = answering([{ 1: "Miller" }], { seats: 2 });
    table.play(0, "accept");
    table.play(1, "resign");
    expect(table.outcome().scores).toEqual([5, 5]);
  });
});

describe("the keywords of rules version 1", () => {
  const who = { keywords: [["Miller", "organist", "Zoë Brontë"]], wrong: ["Millar", "Colonel Blount"] };
  const what = { keywords: [["wrench", "spanner"], ["12 mm"]], wrong: ["spade"] };
  const abroad = { keywords: [["Мельникова", "執事"]], wrong: ["Полковник", "庭師"] };

  it.each([
    [who, "MISS MILLER'S doing", true],
    [who, "the organist", true],
    [who, "zoe bronte", true],
    [who, "Miler", true],
    [who, "Milller", true],
    [who, "Milelr", true],
    [who, "Miller, not the Colonel Blount", true],
    [who, "the killer", false],
    [who, "Mile", false],
    [who, "Millar", false],
    [who, "not Miller", false],
    [who, "Zoë", false],
    [who, "Miller or Colonel Blount or Millar", false],
    [what, "12mm spanners", true],
    [what, "a wrench", false],
    [what, "a 13 mm wrench", false],
    [what, "12 mm wrench and spade", false],
    [abroad, "это МЕЛЬНИКОВА", true],
    [abroad, "犯人は執事です", true],
    [abroad, "執事か庭師", false],
  ])("judge answer %#", (question, answer, right) => {
    expect(isRight(question, answer), answer).toBe(right);
  });
});

describe("overruling", () => {
  const misjudged = (seats) => answering([{ 1: "The woman who came second" }, {}, { 1: "Miller" }], { seats });

  it("rescores an earlier answer that the keywords missed", () => {
    const table = misjudged(1);
    expect(points(table)[0]).toBe(3);
    table.play(0, "overrule 1 right");
    expect(points(table)[0]).toBe(5);
    table.play(0, "overrule 1 wrong");
    expect(table.dossier().reveal.marks[0]).toMatchObject({ right: false, overruled: false });
  });

  it("needs everybody to accept afresh", () => {
    const table = misjudged(2);
    table.play(1, "accept");
    expect(table.rule(1, "accept")).toBe("ALREADY_ACCEPTED");
    table.play(0, "overrule 1 right");
    table.play(0, "accept");
    expect(table.outcome()).toBeUndefined();
    table.play(1, "accept");
    expect(table.outcome().scores).toEqual([5, 5]);
  });

  it("gives the same words the same mark on every sheet", () => {
    const table = investigate({ seats: 2, answerSheets: "INDIVIDUAL" });
    table.play(0, "answer 1 The runner-up");
    table.play(1, "answer 1 runner up!");
    table.reach("REVIEW");
    table.play(0, "overrule 1 right");
    table.playExamples();
    expect(table.outcome().scores).toEqual([5, 5]);
  });

  it("refuses a mark that does not exist or already says so", () => {
    const table = misjudged(1);
    expect(["overrule 3 right", "overrule 2 right"].map((move) => table.rule(0, move))).toEqual([
      "NO_MARK",
      "MARK_STANDS",
    ]);
  });

  it("gives the others a new turn in which to object, and stands if they let it run out", () => {
    const table = misjudged(2);
    const before = table.prompt(1).turn;
    table.play(0, "overrule 1 right");
    table.play(0, "accept");
    expect(table.prompt(1).turn).not.toBe(before);
    table.timeOut(1);
    expect(table.outcome().scores).toEqual([5, 5]);
  });
});
