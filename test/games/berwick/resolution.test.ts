import { describe, expect, it } from "vitest";
import {
  FIRST,
  inquire,
  investigating,
  loadDice,
  orchestrating,
  RIGHT,
  resolve,
  SECOND,
  toPrompt,
  WRONG,
} from "./support.ts";

const failures = (table) => [FIRST, SECOND].map((seat) => table.view(seat).investigator.failures.length);

/** One seat fails alone, and the other makes nothing of the bonus. */
function failAlone(table, seat) {
  resolve(table, seat === FIRST ? WRONG : "continue", seat === SECOND ? WRONG : "continue");
  if (table.outcome()) return;
  table.play(1 - seat, "ask nothing");
  table.play(1 - seat, "continue");
}

function handOffs(table, play) {
  const from = table.moves.length;
  play();
  const seats = [...table.moves.slice(from).map(([seat]) => seat), ...table.waiting()];
  return seats.filter((seat, index) => index > 0 && seat !== seats[index - 1]).length;
}

it("opens for the second investigator first, and for the first once that is sealed", () => {
  const table = toPrompt(investigating(), SECOND, "RESOLVE");
  expect(table.waiting()).toEqual([SECOND]);
  table.play(SECOND, RIGHT[SECOND]);
  expect([table.waiting(), table.outcome()]).toEqual([[FIRST], undefined]);
});

it("takes two hand-offs a round, and two more after a lone failure by the first investigator", () => {
  const table = investigating();
  expect(handOffs(table, () => resolve(table, "continue", "continue"))).toBe(2);
  expect(handOffs(table, () => failAlone(table, SECOND))).toBe(2);
  expect(handOffs(table, () => failAlone(table, FIRST))).toBe(4);
});

it("gives the match to a lone right accusation, and then shows both murders", () => {
  const table = resolve(investigating(), WRONG, RIGHT[SECOND]);
  expect(table.outcome()).toEqual({ winners: [SECOND], reason: "SOLVED" });
  expect(table.view(null).solutions.map(({ victim, murder }) => [victim, murder.killer])).toEqual([
    ["Beatrice", "Y"],
    ["Berenice", "D"],
  ]);
});

it.each(["accuse Y 15 1", "accuse Y 14 7"])("counts %s as wrong, though it is nearly right", (accusation) => {
  expect(failures(resolve(investigating(), accusation, "continue"))).toEqual([1, 0]);
});

it("spends no attempt on a motive that is not the accused's", () => {
  const table = toPrompt(investigating(), SECOND, "RESOLVE");
  expect(table.refusal(SECOND, "accuse D 15 7")).toMatchObject({ rule: "HYPOTHESIS" });
});

it("shows a failed hypothesis to the opponent", () => {
  const table = resolve(investigating(), WRONG, "continue");
  expect(table.view(SECOND).mastermind.failures).toEqual([{ suspect: "Z", motive: 16, weapon: 1 }]);
});

describe("the bonus query", () => {
  it("follows a lone failure: one roll, one die, no re-roll or discard", () => {
    const table = loadDice(resolve(investigating(), WRONG, "continue"), "FORENSICS", "FORENSICS", "HELP");
    expect(table.prompt(SECOND).kind).toBe("BONUS_QUERY");
    expect(table.refusal(SECOND, "ask forensics; forensics")).toMatchObject({ rule: "ONE_DIE" });
    expect(table.refusal(SECOND, "reroll 1")).toMatchObject({ rule: "WRONG_PHASE" });
    expect(table.refusal(SECOND, "discard 1 set 2 help")).toMatchObject({ rule: "WRONG_PHASE" });
  });

  it("has fresh suspect cards, may be an open interrogation, and is followed by a chance to solve", () => {
    const table = investigating();
    inquire(table, ["TESTIMONIES"], "testimonies D E");
    loadDice(resolve(table, "continue", WRONG), "INTERROGATION").play(FIRST, "ask interrogation D E");
    table.play(FIRST, "interrogate alibi");
    table.play(FIRST, RIGHT[FIRST]);
    expect(table.outcome()).toEqual({ winners: [FIRST], reason: "SOLVED" });
  });

  it("counts a failed attempt after it, which earns no counter-bonus", () => {
    const table = resolve(investigating(), WRONG, "continue");
    table.play(SECOND, "ask nothing");
    table.play(SECOND, WRONG);
    expect([failures(table), table.view(FIRST).round, table.prompt(FIRST).kind]).toEqual([[1, 1], 2, "INVESTIGATE"]);
  });

  it("is not given when both fail", () => {
    expect(resolve(investigating(), WRONG, WRONG).view(FIRST)).toMatchObject({ round: 2, phase: "INVESTIGATION" });
  });
});

