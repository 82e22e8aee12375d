import { describe, expect, it } from "vitest";
import { count, range } from "../../../functions/lib/lists.ts";
import { FIRST, inquire, investigating, loadDice, SECOND, toPrompt } from "./support.ts";

const HELP = ["HELP", "HELP", "HELP"];
const refusal = (table, faces, text) => loadDice(toPrompt(table, FIRST, "INVESTIGATE"), ...faces).refusal(FIRST, text);

describe("dice", () => {
  it("follow the rulebook's example: keep one, re-roll two, then discard one to turn another", () => {
    const table = investigating();
    const [kept] = table.view(FIRST).roll.dice;
    table.play(FIRST, "reroll 2 3");
    expect(table.view(FIRST).roll).toMatchObject({ dice: [kept, expect.any(String), expect.any(String)] });
    table.play(FIRST, "discard 3 set 2 forensics");
    expect(table.view(FIRST).roll.dice).toEqual([kept, "FORENSICS"]);
  });

  it("show the help twice as often as any other face", () => {
    const dice = range(400).flatMap((seed) => investigating({}, `dice ${seed}`).view(FIRST).roll.dice);
    expect(count(dice, (face) => face === "HELP") / dice.length).toBeCloseTo(1 / 3, 1);
    expect(count(dice, (face) => face === "EVIDENCE") / dice.length).toBeCloseTo(1 / 6, 1);
  });

  it.each([
    ["reroll 1", "reroll 2", "REROLL_SPENT"],
    ["discard 1 set 2 help", "reroll 1", "REROLL_SPENT"],
    ["discard 1 set 2 help", "discard 1 set 2 evidence", "DISCARD_SPENT"],
    ["reroll all", "discard 2 set 2 help", "DICE"],
    ["reroll all", "discard 4 set 2 help", "DICE"],
  ])("after %s, refuse %s", (first, second, rule) => {
    const table = investigating();
    table.play(FIRST, first);
    expect(table.refusal(FIRST, second)).toMatchObject({ rule });
  });

  it("must match the queries, though one may go unused", () => {
    const dice = ["EVIDENCE", "HELP", "FORENSICS"];
    expect(refusal(investigating(), dice, "ask evidence Study; evidence Porch")).toMatchObject({ rule: "NO_SUCH_DIE" });
    expect(refusal(investigating(), dice, "ask forensics")).toBeUndefined();
  });

  it("may share a space, but not a suspect card", () => {
    const dice = ["EVIDENCE", "EVIDENCE", "TESTIMONIES"];
    expect(refusal(investigating(), dice, "ask evidence Study; evidence Study")).toBeUndefined();
    const cards = refusal(
      investigating(),
      ["TESTIMONIES", "INTERROGATION", "HELP"],
      "ask testimonies D E; interrogation E Q",
    );
    expect(cards).toMatchObject({ rule: "SUSPECT_CARDS", detail: expect.stringContaining("Emily Eckhart") });
  });

  it("are all placed before any answer: a turn has one ask", () => {
    const table = investigating();
    inquire(table, ["FORENSICS", "FORENSICS", "HELP"], "forensics");
    expect(table.refusal(FIRST, "ask forensics")).toMatchObject({ rule: "NOT_YOUR_TURN" });
  });
});

it("reveals every box in which two suspects could testify against each other", () => {
  expect(inquire(investigating(), ["TESTIMONIES"], "testimonies Y D").findings.testimonies).toEqual([
    { motive: 1, witness: "Y", given: true },
    { motive: 13, witness: "D", given: true },
  ]);
  expect(inquire(investigating(), ["TESTIMONIES"], "testimonies Y Z").findings.testimonies).toEqual([
    { motive: 13, witness: "Z", given: false },
    { motive: 15, witness: "Z", given: true },
    { motive: 17, witness: "Y", given: false },
  ]);
});

it("reveals true and false evidence alike, and marks a box once however often it is asked", () => {
  const sheet = inquire(
    investigating(),
    Array(3).fill("EVIDENCE"),
    "evidence Bathroom; evidence Study; evidence Study",
  );
  expect(sheet.findings.evidence).toEqual([
    { motive: 10, found: true },
    { motive: 15, found: true },
    { motive: 5, found: false },
    { motive: 7, found: true },
  ]);
});

describe("an interrogation", () => {
  const DICE = ["INTERROGATION", "INTERROGATION", "FORENSICS"];

  it("answers for both suspects on the topic named", () => {
    const { findings } = inquire(investigating(), DICE, "interrogation Y D weapon; interrogation Q R alibi");
    expect(findings.favourites).toEqual([
      { suspect: "D", type: "blunt" },
      { suspect: "Y", type: "firearms" },
    ]);
    expect(findings.alibis).toEqual([
      { suspect: "Q", room: "Tea room" },
      { suspect: "R", room: "Vestibule" },
    ]);
  });

  it("can be left open until the other answers are in, and taken in any order", () => {
    const table = investigating();
    expect(inquire(table, DICE, "interrogation Y D; interrogation Q R; forensics").absentSigns).toHaveLength(1);
    expect(table.refusal(FIRST, "interrogate Y Q alibi")).toMatchObject({ rule: "NOT_OPEN" });
    table.play(FIRST, "interrogate R Q alibi");
    expect(table.prompt(FIRST).kind).toBe("INTERROGATE");
    table.play(FIRST, "interrogate weapon");
    expect(table.view(FIRST).investigator.findings.favourites.map(({ suspect }) => suspect)).toEqual(["D", "Y"]);
    expect(table.waiting()).toEqual([SECOND]);
  });
});

