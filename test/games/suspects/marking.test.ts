import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fateOf } from "../../../functions/games/suspects/authoring/advice.ts";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { CASES_OF_VERSION_1 } from "../../../functions/games/suspects/packs/shipped.ts";
import { boxOf } from "../../support/table.ts";
import { answering, investigate, practiceWith, WHY } from "./support.ts";

const WHEN = { ask: "When?", answer: "The first lesson.", thing: "the first lesson", support: [4], reasoning: "So." };
const pack = practiceWith(({ questions, things }) => {
  questions.push(WHY, WHEN);
  things.push(
    { kind: "time", name: "the first lesson", also: ["between hymns one and two"], metOn: [1] },
    { kind: "time", name: "the second lesson", metOn: [1] },
    { kind: "time", name: "hymn one", metOn: [1] },
    { kind: "time", name: "9.30 pm", metOn: [1] },
    { kind: "time", name: "ten past nine", metOn: [1] },
    { kind: "person", name: "Old Miller", metOn: [22] },
    { kind: "person", name: "執事", metOn: [1] },
    { kind: "person", name: "Мельникова", metOn: [1] },
  );
});

/** At the last discussion, when everything has been met. */
function atTheEnd() {
  const table = investigate({ box: pack });
  table.reach("DISCUSSION", 3);
  return table;
}

const verdictOn = (question, text, box = pack) =>
  answering([{ [question]: text }], { box }).dossier().reveal.marks[0].verdict;

