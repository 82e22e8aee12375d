import { describe, expect, it } from "vitest";
import { walton, waltonVersion1 } from "../../../functions/games/walton/index.ts";
import { range } from "../../../functions/lib/lists.ts";
import {
  begin,
  hand,
  handSizes,
  notMotive,
  notWeapon,
  passRound,
  playAll,
  RIGHT,
  rule,
  SOLUTION,
  WRONG,
} from "./support.ts";

const atSolution = (setting) => passRound(begin(setting));
const weapons = (first, length) => range(length).map((index) => notWeapon(first + index));
const standings = (table) => table.view(null).detectives.map(({ standing }) => standing);

describe("the solution phase", () => {
  it("asks everyone at once, and judges nobody until all have sealed", () => {
    const table = atSolution();
    expect(table.waiting()).toEqual([0, 1, 2]);
    playAll(table, RIGHT, "continue");
    expect([table.outcome(), table.view(0).solution]).toEqual([undefined, null]);
    table.play(2, WRONG);
    expect(table.outcome()).toEqual({ winners: [0], reason: "SOLVED" });
    expect(table.view(null).solution).toEqual(SOLUTION);
    expect(rule(table, 1, "adjourn")).toBe("MATCH_OVER");
  });

  it("lets several win together", () => {
    const table = atSolution();
    playAll(table, RIGHT, "continue", RIGHT);
    expect(table.outcome().winners).toEqual([0, 2]);
  });

  it.each([
    [SOLUTION, [RIGHT, `${RIGHT} with G 10`, "accuse A 2 7"]],
    [{ ...SOLUTION, accomplice: "G", accompliceMotive: 10 }, [`${RIGHT} with G 10`, RIGHT, `${RIGHT} with G 11`]],
  ])("needs the accomplice and their motive too, none included (%#)", (solution, guesses) => {
    const table = atSolution({ solution, options: { level: "MEDIUM" } });
    playAll(table, ...guesses);
    expect(table.outcome().winners).toEqual([0]);
  });

  it.each([
    ["accuse A 4 7", "NOT_THEIR_MOTIVE"],
    ["accuse A 1 21", "NO_SUCH_WEAPON"],
    ["accuse A 1 7 with A 2", "OWN_ACCOMPLICE"],
    ["accuse A 1 7 with C 7", "WITNESS_ACCOMPLICE"],
    ["accuse A 1 7 with G 1", "NOT_THEIR_MOTIVE"],
    [{ kind: "accuse", suspect: "Z", motive: 1, weapon: 1 }, "NO_SUCH_SUSPECT"],
    [{ kind: "accuse", suspect: "A", motive: 1, weapon: 1, accomplice: "G" }, "HALF_AN_ACCOMPLICE"],
    ["continue keep 1 2 3 4", "KEEP_COUNT"],
    ["accuse A 1 7 keep 9", "NOT_IN_HAND"],
  ])("refuses %j", (move, broken) => {
    expect(rule(atSolution({ options: { level: "MEDIUM" } }), 0, move)).toBe(broken);
  });

  it("refuses an accomplice below Medium", () => {
    expect(rule(atSolution(), 0, `${RIGHT} with G 10`)).toBe("NO_ACCOMPLICE");
  });
});