describe("a third failure", () => {
  const afterTwo = () => resolve(resolve(investigating(), WRONG, WRONG), WRONG, WRONG);

  it("loses at once", () => {
    expect(resolve(afterTwo(), WRONG, "continue").outcome()).toEqual({ winners: [SECOND], reason: "THIRD_FAILURE" });
  });

  it("loses after a bonus query too", () => {
    const table = investigating();
    failAlone(table, SECOND);
    failAlone(table, SECOND);
    resolve(table, WRONG, "continue").play(SECOND, "ask nothing");
    table.play(SECOND, WRONG);
    expect(table.outcome()).toEqual({ winners: [FIRST], reason: "THIRD_FAILURE" });
  });

  it("by both together is a draw", () => {
    expect(resolve(afterTwo(), WRONG, WRONG).outcome()).toEqual({ winners: [], reason: "BOTH_FAILED" });
  });
});

describe("when both are right", () => {
  const TRUE_PATHS = [
    "path Tea room, Porch, Greenhouse, Study, Bedroom",
    "path Guest house, Vestibule, Dining room, Greenhouse, Bedroom",
  ];

  it("fewer attempts wins, whatever the cards", () => {
    const table = investigating();
    inquire(table, ["FORENSICS"], "forensics");
    failAlone(table, SECOND);
    expect(resolve(table, ...RIGHT).outcome()).toEqual({ winners: [FIRST], reason: "FEWER_ATTEMPTS" });
  });

  it("fewer cards wins next, a bonus draw among them", () => {
    const table = investigating();
    failAlone(table, FIRST);
    loadDice(resolve(table, "continue", WRONG), "FORENSICS").play(FIRST, "ask forensics");
    table.play(FIRST, "continue");
    expect(resolve(table, ...RIGHT).outcome()).toEqual({ winners: [SECOND], reason: "FEWER_CARDS" });
  });

  it("counts cards and not draws: one connection draw is two cards", () => {
    const table = investigating();
    inquire(table, ["HELP"], "connections");
    loadDice(table, "FORENSICS").play(SECOND, "ask forensics");
    expect(resolve(table, ...RIGHT).outcome()).toEqual({ winners: [SECOND], reason: "FEWER_CARDS" });
  });

  it.each([
    [[TRUE_PATHS[0], "path 2"], { winners: [FIRST], reason: "PATH_GUESSED" }],
    [TRUE_PATHS, { winners: [FIRST, SECOND], reason: "SHARED" }],
    [["path 2", "path 2"], { winners: [FIRST, SECOND], reason: "SHARED" }],
  ])("sealed guesses at the path %j give %j", (guesses, outcome) => {
    const table = resolve(investigating(), ...RIGHT);
    expect([table.waiting(), table.view(FIRST).solutions]).toEqual([[FIRST, SECOND], []]);
    table.play(FIRST, guesses[FIRST]);
    table.play(SECOND, guesses[SECOND]);
    expect(table.outcome()).toEqual(outcome);
  });
});

describe("after the last round", () => {
  it.each([
    [["continue", "continue"], { winners: [], reason: "OUT_OF_ROUNDS" }],
    [[WRONG, "continue"], { winners: [], reason: "OUT_OF_ROUNDS" }],
    [[WRONG, RIGHT[SECOND]], { winners: [SECOND], reason: "SOLVED" }],
  ])("final guesses %j give %j", (guesses, outcome) => {
    const table = resolve(investigating({ maxRounds: 1 }), "continue", "continue");
    expect([FIRST, SECOND].map((seat) => table.prompt(seat).kind)).toEqual(["FINAL_GUESS", "FINAL_GUESS"]);
    table.play(FIRST, guesses[FIRST]);
    table.play(SECOND, guesses[SECOND]);
    expect(table.outcome()).toEqual(outcome);
  });
});

it("gives the match to the rival of a seat that resigns, even before there is a murder", () => {
  const table = orchestrating();
  table.play(FIRST, "resign");
  expect([table.outcome(), table.waiting()]).toEqual([{ winners: [SECOND], reason: "RESIGNED" }, []]);
  expect(table.story(SECOND).at(-1)).toBe("You won as the only investigator left.");
});
