import { describe, expect, it } from "vitest";
import { range } from "../../../functions/lib/lists.ts";
import { investigate, longPack, practiceWith } from "./support.ts";

const upTo = (last) => range(last).map((index) => index + 1);
const unhurried = (edit = () => {}) =>
  practiceWith((pack, card) => {
    pack.checkpoints = [7, 8];
    edit(pack, card);
  });

describe("leads", () => {
  it("opens with the introduction, the questionnaire and the first leads", () => {
    expect(investigate().dossier()).toMatchObject({
      introduction: expect.stringContaining("champion marrow"),
      questions: ["Who destroyed the marrow?", "Where was it done?", "With what?"],
      leads: [
        { card: 2, kind: "PLACE", title: "The garden", status: "OPEN" },
        { card: 3, kind: "PERSON", title: "Miss Miller", status: "OPEN" },
        { card: 4, kind: "PERSON", title: "Colonel Blount", status: "OPEN" },
      ],
    });
  });

  it("lets them be followed in any order, and keeps the others open", () => {
    const table = investigate();
    table.draw(0, 4, 3, 5);
    expect(table.open()).toEqual([2, 9, 8, 22]);
  });

  it("refuses a card with no lead in the same words, whether or not it is in the deck", () => {
    const table = investigate();
    expect(table.refusal(0, "draw 22").detail).toBe(
      "Nothing that you have read leads to card 22. You may draw 2, 3 or 4.",
    );
    expect(table.refusal(0, "draw 23").detail).toBe(
      "Nothing that you have read leads to card 23. You may draw 2, 3 or 4.",
    );
  });

  it("opens a document only when a card says so", () => {
    const table = investigate();
    expect(table.dossier().documents).toEqual([]);
    table.draw(0, 2);
    expect(table.dossier().documents).toMatchObject([{ letter: "A", svg: expect.stringContaining("<svg") }]);
  });
});

describe("counting", () => {
  it("counts a card once, and neither the STOP card nor a document", () => {
    const table = investigate();
    table.draw(0, 2);
    expect(table.read()).toEqual([1, 2]);
    expect(table.rule(0, "draw 2")).toBe("CARD_READ");
    expect(table.dossier().counted).toBe(1);
  });

  it("holds discussions after 30, 45 and all cards", () => {
    const table = investigate({ box: longPack() });
    const counts = [1, 2, 3].map((stage) => {
      table.reach("DISCUSSION", stage);
      return table.dossier().counted;
    });
    expect(counts).toEqual([30, 45, 50]);
  });

  it("takes all cards to mean all that were not removed", () => {
    const table = investigate({ box: longPack({ 1: { removes: [2, 50] } }) });
    table.reach("DISCUSSION", 3);
    expect(table.dossier().counted).toBe(48);
  });
});

describe("instructions", () => {
  it("makes a forced draw at once, and counts it", () => {
    const table = investigate();
    table.draw(0, 2, 6);
    expect(table.read()).toEqual([1, 2, 6, 7]);
    expect(table.dossier().counted).toBe(3);
  });

  it.each([30, 45])("keeps a forced draw at card %i until the answers are filed, but removes at once", (checkpoint) => {
    const table = investigate({ box: longPack({ [checkpoint]: { draws: [50], removes: [49] } }) });
    table.playExamples(() => table.dossier().counted === checkpoint);
    expect(table.read()).toEqual(upTo(checkpoint));
    expect(table.dossier().removed).toEqual([49]);
    table.play(0, "confirm");
    expect(table.read()).toEqual([...upTo(checkpoint), 50]);
  });

  it("closes the lead to a removed card", () => {
    const table = investigate();
    table.draw(0, 4, 3, 8);
    expect(table.rule(0, "draw 9")).toBe("CARD_REMOVED");
    expect(table.dossier().leads).toContainEqual(expect.objectContaining({ card: 9, status: "REMOVED" }));
  });

  it("does not take back a card that was read before its removal", () => {
    const table = investigate();
    table.draw(0, 4, 9, 3, 8);
    expect(table.read()).toContain(9);
    expect(table.dossier().removed).toEqual([]);
  });

  it("skips the forced draw of a card that is read or removed", () => {
    const table = investigate({ box: longPack({ 1: { removes: [3] }, 4: { draws: [2, 3, 5] } }) });
    table.draw(0, 1, 2, 4);
    expect(table.read()).toEqual([1, 2, 4, 5]);
  });
});

describe("the rulebook's teapots", () => {
  it("unlocks card 10 at the third symbol, without forcing it", () => {
    const table = investigate({ box: unhurried() });
    table.draw(0, 2, 4);
    expect(table.dossier().symbols).toEqual([{ name: "teapot", collected: 2, needed: 3, unlocks: 10 }]);
    expect(table.rule(0, "draw 10")).toBe("NO_LEAD");
    table.draw(0, 5);
    expect(table.open()).toContain(10);
    expect(table.story(0).at(-1)).toBe("The symbols collected unlocked card 10 (The Vicar).");
  });

  it("forces the unlocked card where the pack says so", () => {
    const table = investigate({ box: unhurried((pack) => Object.assign(pack.symbols[0], { forced: true })) });
    table.draw(0, 2, 4, 5);
    expect(table.read().at(-1)).toBe(10);
  });

  it("fits the fingerprint to its owner, in either order and for nothing", () => {
    const table = investigate();
    table.draw(0, 3, 4, 5, 22);
    table.play(0, "connect 3 22");
    table.play(0, "connect 22 3");
    expect(table.dossier()).toMatchObject({
      counted: 4,
      connections: [{ cards: [22, 3], conclusion: "The fingerprint on the teapot is Miss Miller's." }],
    });
  });

  it("shows a decoy strip just like a true one, and finds that it fits nothing", () => {
    const table = investigate();
    table.draw(0, 3, 4, 5, 22);
    const [, owner, decoy] = table.dossier().cards;
    expect([owner.strips, decoy.strips]).toEqual(Array(2).fill([{ colour: "green", edge: "LEFT" }]));
    table.play(0, "connect 22 4");
    expect(table.dossier().connections).toEqual([]);
    expect(table.story(0).at(-1)).toMatch(/nothing fitted/);
  });

  it("compares only two different cards that have been read", () => {
    const table = investigate();
    table.draw(0, 3);
    expect(["connect 3 22", "connect 3 3"].map((move) => table.rule(0, move))).toEqual(["CARD_UNREAD", "SAME_CARD"]);
  });
});
