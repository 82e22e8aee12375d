import { describe, expect, it } from "vitest";
import { suspects } from "../../../functions/games/suspects/index.ts";
import { range } from "../../../functions/lib/lists.ts";
import { investigate, longPack } from "./support.ts";

const box = longPack();
const from = (first, length) => range(length).map((index) => first + index);

describe("shares of the draws", () => {
  it.each([
    [1, [30], 0, [15], 0],
    [2, [15, 15], 0, [7, 7], 1],
    [4, [7, 7, 7, 7], 2, [3, 3, 3, 3], 3],
    [5, [6, 6, 6, 6, 6], 0, [3, 3, 3, 3, 3], 0],
  ])(
    "are equal among %i, with the remainder for anyone and none in the last stage",
    (seats, own, pool, later, spare) => {
      const table = investigate({ box, seats });
      const shares = [1, 2, 3].map((stage) => {
        table.reach("INVESTIGATION", stage);
        return table.dossier().shares;
      });
      expect(shares).toEqual([{ own, pool }, { own: later, pool: spare }, null]);
    },
  );

  it("stop one quick player from playing the whole case", () => {
    const table = investigate({ box, seats: 4 });
    table.draw(2, ...from(1, 9));
    expect(table.rule(2, "draw 10")).toBe("SHARE_SPENT");
    expect(table.waiting()).toEqual([0, 1, 3]);
  });

  it("can be switched off", () => {
    const table = investigate({ box, seats: 4, drawShares: false });
    table.draw(2, ...from(1, 30));
    expect(table.phase()).toBe("DISCUSSION");
  });

  it("are not used by a forced draw, or by the STOP card", () => {
    const table = investigate({ box: longPack({ 1: { draws: [2] }, 3: { kind: "stop" } }), seats: 2 });
    table.draw(0, 1, 3);
    expect(table.dossier()).toMatchObject({ counted: 2, shares: { own: [14, 15], pool: 0 } });
  });

  it("can be given up, which calls back a colleague who had run out", () => {
    const table = investigate({ box, seats: 2 });
    table.draw(0, ...from(1, 15));
    table.play(1, "pass");
    expect(table.waiting()).toEqual([0]);
    expect(table.rule(1, "draw 16")).toBe("PASSED");
    table.draw(0, ...from(16, 15));
    expect(table.waiting()).toEqual([0, 1]);
  });

  it("cannot be given up by the last detective drawing", () => {
    const table = investigate({ box, seats: 2 });
    table.play(1, "pass");
    expect(table.rule(0, "pass")).toBe("LAST_TO_DRAW");
  });

  it("go to those who had passed when the last detective drawing resigns", () => {
    const table = investigate({ box, seats: 2 });
    table.play(1, "pass");
    table.play(0, "resign");
    expect(table.waiting()).toEqual([1]);
    expect(table.dossier(1).shares).toEqual({ own: [0, 0], pool: 30 });
  });

  it("are dealt only to those still on the case", () => {
    const table = investigate({ box, seats: 4 });
    table.play(1, "resign");
    table.reach("INVESTIGATION", 2);
    expect(table.dossier().shares).toEqual({ own: [5, 0, 5, 5], pool: 0 });
  });

  it("pool at the deadline", () => {
    const table = investigate({ box, seats: 2 });
    table.draw(0, ...from(1, 15));
    table.timeOut(1);
    expect(table.dossier()).toMatchObject({ counted: 15, shares: { own: [0, 0], pool: 15 } });
    expect(table.waiting()).toEqual([0]);
  });

  it("are drawn for the last detective when everybody is out of time", () => {
    const table = investigate({ box, seats: 2 });
    table.timeOut(0);
    table.timeOut(1);
    expect([table.phase(), table.dossier().counted, table.waiting()]).toEqual(["DISCUSSION", 30, [0, 1]]);
  });
});

describe("drawing at once", () => {
  it.each(range(5))("lets only the first of five past card 29, when that is seat %i", (first) => {
    const table = investigate({ box, seats: 5, drawShares: false });
    table.draw(0, ...from(1, 29));
    const moves = range(5).map((seat) => `draw ${30 + seat}`);
    expect(moves.map((move, seat) => table.rule(seat, move))).toEqual(Array(5).fill(undefined));

    table.play(first, moves[first]);
    expect(moves.map((move, seat) => table.rule(seat, move))).toEqual(Array(5).fill("WRONG_PHASE"));
    expect(table.dossier().counted).toBe(30);
  });

  it("asks a colleague a new question, in a new turn, for each discussion and stage, and not for a card or a draft", () => {
    const table = investigate({ box, seats: 2, drawShares: false });
    const [asked, turns] = [new Set(), new Set()];
    while (table.phase() !== "REVIEW") {
      if (table.phase() === "DISCUSSION") table.play(0, `answer 1 Guess ${table.moves.length}`);
      const { kind, topic, turn } = suspects.awaits(table.state(), 1);
      asked.add(`${kind} ${topic}`);
      turns.add(turn);
      table.play(0, table.prompt(0).example);
      if (table.waiting().length === 1) table.play(1, "confirm");
    }
    expect(turns.size).toBe(6);
    expect([...asked]).toEqual([
      "INVESTIGATE 1",
      "DISCUSS 1",
      "INVESTIGATE 2",
      "DISCUSS 2",
      "INVESTIGATE 3",
      "DISCUSS 3",
    ]);
  });
});