describe("an answer that names a thing", () => {
  it.each([
    [1, "MISS MILLER", "Miss Miller"],
    [1, "It was the organist!", "Miss Miller"],
    [1, "miss milller", "Miss Miller"],
    [1, "Miss Miller destroyed the Vicar's marrow", "Miss Miller"],
    [1, "Miller, not the Colonel", "Miss Miller"],
    [1, "Not the Colonel or Zoe: Miller", "Miss Miller"],
    [1, "Miller rather than Blount", "Miss Miller"],
    [1, "Miller, because the Colonel was with his gardener", "Miss Miller"],
    [1, "The Colonel? No. Miss Miller's our woman", "Miss Miller"],
    [1, "Miller (the organist), no doubt", "Miss Miller"],
    [1, "I think that Miller did it in the garage with the wrench", "Miss Miller"],
    [1, "The Colonel, who framed Miss Miller", "Colonel Blount"],
    [1, "the Colonel's gardener", "the Colonel's gardener"],
    [1, "犯人は執事です", null],
    [1, "это МЕЛЬНИКОВА", "Мельникова"],
    [1, "Miss Miller's sister", null],
    [1, "Someone who hated Miss Miller", null],
    [2, "She wheeled it into the garage and hit it there", "the garage"],
    [1, "Mrs Miller", null],
    [5, "9.30 am", null],
    [5, "9.30pm", "9.30 pm"],
    [5, "ten to nine", null],
    [1, "A tramp hit the Vicar", null],
    [1, "Nobody, it was slugs", null],
    [1, "He had no alibi", null],
    [1, "The tramp who was never paid", null],
    [2, "outside the garage", null],
    [2, "between the kitchen and the garage", null],
    [2, "On her way to the garage", null],
    [2, "motorhouse", "the garage"],
    [3, "The spade is muddy, so it was the wrench", "the wrench"],
    [3, "the jcak", "the jack"],
    [3, "12mm spanners", "the wrench"],
    [3, "the wrench or spanner", "the wrench"],
    [3, "a torque spanner", null],
    [3, '"a pipe wrench"', null],
    [3, '"the wrench"', "the wrench"],
    [3, "an icicle", null],
    [5, "First", "the first lesson"],
    [5, "1st lesson", "the first lesson"],
    [5, "Between hymns 1 & 2", "the first lesson"],
    [5, "towards the end of the first lesson", "the first lesson"],
    [5, "just after the first lesson", null],
  ])("to question %i, %j, is read as %j", (question, text, reading) => {
    const table = atTheEnd();
    table.play(0, `answer ${question} ${text}`);
    expect(table.dossier().sheet.readings[question - 1]).toBe(reading);
    expect(table.story(0).at(-1)).toContain(reading ? `read as ${reading}.` : "will be read at the end");
  });

  it.each([
    [1, "not Miss Miller", "ANSWER_DENIAL"],
    [1, "anyone but Miller", "ANSWER_DENIAL"],
    [1, "It was not a tramp", "ANSWER_DENIAL"],
    [1, "Miller didn't do it", "ANSWER_DENIAL"],
    [1, "I don't think that it was Miller", "ANSWER_DENIAL"],
    [1, "Miller, who is innocent", "ANSWER_DENIAL"],
    [1, "Miller was framed by Zoe", "ANSWER_DENIAL"],
    [1, "Mr and Miss Miller", "ANSWER_SEVERAL"],
    [1, "Miller? No.", "ANSWER_DENIAL"],
    [1, "neither Blount nor Miller", "ANSWER_DENIAL"],
    [1, "Miller or Blount", "ANSWER_SEVERAL"],
    [1, "Miller/Blount", "ANSWER_SEVERAL"],
    [1, "Miller & Zoë", "ANSWER_SEVERAL"],
    [1, "Miller, or else some passing tramp", "ANSWER_SEVERAL"],
    [3, "hammer, axe, rake, teapot, wrench", "ANSWER_SEVERAL"],
    [3, "axe, rake, wrench", "ANSWER_SEVERAL"],
    [3, "maybe an axe, maybe the wrench", "ANSWER_SEVERAL"],
    [3, "It began as the spade and ended as the wrench", "ANSWER_SEVERAL"],
    [3, "an axe or a rake", "ANSWER_SEVERAL"],
    [5, "the lesson", "ANSWER_SEVERAL"],
    [5, "two or the first lesson", "ANSWER_SEVERAL"],
  ])("to question %i, %j, is asked again with %s, and is not right in quotation marks", (question, text, rule) => {
    expect(atTheEnd().rule(0, `answer ${question} ${text}`)).toBe(rule);
    expect(verdictOn(question, `"${text}"`)).not.toBe("RIGHT");
  });

  it("is asked again with the things that it could mean, and the draft is kept", () => {
    const table = atTheEnd();
    table.play(0, "answer 1 Zoë");
    expect(table.refusal(0, "answer 1 the organist or Blount").detail).toContain("Miss Miller or Colonel Blount");
    expect(table.dossier().sheet.answers[0]).toBe("Zoë");
  });

  it("can be picked from the list, whatever its name", () => {
    const table = atTheEnd();
    const picks = suspects.choices(table.view(0)).filter(({ kind }) => kind.startsWith("PICK_"));
    expect(picks.map(({ kind }) => kind)).toEqual(["PICK_1", "PICK_2", "PICK_3", "PICK_5"]);
    for (const { kind, template, slots } of picks) {
      for (const { text } of slots[0].options) {
        table.play(0, template.replace("{thing}", text));
        expect(table.dossier().sheet.readings[Number(kind.at(-1)) - 1]).toBe(text);
      }
    }
  });

  it("shares one mark with every other wording of that thing", () => {
    const table = answering([{ 1: "Miller" }, { 1: "the organist" }, { 1: "Blount" }]);
    expect(table.dossier().reveal.marks.map(({ reading, verdict }) => [reading, verdict])).toEqual([
      ["Miss Miller", "RIGHT"],
      ["Colonel Blount", "WRONG"],
    ]);
  });
});

describe("a guess at something not yet met", () => {
  it.each([
    ["a spanner", "RIGHT"],
    ["It was done with a 12 mm wrench.", "RIGHT"],
    ["a spade", "WRONG"],
    ["a hammer", "WRONG"],
    ["no idea", "WRONG"],
    ["something for undoing nuts", "DOUBTFUL"],
    ["hammer, axe, wrench", "DOUBTFUL"],
    ["hammer axe rake wrench", "DOUBTFUL"],
  ])("%j is filed as typed, and is %s at the end", (text, verdict) => {
    const table = answering([{ 3: text }]);
    expect(table.dossier().reveal.marks).toMatchObject([{ answer: text, reading: null, verdict }]);
    expect(table.dossier().reveal.results[0].score).toBe(verdict === "RIGHT" ? 5 : 0);
  });
});

