import { describe, expect, it } from "vitest";
import { suspects, suspectsVersion1 } from "../../../functions/games/suspects/index.ts";
import { investigate } from "./support.ts";

/** In the review, with each seat's answer to the first question on a sheet of its own. Their marks run from 1. */
function rivals(answers, setting = {}) {
  const table = investigate({ seats: answers.length, answerSheets: "INDIVIDUAL", ...setting });
  for (const [seat, answer] of answers.entries()) table.play(seat, `answer 1 ${answer}`);
  table.reach("REVIEW");
  return { ...table, verdicts: () => table.dossier().reveal.marks.map(({ verdict }) => verdict) };
}

function cheat(table) {
  table.play(0, "overrule 2 wrong");
  table.play(0, "overrule 1 right");
  table.play(0, "accept");
  table.timeOut(1);
  return table.outcome().scores;
}

describe("between rival sheets", () => {
  it("the marks stand when a cheat reverses them and the rival's stand-in accepts", () => {
    expect(cheat(rivals(["Blount", "Miller"]))).toEqual([0, 5]);
  });

  it("a match that began under rules version 1 keeps them, and lets anyone overrule", () => {
    const setting = { game: suspectsVersion1, box: suspectsVersion1.box.samples.get("practice") };
    expect(cheat(rivals(["Blount", "Miller"], setting))).toEqual([5, 0]);
  });

  it("a doubtful answer scores once every rival has agreed", () => {
    const table = rivals(["the runner-up", "Blount", "Miller"]);
    table.play(1, "accept");
    table.play(0, "overrule 1 right");
    expect(table.prompt(1).text).toContain('To agree: "overrule 1 right"');
    expect(suspects.choices(table.view(1))[0]).toMatchObject({ kind: "ACCEPT", grave: true });
    table.play(1, "overrule 1 right");
    expect([table.verdicts()[0], table.rule(1, "overrule 1 right")]).toEqual(["DOUBTFUL", "DISPUTE_OPEN"]);
    table.play(2, "overrule 1 right");
    table.playExamples();
    expect(table.outcome().scores).toEqual([5, 0, 5]);
  });

  it("one refusal keeps the mark, which cannot be disputed again", () => {
    const table = rivals(["the runner-up", "Blount", "Miller"]);
    table.play(0, "overrule 1 right");
    table.play(2, "accept");
    expect(table.story(0).at(-2)).toBe("Seat 2 did not agree to change mark 1, so it stood.");
    expect([0, 1].map((seat) => table.rule(seat, "overrule 1 right"))).toEqual([
      "DISPUTED_ALREADY",
      "DISPUTED_ALREADY",
    ]);
    table.playExamples();
    expect(table.outcome().scores).toEqual([0, 0, 5]);
  });

  it("a concession needs nobody's consent, and cannot be taken back", () => {
    const table = rivals(["the runner-up", "Miller"]);
    table.play(1, "overrule 1 right");
    table.play(1, "overrule 2 wrong");
    expect([table.verdicts(), table.rule(1, "overrule 1 wrong")]).toEqual([["RIGHT", "WRONG"], "DISPUTED_ALREADY"]);
  });

  it.each([
    ["Fine by me", ["overrule 1 right", "accept"]],
    ["I don't agree", ["accept"]],
    ["Sorry, I refuse", ["accept"]],
    ["No way, I was right!", ["accept"]],
    ["I agree with the marks", ["accept"]],
  ])("the reply %j to a proposed change is taken for %j", (text, moves) => {
    const table = rivals(["the runner-up", "Miller"]);
    table.play(0, "overrule 1 right");
    expect(suspects.guessMoves(text, table.view(1), []).map(suspects.formatMove)).toEqual(moves);
  });

  it("leaving is no consent", () => {
    const table = rivals(["Blount", "Miller"]);
    table.play(0, "overrule 1 right");
    table.play(1, "resign");
    expect(table.rule(0, "overrule 2 wrong")).toBe("CONSENT_IMPOSSIBLE");
    table.playExamples();
    expect(table.outcome().scores).toEqual([0, 5]);
  });

  it("a detective who split from the team is a rival too", () => {
    const table = investigate({ seats: 2 });
    table.reach("DISCUSSION");
    table.play(1, "split");
    table.play(0, "answer 1 Blount");
    table.play(1, "answer 1 Miller");
    table.reach("REVIEW");
    expect(cheat(table)).toEqual([0, 5]);
  });
});

it("tells a team which marks are doubtful, and lets it settle one as wrong", () => {
  const table = rivals(["the runner-up"]);
  expect(table.prompt(0).text).toContain("could not judge mark 1");
  table.play(0, "overrule 1 wrong");
  expect([table.verdicts(), table.prompt(0).text.includes("could not judge")]).toEqual([["WRONG"], false]);
});