describe("a wrong guess", () => {
  it("eliminates, reveals the hand but not the solution, and reopens the phase with its discards", () => {
    const table = atSolution();
    const texts = table.view(1).cards.map(({ text }) => text);
    playAll(table, "continue keep 1 2 3", WRONG, "continue");
    expect(standings(table)).toEqual(["PLAYING", "ELIMINATED", "PLAYING"]);
    expect(
      table
        .view(null)
        .cards.map(({ text }) => text)
        .sort(),
    ).toEqual(texts.sort());
    expect(table.view(0).cards).toHaveLength(12);
    expect([table.view(1).solution, rule(table, 1, "continue")]).toEqual([null, "OUT"]);
    expect(table.waiting()).toEqual([0, 2]);

    playAll(table, "continue keep 4 5 6", null, "continue");
    expect(hand(table, 0).slice(0, 3)).toEqual([4, 5, 6]);
    expect([table.view(0).starter, handSizes(table)]).toEqual([2, [6, 0, 6]]);
  });

  it("under SIT_OUT costs only the next solution phase", () => {
    const table = atSolution({ options: { wrongGuess: "SIT_OUT" } });
    playAll(table, `${WRONG} keep 2 4 6`, "continue", "continue");
    expect(hand(table, 0).slice(0, 3)).toEqual([2, 4, 6]);
    expect(table.view(null).cards).toEqual([]);

    passRound(table);
    expect(table.story(0).filter((line) => line.startsWith("You asked"))).toHaveLength(2);
    expect([table.prompt(0).kind, rule(table, 0, RIGHT)]).toEqual(["DISCARD", "SITTING_OUT"]);
    playAll(table, "continue", "continue", "continue");
    expect(passRound(table).prompt(0).kind).toBe("SOLVE");
  });

  it.each([
    [[WRONG, WRONG, "continue"], { eliminated: [0, 1] }],
    [[WRONG, WRONG, WRONG], {}],
    [[WRONG, "resign", "continue"], { eliminated: [0] }],
  ])("leaves the case unsolved after %j, if the survivor gets no guess", (moves, placed) => {
    const table = atSolution({ options: { survivorGuess: false } });
    playAll(table, ...moves);
    expect(table.outcome()).toEqual({ winners: [], reason: "UNSOLVED", ...placed });
  });

  it("places the last to go out together above someone who went out before them", () => {
    const table = atSolution();
    playAll(table, WRONG, "continue", "continue");
    playAll(table, undefined, WRONG, WRONG);
    expect(table.outcome()).toEqual({ winners: [], reason: "UNSOLVED", eliminated: [0] });
  });

  it("in version 1 costs no place, and gives the survivor no guess unless asked", () => {
    const table = atSolution({ game: waltonVersion1 });
    playAll(table, WRONG, WRONG, "continue");
    expect(table.outcome()).toEqual({ winners: [], reason: "UNSOLVED" });
  });

  it.each([
    ["10 points each", walton, 2, 20],
    ["all the points, but no more", walton, 8, Infinity],
    ["nothing in version 1", waltonVersion1, 2, 0],
  ])("costs a solo player who sits out by repeating a spent inquiry %s", (_, game, guesses, cost) => {
    const table = begin({ game, seats: 1, options: { wrongGuess: "SIT_OUT", maxRounds: 1000 } });
    function untilAccusing() {
      while (table.prompt(0).kind === "ASK") table.play(0, "ask Shed, Garage");
    }
    for (const _ of range(guesses)) {
      untilAccusing();
      table.play(0, WRONG);
    }
    untilAccusing();
    const score = Math.max(0, 70 - table.view(0).cards.length - cost);
    expect(table.prompt(0).text).toContain(`Solving it now scores ${score}.`);
    table.play(0, RIGHT);
    expect(table.outcome()).toEqual({ winners: [0], reason: "SOLVED", scores: [score] });
  });

  it.each([
    [RIGHT, { winners: [2], reason: "SOLVED", eliminated: [0, 1] }],
    [WRONG, { winners: [], reason: "UNSOLVED", eliminated: [0, 1] }],
  ])("gives the survivor a final guess, which costs nothing: %s", (guess, outcome) => {
    const table = atSolution();
    playAll(table, WRONG, WRONG, "continue");
    expect(table.prompt(2).kind).toBe("FINAL_GUESS");
    table.play(2, guess);
    expect(table.outcome()).toEqual(outcome);
  });
});

describe("the discard and the deal", () => {
  const hands = [weapons(1, 6), weapons(7, 6), weapons(13, 6)];
  const deck = range(9).map((index) => notMotive(index + 1));
  const motivesHeld = (table, seat) => table.view(seat).cards.flatMap(({ meaning }) => meaning.motive ?? []);

  it("keeps three, passes the starter, and deals one by one from them", () => {
    const table = atSolution({ hands, deck });
    playAll(table, "continue keep 1 3 5", "continue keep 2", "continue");
    expect(hand(table, 0)).toEqual([1, 3, 5, 7, 8, 9]);
    expect(hand(table, 1)).toContain(2);
    expect([0, 1, 2].map((seat) => motivesHeld(table, seat))).toEqual([
      [3, 6, 9],
      [1, 4, 7],
      [2, 5, 8],
    ]);
    expect([table.waiting(), table.view(null).discardSize]).toEqual([[1], 9]);
    expect(table.view(null).cards).toEqual([]);
  });

  it("reshuffles only when a card is needed, and reveals three", () => {
    const table = atSolution({ hands, deck });
    playAll(table, "continue", "continue", "continue");
    table.play(1, "ask G M");
    expect(table.view(null)).toMatchObject({ deckSize: 0, cards: [] });
    table.play(1, "draw");
    expect(table.view(null)).toMatchObject({ deckSize: 3, discardSize: 0, cards: { length: 3 } });
    expect(handSizes(table)).toEqual([6, 9, 6]);
  });

  it("deals short when cards still run out", () => {
    const table = atSolution({ hands, deck: deck.slice(0, 1) });
    playAll(table, "continue", "continue", "continue");
    expect(handSizes(table)).toEqual([5, 6, 5]);
  });
});

