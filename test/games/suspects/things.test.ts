import { describe, expect, it } from "vitest";
import { describeFileError } from "../../../functions/games/core/box-file.ts";
import { practicePack, suspects } from "../../../functions/games/suspects/index.ts";
import { investigate, practiceWith, WHY } from "./support.ts";

const met = (table, kind) => table.dossier().things.flatMap((thing) => (thing.kind === kind ? thing.name : []));

describe("the things met", () => {
  it("are those that the introduction, a lead, a card or a document has named, in the order of the alphabet", () => {
    const table = investigate();
    expect([met(table, "PERSON"), met(table, "PLACE"), met(table, "OBJECT")]).toEqual([
      ["Colonel Blount", "Miss Miller", "the Vicar"],
      ["the garden"],
      [],
    ]);
    table.draw(0, 2);
    expect([met(table, "PLACE"), met(table, "OBJECT")]).toEqual([
      ["the garage", "the garden", "the kitchen"],
      ["the saucer"],
    ]);
  });

  it("include one that a card introduces in other words, and not one that is only named", () => {
    const table = investigate({ box: practiceWith(({ things }) => Object.assign(things[0], { metOn: [4] })) });
    table.draw(0, 3);
    expect(met(table, "PERSON")).not.toContain("Miss Miller");
    table.draw(0, 4);
    expect(met(table, "PERSON")).toContain("Miss Miller");
  });

  it("are shown without their other names", () => {
    expect(JSON.stringify([investigate().view(0), investigate().brief(0)])).not.toMatch(/organist|parson/);
  });
});

it("offers a document's leads when it is opened", () => {
  const table = investigate({
    box: practiceWith((pack, card) => {
      card(2).leads = [];
      pack.documents[0].leads = [6, 5];
    }),
  });
  table.draw(0, 2);
  expect([table.open(), table.dossier().documents[0].leads]).toEqual([
    [3, 4, 6, 5],
    [6, 5],
  ]);
});

it("stops suggesting a pair of cards once it has been tried", () => {
  const table = investigate({ drawShares: false });
  table.draw(0, 4, 5, 22);
  const spell = (move) => suspects.formatMove(move);
  const suggested = () =>
    suspects.letters.turn(table.view(0), { seat: 0, spell }).choices.flatMap(({ moves }) => moves);
  expect(suggested()).toContain("connect 22 4");
  table.play(0, "connect 4 22");
  expect(suggested()).not.toContain("connect 22 4");
});

describe("an author's advice", () => {
  const advice = (text) => {
    expect(suspects.box.check(text)).toEqual([]);
    const { faults, warnings } = suspects.box.advise(text);
    return { faults: faults.map(describeFileError), warnings: warnings.map(describeFileError) };
  };

  it("is empty for the practice case", () => {
    expect(advice(practicePack)).toEqual({ faults: [], warnings: [] });
  });

  it("gives the line of a sample that the key misjudges, and warns of a right one that it cannot judge", () => {
    const samples = { right: ["She wanted money", "Spite"], wrong: ["Envy of the show", "Boredom"] };
    const { faults, warnings } = advice(practiceWith((pack) => pack.questions.push({ ...WHY, samples })));
    expect(faults).toEqual([
      expect.stringMatching(/^line \d+, questions\[3].samples.right\[0]: .* would be marked wrong/),
      expect.stringMatching(/samples.wrong\[0]: .* would be marked right/),
    ]);
    expect(warnings).toEqual([expect.stringContaining('"Spite" is listed as right, and would be doubtful')]);
  });

  it.each([
    [
      "alone",
      ["the saucer", "the spade", "the jack"],
      'After card 1, card 2, card 6 and card 7, it offers only "the wrench"',
    ],
    ["with one rival", ["the spade", "the jack"], 'it offers only "the saucer" and "the wrench"'],
  ])("warns when some order of play lists the right thing %s", (_, dropped, words) => {
    const text = practiceWith((pack) =>
      Object.assign(pack, { things: pack.things.filter(({ name }) => !dropped.includes(name)) }),
    );
    expect(advice(text).warnings).toEqual([expect.stringMatching(/questions\[2].thing: .* gives this answer away/)]);
    expect(advice(text).warnings[0].replace(/card [345], /g, "")).toContain(words);
  });

  it("warns of a thing that no text names", () => {
    const text = practiceWith(({ things }) => things.push({ kind: "place", name: "the belfry" }));
    expect(advice(text).warnings).toEqual([expect.stringContaining('"the belfry", so it is never met')]);
  });
});