describe("words that name both something met and something not yet met", () => {
  it.each([
    [1, "Old Miller", "WRONG"],
    [2, "garage, not garden", "RIGHT"],
    [2, "not the garden but the garage", "RIGHT"],
    [2, "in the garage, then moved to the garden", "RIGHT"],
    [3, "wrench, not the spade or the jack", "RIGHT"],
  ])("for question %i, %j, are %s at the end", (question, text, verdict) => {
    expect(verdictOn(question, text)).toBe(verdict);
  });

  it("count from the first time that they were filed, if they are shown to be read as the answer later", () => {
    const words = "the vicarage garage";
    const table = investigate();
    table.play(0, `answer 2 ${words}`);
    table.reach("DISCUSSION", 3);
    table.play(0, `answer 2 ${words}`);
    table.reach("REVIEW");
    expect(table.dossier().reveal.results[0].score).toBe(5);
  });
});

describe("a free answer", () => {
  it.each([
    ["She was jealous of his prizes.", "RIGHT"],
    ["Envy: his marrows always won", "RIGHT"],
    ["Not for money, but out of envy of the prize", "RIGHT"],
    ["She never won the show", "RIGHT"],
    ["jealus of the marrow", "RIGHT"],
    ["For the money", "WRONG"],
    ["She was jealous of a love affair", "WRONG"],
    ["She was not jealous of his prizes", "DOUBTFUL"],
    ["It wasn't because she was jealous of the prize", "DOUBTFUL"],
    ["She was jealous of the prize, but that is not why", "DOUBTFUL"],
    ["Envy of the prize, or boredom", "DOUBTFUL"],
    ["Maybe envy of the prize", "DOUBTFUL"],
    ["Envy of the prize and money", "DOUBTFUL"],
    ["spite, greed, envy, prizes, madness", "DOUBTFUL"],
    ["The bishop blackmailed her over forged certificates and his envy of the show", "DOUBTFUL"],
    ["She envied the prize, but did it for fun", "DOUBTFUL"],
    ["She could not bear to come second again", "DOUBTFUL"],
  ])("%j is %s", (text, verdict) => {
    expect(verdictOn(4, text)).toBe(verdict);
  });
});

describe("a pack with keywords and no things", () => {
  const old = CASES_OF_VERSION_1.practice;

  it.each([
    [1, "Miss Miller", "RIGHT"],
    [1, "Miss Miller destroyed the Vicar's marrow", "RIGHT"],
    [1, "Miller, not the Colonel", "RIGHT"],
    [1, "The Colonel", "WRONG"],
    [1, "not Miss Miller", "DOUBTFUL"],
    [1, "anyone but Miller", "DOUBTFUL"],
    [2, "outside the garage", "DOUBTFUL"],
    [3, "hammer, axe, rake, teapot, wrench", "DOUBTFUL"],
    [3, "hammer axe rake teapot wrench", "DOUBTFUL"],
  ])("marks question %i, %j, as %s", (question, text, verdict) => {
    expect(suspects.box.check(old)).toEqual([]);
    expect(verdictOn(question, text, old)).toBe(verdict);
  });
});

it("never marks right a list of guesses, however it is written, or a denial of one", () => {
  const box = boxOf(suspects, pack);
  const guesses = fc.shuffledSubarray(["the spade", "a teapot", "an axe", "hammer", "the jack", "rolling pin"], {
    minLength: 1,
  });
  const joint = fc.constantFrom(", ", " or ", " and ", " / ", "; ", " & ", ", or maybe ", " + ", "? ");
  const list = fc
    .tuple(guesses, fc.nat(), joint)
    .map(([others, at, between]) => others.toSpliced(at % (others.length + 1), 0, "the wrench").join(between));
  const denial = fc
    .constantFrom("not ", "It wasn't ", "anything except ", "never ", "something other than ")
    .map((words) => `${words}the wrench`);
  const met = fc.subarray(box.things);
  const neverRight = (answer, things) =>
    void expect(fateOf(box, box.questions[2], answer, things), answer).not.toBe("RIGHT");
  fc.assert(fc.property(fc.oneof({ weight: 5, arbitrary: list }, denial), met, neverRight), { seed: 1, numRuns: 400 });
});