describe("the help, in a room", () => {
  const named = (table, queries) => inquire(table, HELP, queries).findings.help.map(({ cleared }) => cleared.join(""));

  it("names three and then two others by the ranking, sorted, and never the killer who crossed", () => {
    const table = investigating();
    table.play(SECOND, "rank Study Y Z R D Q E");
    expect(named(table, "help Study; help Study")).toEqual(["DRZ", "EQ"]);
  });

  it("may name the killer in a room that the killer did not cross", () => {
    const table = investigating();
    table.play(SECOND, "rank all Y Z R");
    expect(named(table, "help Gallery")).toEqual(["RYZ"]);
  });

  it("follows a ranking that is changed between uses, and repeats no name", () => {
    const table = investigating();
    table.play(SECOND, "rank Gallery D E Q R Y Z");
    named(table, "help Gallery");
    table.play(SECOND, "rank Gallery Z D Y");
    expect(named(table, "help Gallery")).toEqual(["DEQ", "YZ"]);
  });

  it("ranks by chance until told otherwise, and never waits for the mastermind", () => {
    const answers = range(10).map((seed) => named(investigating({}, `rank ${seed}`), "help Gallery")[0]);
    expect(new Set(answers).size).toBeGreaterThan(4);
  });

  it("is refused a third time, and outside the walk-in rooms", () => {
    const table = investigating();
    named(table, "help Study");
    expect(refusal(table, HELP, "ask help Study; help Study")).toMatchObject({ rule: "HELP_SPENT" });
    expect(refusal(table, HELP, "ask help Porch")).toMatchObject({ rule: "ROOM" });
  });

  it("takes two cards only in a match that allows it", () => {
    expect(refusal(investigating(), HELP, "ask help Study D Y")).toMatchObject({ rule: "TWO_CARD_HELP_OFF" });
  });

  it("with two cards says which kept out, uses up one of the room's turns, and leaves two names for the other", () => {
    const table = investigating({ twoCardHelp: true });
    table.play(SECOND, "rank Study D E Q R");
    expect(inquire(table, HELP, "help Study Y D").findings.help).toEqual([
      { room: "Study", cleared: ["D"], passed: ["Y"] },
    ]);
    expect(refusal(table, HELP, "ask help Study D E")).toMatchObject({ rule: "ALREADY_CLEARED" });
    expect(named(table, "help Study")).toEqual(["D", "EQ"]);
    expect(refusal(table, HELP, "ask help Study R Z")).toMatchObject({ rule: "HELP_SPENT" });
  });
});

describe("the decks", () => {
  it("deal the 14 connections off the path, two at a time, and are not reshuffled", () => {
    const table = investigating();
    inquire(table, HELP, "connections; connections; connections");
    inquire(table, HELP, "connections; connections; connections");
    expect(refusal(table, HELP, "ask connections; connections")).toMatchObject({ rule: "DECK_EMPTY" });
    expect(inquire(table, HELP, "connections").unusedConnections).toEqual([
      1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 16, 17,
    ]);
    expect(refusal(table, HELP, "ask connections")).toMatchObject({ rule: "DECK_EMPTY" });
  });

  it("deal the 8 signs that the weapon does not leave, and no more", () => {
    const table = investigating();
    for (const _ of range(8)) inquire(table, ["FORENSICS"], "forensics");
    const { absentSigns } = table.view(FIRST).investigator;
    expect(table.box.signs.filter((sign) => !absentSigns.includes(sign))).toEqual(["strong odor", "oily substance"]);
    expect(refusal(table, ["FORENSICS"], "ask forensics")).toMatchObject({ rule: "DECK_EMPTY" });
  });
});

it("shows the mastermind the dice, the queries, their own answers and how many cards were drawn", () => {
  const table = investigating();
  table.play(FIRST, "reroll 1");
  const sheet = inquire(table, ["EVIDENCE", "HELP", "FORENSICS"], "evidence Study; connections; forensics");
  expect(table.view(SECOND).mastermind).toMatchObject({
    findings: sheet.findings,
    connectionCardsLeft: 12,
    forensicCardsLeft: 7,
  });
  const kinds = table.events(SECOND).map(({ kind }) => kind);
  expect(kinds.slice(kinds.indexOf("ROLLED"))).toEqual([
    "ROLLED",
    "REROLLED",
    "ASKED",
    "EVIDENCE",
    "DREW",
    "DREW",
    "ROLLED",
  ]);
});

it("marks the tracking sheet that goes in the mail", () => {
  const table = investigating();
  table.play(SECOND, "rank Study D E Q");
  inquire(table, ["EVIDENCE", "TESTIMONIES", "HELP"], "evidence Study; testimonies Y Z; help Study");
  const rows = table.brief(FIRST).flatMap((section) => section.table ?? []);
  expect(rows).toContainEqual(["7", "Q Avenged pets", "D ?, E ?", "Study YES"]);
  expect(rows).toContainEqual(["13", "Y Narcotic competition", "D ?, Z no", "Dining room ?"]);
  expect(rows).toContainEqual(["Study", "D E Q", "1", "Bedroom, Gallery, Greenhouse, Porch"]);
});