describe("a match that nobody solves", () => {
  it.each([
    [[WRONG, "continue", WRONG], { winners: [], reason: "OUT_OF_ROUNDS" }],
    [[WRONG, RIGHT, "continue"], { winners: [1], reason: "SOLVED" }],
  ])("gives one final guess after the last round: %j", (moves, outcome) => {
    const table = atSolution({ options: { maxRounds: 1 } });
    expect(table.prompt(0).kind).toBe("FINAL_GUESS");
    playAll(table, ...moves);
    expect(table.outcome()).toEqual(outcome);
  });

  it("ends unsolved when the whole table agrees", () => {
    const table = begin();
    playAll(table, "adjourn", "adjourn");
    playAll(table, "persist", null, "adjourn");
    expect([table.outcome(), rule(table, 1, "adjourn")]).toEqual([undefined, "SAME_VOTE"]);
    table.play(0, "adjourn");
    expect(table.outcome()).toEqual({ winners: [], reason: "ADJOURNED" });
  });
});

describe("a player who leaves", () => {
  const hands = [weapons(1, 2), [notWeapon(7)], [notWeapon(10)], [notMotive(1)]];
  function offered() {
    const table = begin({ seats: 4, hands });
    table.play(0, "ask Bedroom, Shed");
    return table;
  }

  it("shows their hand, and their turn passes on", () => {
    const table = offered();
    table.play(0, "resign");
    expect(table.view(null).cards.map(({ meaning }) => meaning.weapon)).toEqual([1, 2]);
    expect([table.prompt(1).kind, handSizes(table)]).toEqual(["ASK", [0, 1, 1, 1]]);
  });

  it("takes their offer with them, which makes the asker's prompt a new one", () => {
    const table = offered();
    const { topic } = table.prompt(0);
    table.play(1, "resign");
    expect(table.prompt(0).topic).not.toBe(topic);
    expect(rule(table, 0, "trade 1 for 1")).toBe("NO_SUCH_OFFER");
    table.play(2, "resign");
    expect(table.prompt(0).kind).toBe("DRAW");
  });

  it("does not undo the others' seals", () => {
    const table = atSolution();
    playAll(table, RIGHT, "continue", "resign");
    expect(table.outcome()).toEqual({ winners: [0], reason: "SOLVED" });
  });

  it("does not rob the last player of an accusation already sealed", () => {
    const table = atSolution();
    playAll(table, "continue", "continue", WRONG);
    playAll(table, RIGHT, "resign");
    expect(table.outcome()).toEqual({ winners: [0], reason: "SOLVED", eliminated: [2] });
  });

  it("cannot win by a seal left behind", () => {
    const table = atSolution();
    table.play(0, RIGHT);
    playAll(table, "resign", "continue", "continue");
    expect([table.outcome(), table.view(null).round]).toEqual([undefined, 2]);
  });

  it("hands the match to the last one at the table", () => {
    const table = begin();
    playAll(table, "resign", null, "resign");
    expect(table.outcome()).toEqual({ winners: [1], reason: "RESIGNED" });
  });

  it("changes nothing if already eliminated", () => {
    const table = atSolution();
    playAll(table, WRONG, "continue", "continue");
    const before = table.state();
    table.play(0, "resign");
    expect(table.state()).toEqual(before);
  });
});

describe("what a claim against seat 1 is said to do, and does", () => {
  const THIRD_OUT = [
    [0, "continue"],
    [1, "continue"],
    [2, WRONG],
  ];
  const ending = (table) => table.outcome()?.reason ?? table.prompt(0)?.kind;

  it.each([
    [{}, [], undefined, "SOLVE"],
    [{ seats: 2 }, [], "You win", "RESIGNED"],
    [{ seats: 2 }, [[0, WRONG]], "You win", "RESIGNED"],
    [{}, THIRD_OUT, "one final guess", "FINAL_GUESS"],
    [{}, [...THIRD_OUT, [0, "continue"]], "one final guess", "FINAL_GUESS"],
    [{}, [...THIRD_OUT, [0, RIGHT]], "sealed accusation is then judged", "SOLVED"],
    [{}, [...THIRD_OUT, [0, WRONG]], "sealed accusation is then judged", "UNSOLVED"],
    [{ options: { survivorGuess: false } }, THIRD_OUT, "ends unsolved, and nobody wins", "UNSOLVED"],
    [{ game: waltonVersion1 }, THIRD_OUT, "ends unsolved, and nobody wins", "UNSOLVED"],
    [
      {},
      [
        [0, "adjourn"],
        [2, "adjourn"],
      ],
      "voted to adjourn",
      "ADJOURNED",
    ],
    [{}, [...THIRD_OUT, [0, "adjourn"]], "voted to adjourn", "ADJOURNED"],
    [{ options: { survivorGuess: false } }, [...THIRD_OUT, [0, "adjourn"]], "ends unsolved", "UNSOLVED"],
  ])("agree (%#)", (setting, moves, said, done) => {
    const table = atSolution(setting);
    for (const [seat, move] of moves) table.play(seat, move);
    expect(walton.afterForfeit(table.view(0), 1)).toEqual(said && expect.stringContaining(said));
    table.play(1, "resign");
    expect(ending(table)).toBe(done);
  });
});
